import { Fault } from '@shared/fault'
import { pickedCount } from '@shared/steps/drop-picked'
import { REPEATS, type Join } from '@shared/steps/join'
import { terminalWatch as watch } from '../progress'
import type { Given, PreparationOption } from './option'

const on: PreparationOption = { flags: '--on <keys>', help: 'cli.option.on' }
const joinSheet: PreparationOption = { flags: '--join-sheet <name>', help: 'cli.option.joinSheet' }
const repeats: PreparationOption = { flags: '--repeats <sum|mean|count>', help: 'cli.option.repeats' }
const newOnly: PreparationOption = { flags: '--new-only', help: 'cli.option.newOnly' }

/** What was given for `option` before the next `owner`. */
function qualifying(owner: PreparationOption, option: PreparationOption, later: Given[]): string[] {
  const next = later.findIndex((one) => one.option === owner)
  return later.slice(0, next < 0 ? undefined : next).flatMap((one) => (one.option === option ? [one.text] : []))
}

/** A column's own name may hold a comma or an equals sign. */
function keysOf(text: string, names: string[]): Join['on'] {
  return (names.includes(text) ? [text] : text.split(',')).map((key) => {
    const [left, right = left] = names.includes(key) ? [key] : key.split(/=(.*)/s).map((name) => name.trim())
    return { left, right }
  })
}

export const join: PreparationOption = {
  flags: '--join <file>',
  help: 'cli.option.join',
  qualifiers: [on, joinSheet, repeats],
  async steps(source, { session, dataset }, later) {
    const names = dataset.columns.map(({ name }) => name)
    const asked = qualifying(join, repeats, later).at(-1) ?? 'refuse'
    const how = REPEATS.find((one) => one === asked)
    if (!how) throw new Fault('bad-option', 'cli.fault.repeats')
    const keys = qualifying(join, on, later).flatMap((text) => keysOf(text, names))
    const sheet = qualifying(join, joinSheet, later).at(-1)
    const { readLookup } = await import('../../services/join')
    return [await readLookup({ source, sheet, on: keys, repeats: how }, { session, watch })]
  },
}

export const append: PreparationOption = {
  flags: '--append <file>',
  help: 'cli.option.append',
  qualifiers: [newOnly],
  async steps(source, { session }, later, notices) {
    const { offerRows } = await import('../../services/append')
    const { step, notices: found } = await offerRows({ source }, { session, watch })
    const skipsKnown = qualifying(append, newOnly, later).length > 0
    const values = { file: step.file, rows: pickedCount(step.known) }
    if (values.rows && !skipsKnown) notices.push({ code: 'repeated-rows', columns: [], values })
    notices.push(...found)
    return [{ ...step, skipsKnown }]
  },
  async remark({ session }) {
    return (await import('../../services/append')).testLastAppend({ session, watch })
  },
}
