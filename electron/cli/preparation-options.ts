import { Option, type Command } from 'commander'
import { Fault } from '@shared/fault'
import { withStep } from '@shared/step-edits'
import { t } from '@shared/wording'
import { add, where } from './preparing/formulas'
import { missingIn } from './preparing/missing-in'
import type { Given, PreparationOption } from './preparing/option'
import { merge, order, rename, score } from './preparing/tidying'
import { terminalWatch } from './progress'
import type { Source } from './source'

/** In the order of the help. Each is a file of `preparing`. */
const OPTIONS: PreparationOption[] = [add, where, rename, merge, order, score, missingIn]

async function prepared(source: Source, given: Given[]): Promise<Source> {
  const { session } = source
  for (const [at, { option, text }] of given.entries()) {
    const steps = await option.steps?.(text, source, given.slice(at + 1))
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
  return source
}

export interface Preparation {
  (source: Source): Promise<Source>
  isAsked(): boolean
}

/** The options' steps go in the order in which they were typed. */
export function addPreparationOptions(command: Command): Preparation {
  const given: Given[] = []
  for (const option of OPTIONS)
    command.addOption(new Option(option.flags, t(option.help)).argParser((text) => given.push({ option, text })))
  return Object.assign((source: Source) => prepared(source, given), { isAsked: () => given.length > 0 })
}
