import { InvalidArgumentError, Option, type Command } from 'commander'
import { SQL_DIALECTS, type DialectName } from '@shared/expression/sql-dialects'
import { MOST_REASONS } from '@shared/prediction'
import { LEVELS } from '@shared/range'
import { MOST_PERIODS } from '@shared/time-views/plan'
import { listOf, t } from '@shared/wording'
import { modelName } from './analysis-options'
import type { Report } from './output'
import { addPreparationOptions } from './preparation-options'
import { readingFlags } from './reading-options'
import { collect, wholeNumber } from './values'
import { addWhatIfOptions } from './what-if-command'

/** 0.9, 90 and 90% are one level. */
function levelOf(text: string): number {
  const number = Number(text.replace(',', '.').replace(/%$/, ''))
  const level = number > 1 ? Number(`${number}e-2`) : number
  if (!(level >= LEVELS.min && level <= LEVELS.max)) throw new InvalidArgumentError(t('cli.fault.level'))
  return level
}

function dialectOf(text: string): DialectName {
  const dialect = SQL_DIALECTS.find((name) => name === text.toLowerCase().replace(/^postgres$/, 'postgresql'))
  if (!dialect) throw new InvalidArgumentError(t('cli.fault.dialects', { dialects: listOf(SQL_DIALECTS) }))
  return dialect
}

/** The commands that put a saved model to work. */
export function addPredictCommands(program: Command, print: (report: Report) => void): void {
  const commandFor = (name: 'predict' | 'what-if' | 'forecast' | 'export'): Command =>
    program
      .command(name)
      .description(t(`cli.command.${name}`))
      .argument('<project>', t('cli.argument.project'))
      .option('--model <name>', t('cli.option.chosenModel'), modelName)
      .option('--level <share>', t('cli.option.level'), levelOf)
      .option('--json', t('cli.option.json'))

  const predict = commandFor('predict')
    .argument('<file>', t('cli.argument.rows'))
    .option('--out <file>', t('cli.option.scoredOut'))
    .option('--reasons <n>', t('cli.option.reasons'), wholeNumber(0, MOST_REASONS))
    .option('--sort', t('cli.option.sort'))
    .option('--total-by <column>', t('cli.option.totalBy'))
    .addOption(new Option('--absent <remedy>', t('cli.option.absent')).choices(['usual', 'refit']))
    .option('--force', t('cli.option.force'))
    .option('--any-unit', t('reading.option.anyUnit'))
    .optionsGroup(t('cli.group.reading'))
  // A column keeps the type that it had in training.
  for (const option of readingFlags()) if (option.long !== '--type') predict.addOption(option)
  const prepare = addPreparationOptions(predict.optionsGroup(t('cli.group.preparing')))
  predict.action(async (project, file, flags) =>
    print(await (await import('./predict')).predict(project, file, flags, prepare)),
  )

  addWhatIfOptions(commandFor('what-if'), print)

  commandFor('forecast')
    .option('--periods <n>', t('cli.option.periods'), wholeNumber(1, MOST_PERIODS))
    .option('--set <column=v,v>', t('cli.option.plan'), collect)
    .option('--series <name>', t('cli.option.series'))
    .option('--out <file>', t('cli.option.forecastOut'))
    .option('--force', t('cli.option.force'))
    .action(async (project, flags) => print(await (await import('./forecast')).forecast(project, flags)))

  program
    .command('contributions')
    .description(t('cli.command.contributions'))
    .argument('<project>', t('cli.argument.project'))
    .option('--model <name>', t('cli.option.chosenModel'), modelName)
    .option('--series <name>', t('cli.option.series'))
    .option('--json', t('cli.option.json'))
    .action(async (project, flags) => print(await (await import('./forecast')).contributions(project, flags)))

  commandFor('export')
    .requiredOption('--out <file>', t('cli.option.exportOut'))
    .option('--force', t('cli.option.force'))
    .addOption(new Option('--dialect <database>', t('cli.option.dialect')).choices(SQL_DIALECTS).argParser(dialectOf))
    .action(async (project, flags) => print(await (await import('./predict')).exportTo(project, flags)))
}
