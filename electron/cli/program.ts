import { existsSync } from 'node:fs'
import { Command, Option } from 'commander'
import { DEFAULT_MODELS } from '@shared/comparison'
import { Fault } from '@shared/fault'
import { listOf, t } from '@shared/wording'
import { version } from '../../package.json'
import { featureFlags, modelName, orderFlags, splitFlags, tuningFlags } from './analysis-options'
import { languageFlag } from './language'
import type { Report } from './output'
import { addPredictCommands } from './predict-commands'
import { addPreparationOptions } from './preparation-options'
import { readingFlags, readingOptionsOf } from './reading-options'
import { openSource, type OpenedData } from './source'
import { amount, collect } from './values'

type Handler = (source: OpenedData, flags: object) => Report | Promise<Report>

/** Each command's own options. Its code is loaded only when it runs. */
function commands(): Record<
  'profile' | 'correlate' | 'screen' | 'segments' | 'fit' | 'compare',
  { options: Option[]; load(): Promise<Handler> }
> {
  return {
    profile: { options: orderFlags(), load: async () => (await import('./profile')).profile },
    correlate: {
      options: [
        ...featureFlags(),
        ...splitFlags(),
        new Option('--control <a,b>', t('cli.option.control')).argParser(collect),
        new Option('--pairs', t('cli.option.pairs')),
        new Option('--lags', t('cli.option.lags')),
      ],
      load: async () => (await import('./correlate')).correlate,
    },
    screen: {
      options: [...featureFlags(), ...tuningFlags()].filter(({ long = '' }) => !/^--(top|one-|param)/.test(long)),
      load: async () => (await import('./screen')).screen,
    },
    segments: {
      options: [...featureFlags().filter(({ long }) => long !== '--top'), ...splitFlags()],
      load: async () => (await import('./segments')).segments,
    },
    fit: {
      options: [
        ...featureFlags(),
        new Option('--model <name>', t('cli.option.model')).argParser(modelName).makeOptionMandatory(),
        ...tuningFlags(),
      ],
      load: async () => (await import('./fit')).fit,
    },
    compare: {
      options: [
        ...featureFlags(),
        new Option('--models <m,n>', t('cli.option.models', { text: DEFAULT_MODELS.join(', ') })).argParser((text) => [
          ...new Set(text.split(',').map(modelName)),
        ]),
        ...tuningFlags(),
        new Option('--no-nested', t('cli.option.noNested')),
        new Option('--gain <amount>', t('cli.option.gain')).argParser(amount),
        new Option('--cost <amount>', t('cli.option.cost')).argParser(amount),
        new Option('--save <project>', t('cli.option.save')),
        new Option('--force', t('cli.option.force')),
      ],
      load: async () => (await import('./compare')).compare,
    },
  }
}

export function createProgram(print: (report: Report) => void): Command {
  const program = new Command('lariat')
    .description(t('cli.about'))
    .version(version, '-V, --version', t('cli.option.version'))
    .helpOption('-h, --help', t('cli.option.help'))
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => t('cli.title', { title, word: title.split(/\W/)[0] }),
    })
    .addOption(languageFlag())
    .helpCommand('help [command]', t('cli.option.help'))
    .argument('[file]', t('cli.argument.open'))
  const table = commands()
  for (const [name, { options, load }] of Object.entries(table)) {
    const command = program
      .command(name)
      .description(t(`cli.command.${name as keyof typeof table}`))
      .argument('<file>', t('cli.argument.file'))
    for (const option of options) command.addOption(option)
    command.option('--json', t('cli.option.json')).optionsGroup(t('cli.group.reading'))
    for (const option of readingFlags()) command.addOption(option)
    const prepare = addPreparationOptions(command.optionsGroup(t('cli.group.preparing')))
    command.action(async (file: string, flags) => {
      const source = await prepare(await openSource(file, readingOptionsOf(flags)))
      print(await (await load())(source, flags))
    })
  }
  program
    .command('report')
    .description(t('cli.command.report'))
    .argument('<project>', t('cli.argument.reported'))
    .requiredOption('--out <file>', t('cli.option.reportOut'))
    .option('--force', t('cli.option.force'))
    .option('--json', t('cli.option.json'))
    .action(async (project: string, flags) => print(await (await import('./report')).report(project, flags)))
  addPredictCommands(program, print)
  // A misspelt command lands here, with all that follows it.
  return program
    .allowExcessArguments()
    .allowUnknownOption()
    .action(async (file: string | undefined) => {
      if (file !== undefined && (program.args.length > 1 || !existsSync(file)))
        throw new Fault('bad-option', 'cli.fault.command', {
          word: file,
          commands: listOf(
            program.commands.map((command) => command.name()),
            Infinity,
          ),
        })
      await (await import('./window')).openWindow(file)
    })
}
