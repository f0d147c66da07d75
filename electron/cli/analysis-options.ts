import { InvalidArgumentError, Option } from 'commander'
import { joinAnswers } from '@shared/answers'
import {
  modelNameSchema,
  type CompareSpec,
  type ModelChoice,
  type ModelName,
  type Validation,
} from '@shared/comparison'
import { Fault } from '@shared/fault'
import { compareSpecOf, defaultSettings, withDerived } from '@shared/settings'
import { listOf, t } from '@shared/wording'
import type { OpenedData } from './source'
import { collect, ColumnNames, wholeNumber } from './values'

export interface AnalysisFlags {
  target?: string
  positive?: string[]
  logTarget?: boolean
  countTarget?: boolean
  weights?: string
  oneSe?: boolean
  features?: string[]
  exclude?: string[]
  known?: string[]
  top?: number
  topBy?: CompareSpec['topBy']
  oneOfTwins?: boolean
  model?: ModelName
  models?: ModelName[]
  param?: [name: string, values: string[]][]
  folds?: number
  seed?: number
  shuffle?: boolean
  groupBy?: string
  orderBy?: string
  ahead?: number
  foldColumn?: string
  nested?: boolean
  threads?: number
}

export function modelName(text: string): ModelName {
  const name = modelNameSchema.safeParse(text.trim().toLowerCase())
  if (!name.success)
    throw new InvalidArgumentError(t('cli.fault.model', { models: listOf(modelNameSchema.options, Infinity) }))
  return name.data
}

function parameter(text: string, earlier: AnalysisFlags['param'] = []): AnalysisFlags['param'] {
  const [, name, list = ''] = /^\s*(\w+)\s*=(.*)$/.exec(text) ?? []
  const words = list.split(',').map((word) => word.trim())
  if (words.includes('')) throw new InvalidArgumentError(t('cli.fault.param'))
  return [...earlier, [name, words]]
}

export function featureFlags(): Option[] {
  return [
    new Option('--target <column>', t('cli.option.target')),
    new Option('--positive <value>', t('cli.option.positive')).argParser(collect),
    new Option('--weights <column>', t('cli.option.weights')),
    new Option('--features <a,b>', t('cli.option.features')).argParser(collect),
    new Option('--exclude <a,b>', t('cli.option.exclude')).argParser(collect),
    new Option('--known <a,b>', t('cli.option.known')).argParser(collect),
    new Option('--top <k>', t('cli.option.top')).argParser(wholeNumber(1)),
    new Option('--threads <n>', t('cli.option.threads')).argParser(wholeNumber(1, 256)),
  ]
}

/** How the rows depend on each other. With `--order-by`, `--group-by` names the series. */
export function splitFlags(): Option[] {
  return [
    new Option('--shuffle', t('cli.option.shuffle')).conflicts(['groupBy', 'orderBy', 'foldColumn']),
    new Option('--group-by <column>', t('cli.option.groupBy')).conflicts('foldColumn'),
    new Option('--order-by <column>', t('cli.option.orderBy')).conflicts('foldColumn'),
  ]
}

/** For a command without folds: what the formulas that read earlier rows follow. */
export function orderFlags(): Option[] {
  return [
    new Option('--order-by <column>', t('cli.option.earlierOrder')),
    new Option('--group-by <column>', t('cli.option.earlierSeries')),
  ]
}

export function tuningFlags(): Option[] {
  return [
    new Option('--param <name=v,v>', t('cli.option.param')).argParser(parameter),
    new Option('--top-by <order>', t('cli.option.topBy')).choices(['correlation', 'lasso', 'curves']),
    new Option('--one-of-twins', t('cli.option.oneOfTwins')),
    new Option('--one-se', t('cli.option.oneSe')),
    new Option('--log-target', t('cli.option.logTarget')),
    new Option('--count-target', t('cli.option.countTarget')),
    new Option('--folds <k>', t('cli.option.folds')).argParser(wholeNumber(2, 100)),
    new Option('--seed <n>', t('cli.option.seed')).argParser(wholeNumber(0)),
    ...splitFlags(),
    new Option('--ahead <n>', t('cli.option.ahead')).argParser(wholeNumber(1)).conflicts(['shuffle', 'foldColumn']),
    new Option('--fold-column <column>', t('cli.option.foldColumn')).conflicts('folds'),
  ]
}

