import { Option, type Command } from 'commander'
import { Fault } from '@shared/fault'
import type { Notice } from '@shared/notice'
import { withStep } from '@shared/step-edits'
import { t } from '@shared/wording'
import { append, join } from './preparing/combining'
import { add, where } from './preparing/formulas'
import { missingIn } from './preparing/missing-in'
import type { Given, PreparationOption } from './preparing/option'
import { merge, order, rename, score } from './preparing/tidying'
import { terminalWatch } from './progress'
import type { OpenedData } from './source'

/** In the order of the help. Each is a file of `preparing`. */
const OPTIONS: PreparationOption[] = [join, append, add, where, rename, merge, order, score, missingIn]

function checkQualifiers(given: Given[]): void {
  const nameOf = ({ flags }: PreparationOption): string => flags.split(' ')[0]
  given.forEach(({ option }, at) => {
    const owner = OPTIONS.find(({ qualifiers }) => qualifiers?.includes(option))
    if (owner && !given.slice(0, at).some((one) => one.option === owner))
      throw new Fault('bad-option', 'cli.fault.qualifier', { option: nameOf(option), owner: nameOf(owner) })
  })
}

async function prepared(source: OpenedData, given: Given[], command: Command): Promise<OpenedData> {
  const { session } = source
  const notices: Notice[] = []
  checkQualifiers(given)
  for (const [at, { option, text }] of given.entries()) {
    const steps = await option.steps?.(text, source, given.slice(at + 1), notices, command.opts())
    if (!steps?.length) continue
    const before = session.project.settings
    await session.setSettings(
      steps.reduce((settings, step) => withStep(settings, step), before),
      terminalWatch,
    )
    const { ref, dataset, settings } = session.project
    const broken = dataset.skippedSteps?.findIndex((place) => place >= before.preparation.length) ?? -1
    const fault = dataset.stepFaults?.[broken]
    if (fault) throw new Fault(fault.code, fault.key, fault.values)
    source = { ...source, ref, dataset, settings }
  }
  for (const option of new Set(given.map(({ option }) => option))) {
    const remark = await option.remark?.(source)
    if (remark) notices.push(remark)
  }
  return { ...source, dataset: { ...source.dataset, notices: [...notices, ...source.dataset.notices] } }
}

export interface Preparation {
  (source: OpenedData): Promise<OpenedData>
  isAsked(): boolean
}

/** The options' steps go in the order in which they were typed. */
export function addPreparationOptions(command: Command): Preparation {
  const given: Given[] = []
  for (const option of OPTIONS.flatMap((one) => [one, ...(one.qualifiers ?? [])]))
    command.addOption(new Option(option.flags, t(option.help)).argParser((text) => given.push({ option, text })))
  return Object.assign((source: OpenedData) => prepared(source, given, command), { isAsked: () => given.length > 0 })
}
