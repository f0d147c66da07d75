import { InvalidArgumentError, Option, type Command } from 'commander'
import { t } from '@shared/wording'
import type { Report } from './output'
import { collect, numberIn, wholeNumber } from './values'

function goalValue(text: string): number {
  if (!Number.isFinite(numberIn(text))) throw new InvalidArgumentError(t('cli.fault.goalValue'))
  return numberIn(text)
}

export function addWhatIfOptions(command: Command, print: (report: Report) => void): void {
  command
    .option('--row <n>', t('cli.option.row'), wholeNumber(1))
    .addOption(new Option('--scenario <name>', t('cli.option.scenario')).conflicts('row'))
    .option('--set <column=value>', t('cli.option.set'), collect)
    .option('--at-least <value>', t('cli.option.atLeast'), goalValue)
    .addOption(new Option('--at-most <value>', t('cli.option.atMost')).argParser(goalValue).conflicts('atLeast'))
    .option('--change <a,b>', t('cli.option.change'), collect)
    .action(async (project, flags) => print(await (await import('./what-if')).whatIf(project, flags)))
}