/** Each `--param` goes to every model that has it. */
async function modelChoices(flags: AnalysisFlags, saved: ModelChoice[], columns: ColumnNames): Promise<ModelChoice[]> {
  const names = flags.model ? [flags.model] : (flags.models ?? saved.map(({ name }) => name))
  const choices = names.map((name) => ({ name, grid: { ...saved.find((model) => model.name === name)?.grid } }))
  const { models } = await import('../engine/models')
  for (const [name, given] of Map.groupBy(flags.param ?? [], ([name]) => name)) {
    const listers = choices.filter((choice) => models[choice.name].columnLists?.includes(name))
    const takers = choices.filter((choice) => models[choice.name].parameters.some((known) => known.name === name))
    if (!takers.length && !listers.length)
      throw new Fault('bad-option', 'cli.fault.unusedParam', { name, models: names })
    const words = given.flatMap(([, values]) => values)
    for (const { grid } of listers) grid[name] = columns.many([words.join()])
    for (const { grid } of takers)
      grid[name] = words.map((word) => (Number.isFinite(Number(word)) ? Number(word) : word.toLowerCase()))
  }
  return choices
}

function validationOf(flags: AnalysisFlags, saved: Validation, names: ColumnNames): Validation {
  const columns = { group: flags.groupBy, time: flags.orderBy, column: flags.foldColumn }
  const by = (['time', 'group', 'column'] as const).find((kind) => columns[kind] !== undefined)
  const series = by === 'time' && flags.groupBy !== undefined ? names.one(flags.groupBy) : undefined
  const unnamed = flags.shuffle ? { by: 'random' as const, column: null } : saved
  return {
    ...(by ? { by, column: names.one(columns[by] ?? ''), ...(series && { series }) } : unnamed),
    ...(flags.ahead && { ahead: flags.ahead }),
    folds: flags.folds ?? saved.folds,
    seed: flags.seed ?? saved.seed,
    nested: saved.nested && flags.nested !== false,
    oneSe: flags.oneSe ?? saved.oneSe,
  }
}

/** Without `--target`, a project's own settings stand for whatever the options leave out. */
export async function specOf(flags: AnalysisFlags, { dataset, settings }: OpenedData): Promise<CompareSpec> {
  const names = new ColumnNames(dataset.columns)
  const target = flags.target === undefined ? settings.target : names.one(flags.target)
  if (target === null)
    throw new Fault('bad-option', 'cli.fault.noTarget', { columns: dataset.columns.map(({ name }) => name) })
  const saved = compareSpecOf(flags.target === undefined ? settings : defaultSettings, target)
  const top = flags.top ?? saved.top
  if (flags.topBy && !top) throw new Fault('bad-option', 'cli.fault.topBy')
  // A column may have gone since it was ticked or left out.
  const isThere = (name: string): boolean => dataset.columns.some((column) => column.name === name)
  const typed = names.many(flags.exclude ?? [])
  // What is worked out from a column goes with it, as in the window. A column that is named is used all the same.
  const implied = flags.exclude ? withDerived(typed, settings.preparation) : saved.exclude
  const exclude = flags.features ? typed : [...new Set([...typed, ...implied.filter(isThere)])]
  return {
    target,
    positive: joinAnswers(flags.positive ?? []) ?? saved.positive,
    // Either option replaces the other one in a project's settings.
    logTarget: flags.logTarget ?? (saved.logTarget && !flags.countTarget),
    countTarget: flags.countTarget ?? (saved.countTarget && !flags.logTarget),
    weights: flags.weights === undefined ? saved.weights : names.one(flags.weights),
    features: flags.features ? names.many(flags.features) : (saved.features?.filter(isThere) ?? null),
    exclude,
    known: flags.known ? names.many(flags.known) : saved.known,
    top,
    topBy: flags.topBy ?? saved.topBy,
    oneOfTwins: flags.oneOfTwins ?? saved.oneOfTwins,
    models: await modelChoices(flags, saved.models, names),
    validation: validationOf(flags, saved.validation, names),
  }
}
