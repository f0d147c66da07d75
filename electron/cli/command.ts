import { CommanderError } from 'commander'
import { toFaultData } from '@shared/fault'
import { t } from '@shared/wording'
import { setLocale } from '@shared/wording/language'
import { commandLocale } from './language'
import { printable, render } from './output'
import { createProgram } from './program'
import { clearProgress } from './progress'

const args = process.argv.slice(2)
setLocale(commandLocale(args, process.env))
// Read before parsing, so that a fault in the options is JSON too.
const asJson = args.includes('--json')

const statusOf = (code: string): number => (code === 'bug' || code === 'crashed' ? 1 : 2)

/** `excerpt` is the lines that show where the fault lies. */
function fail(code: string, message: string, excerpt: readonly string[] = []): void {
  process.exitCode = statusOf(code)
  const text = [message, ...excerpt].map(printable).join('\n  ')
  if (asJson) console.log(JSON.stringify({ error: { code, message: excerpt.length ? text : message } }))
  else console.error(text)
}

createProgram((report) => {
  clearProgress()
  console.log(render(report, asJson))
  const { fault } = report
  if (!fault) return
  process.exitCode = statusOf(fault.code)
  if (!asJson) console.error(printable(t(fault.key, fault.values)))
})
  .parseAsync(args, { from: 'user' })
  .catch((error: unknown) => {
    clearProgress()
    if (error instanceof CommanderError) {
      if (error.exitCode) fail('bad-option', t('cli.fault.usage', { problem: error.message.replace(/^error: /, '') }))
      return
    }
    const { code, key, values } = toFaultData(error)
    fail(code, t(key, values), Array.isArray(values.excerpt) ? values.excerpt : [])
    if (code === 'bug') console.error(values.stack)
  })
