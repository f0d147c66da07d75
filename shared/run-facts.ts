import type { CompareSpec, ModelChoice, Params, Validation } from './comparison'
import type { RunSummary } from './run'
import { formatAmount, formatAuc, formatFixed, formatMerit, formatNumber } from './format'
import { askedKind } from './responses'
import { splitOf, type RowSplit } from './split'
import { changedInputs } from './staleness'
import { listOf, t } from './wording'

export function runName({ id, name }: Pick<RunSummary, 'id' | 'name'>): string {
  return name || t('runs.name', { run: id })
}

/** "lambda = 0.1 0.5", with the names that the command line takes. */
export function describeParams(params: ModelChoice['grid'] | Params): string[] {
  return Object.entries(params).flatMap(([name, given]) => {
    const values = [given].flat().map((value) => (typeof value === 'number' ? formatNumber(value, 6) : value))
    return values.length ? [t('facts.parameter', { name, values: values.join(' · ') })] : []
  })
}

export function describeTarget(spec: CompareSpec): string {
  const { target, positive, weights } = spec
  const kind = askedKind(spec)
  const plain = positive === null ? target : t('facts.target.yesNo', { target, positive })
  const taken = kind === 'amount' ? plain : t(`facts.target.${kind}`, { target })
  return weights === undefined ? taken : t('facts.target.weighted', { target: taken, weights })
}

/** Dropping a few columns is not fishing in the ranking; keeping a few may be. */
export function isHandPicked({ features }: CompareSpec, columns: number): boolean {
  return !!features && features.length < columns / 2
}

export function describeChoice({ features, exclude, top, topBy, oneOfTwins }: CompareSpec): string {
  const rule = features ? 'picked' : exclude.length ? 'allBut' : 'all'
  const plain = t(`facts.columns.${rule}`, { count: features?.length ?? 0, columns: exclude, top: top ?? 0 })
  const columns = top && topBy !== 'correlation' ? t(`facts.columns.by.${topBy}`, { columns: plain }) : plain
  return oneOfTwins ? t('summary.oneOfTwins', { columns }) : columns
}

export function describeSplit(validation: Validation, used: RowSplit | undefined): string {
  const { folds, seed, nested, oneSe } = validation
  const { kind: by, column, subperiod, facts = [] } = splitOf(validation, used)
  return t('facts.folds', {
    by,
    column: listOf(column === null ? facts : [column, subperiod ?? []].flat()),
    folds: by === 'column' ? 0 : (folds ?? 0),
    seed: String(seed),
    nested: String(nested),
    oneSe: String(oneSe),
  })
}

export function describeModels({ models }: CompareSpec): string {
  const named = models.map(({ name, grid }) => {
    const params = describeParams(grid)
    return params.length ? t('facts.model', { model: name, params }) : t(`model.${name}`)
  })
  return listOf(named, Infinity)
}

/** Names the data of each of these runs. Two tables from one file, with as many rows, are told apart by a number. */
export function describeData(runs: readonly RunSummary[]): (run: RunSummary) => string {
  const plain = ({ file, rows }: RunSummary): string =>
    t('facts.data.file', { file: file ?? t('facts.data.earlier'), rows })
  // The same table has more or fewer rows to learn from as the target changes, and still has one name.
  const firsts = [...Map.groupBy(runs, ({ dataKey }) => dataKey).values()].map(([first]) => first)
  const namesakes = Map.groupBy(firsts, plain)
  return (run) => {
    const first = firsts.find(({ dataKey }) => dataKey === run.dataKey) ?? run
    const alike = namesakes.get(plain(first)) ?? []
    const name = plain({ ...first, file: run.file ?? first.file })
    return alike.length > 1 ? t('facts.data.version', { data: name, version: alike.indexOf(first) + 1 }) : name
  }
}

export interface Fact {
  label: string
  values: string[]
  differs: boolean
}

/** Two runs' settings, with those that differ marked, and then their results. */
export function sideBySide(
  pair: readonly [RunSummary, RunSummary],
  all: readonly RunSummary[],
): { settings: Fact[]; results: Fact[]; comparable: boolean } {
  const changed = changedInputs(...pair)
  const fact = (label: string, tell: (run: RunSummary, other: RunSummary) => string, differs?: boolean): Fact => {
    const values = [tell(pair[0], pair[1]), tell(pair[1], pair[0])]
    return { label, values, differs: differs ?? values[0] !== values[1] }
  }
  const ownColumns = ({ spec }: RunSummary, other: RunSummary): string => {
    const others = new Set(other.spec.features)
    return listOf(spec.features?.filter((name) => !others.has(name)) ?? []) || '–'
  }
  const score = (name: 'r2' | 'auc' | 'logLoss'): Fact =>
    fact(t(`score.${name}`), (run) =>
      run[name] === null
        ? '–'
        : name === 'auc'
          ? formatAuc(run[name])
          : (name === 'r2' ? formatMerit : formatFixed)(run[name], 3),
    )
  const bothPicked = changed.includes('columns') && pair.every(({ spec }) => spec.features)
  const settings = [
    fact(t('facts.data'), describeData(all), changed.includes('data')),
    fact(
      t('facts.target'),
      ({ spec }) => describeTarget(spec),
      changed.includes('target') || changed.includes('weights'),
    ),
    fact(t('facts.columns'), ({ spec }) => describeChoice(spec), changed.includes('columns')),
    ...(bothPicked ? [fact(t('facts.ownColumns'), ownColumns)] : []),
    fact(t('facts.models'), ({ spec }) => describeModels(spec), changed.includes('models')),
    fact(t('facts.split'), ({ spec, split }) => describeSplit(spec.validation, split), changed.includes('folds')),
  ]
  const results = [
    fact(t('facts.recommended'), ({ recommended }) => (recommended ? t(`model.${recommended}`) : t('facts.none'))),
    ...(pair.some(({ deviance }) => deviance !== undefined)
      ? [fact(t('score.deviance'), ({ deviance }) => (deviance === undefined ? '–' : formatNumber(deviance, 4)))]
      : []),
    ...(pair.some(({ auc }) => auc === null)
      ? [fact(t('score.rmse'), ({ rmse, unit }) => formatAmount(rmse, unit, 4)), score('r2')]
      : []),
    ...(pair.some(({ auc }) => auc !== null) ? [score('logLoss'), score('auc')] : []),
    fact(t('facts.used'), ({ featureCount }) => formatFixed(featureCount, 0)),
  ]
  // A logarithm, a count, other columns, other models and another shuffle all leave the scores comparable.
  const [one, other] = pair.map(({ dataKey, split, spec: { target, positive, weights, validation } }) => {
    const { kind, column } = splitOf(validation, split)
    return JSON.stringify([dataKey, target, positive, weights, kind, column, validation.nested])
  })
  return { settings, results, comparable: one === other }
}
