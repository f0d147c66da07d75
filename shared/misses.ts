import { mean, probit } from 'simple-statistics'
import type { Comparison, ScoredModel } from './comparison'
import { finished, within } from './finish'
import { factsOf } from './responses'
import { scoredModels } from './verdict'
import { effectiveRows, weightedMean, weightedQuantile } from './weighted'

const GROUPS_OF_NUMBERS = 5

/** A model's out-of-fold errors on the sampled rows of a run, with its predictions held within their bounds. */
export interface Misses {
  target: string
  unit: string | null
  /** The model was fitted to the target's logarithm, and `errors` are differences of logarithms. */
  isLog: boolean
  /** The model itself expects larger errors of larger predictions. */
  expectsFunnel?: boolean
  weights?: number[]
  actual: number[]
  predicted: number[]
  errors: number[]
}

export function missesOf(
  { target, response, sample }: Pick<Comparison, 'target' | 'response' | 'sample'>,
  model: Pick<ScoredModel, 'predicted' | 'smearing' | 'bounds'>,
  unit: string | null,
): Misses {
  const { missesAreRatios: isLog, expectsFunnel } = factsOf(response)
  const predicted = model.predicted.map((answer) => finished(model, answer))
  const errors = sample.actual.map((actual, at) =>
    isLog ? Math.log(actual / within(model.bounds, model.predicted[at])) : actual - predicted[at],
  )
  return { target, unit, isLog, expectsFunnel, weights: sample.weights, actual: sample.actual, predicted, errors }
}

/** The rows that it missed most, worst first. A bound may have mended some that were kept as such. */
export function worstOf({ worst, bounds }: Pick<ScoredModel, 'worst' | 'bounds'>): ScoredModel['worst'] {
  const sizeOf = ({ actual, predicted }: ScoredModel['worst'][number]): number => Math.abs(actual - predicted)
  const least = Math.min(...worst.map(sizeOf))
  return worst
    .map((row) => ({ ...row, predicted: within(bounds, row.predicted) }))
    .filter((row) => sizeOf(row) >= least)
    .sort((a, b) => sizeOf(b) - sizeOf(a))
}

const rising = (values: readonly number[]): number[] => values.toSorted((a, b) => a - b)

/** The rows that a run tells of, rising: its sample, and each model's worst. */
export function rowsNamedBy(comparison: Comparison): number[] {
  const worst = scoredModels(comparison).flatMap((model) => model.worst.map(({ row }) => row))
  return rising([...new Set([...comparison.sample.rows, ...worst])])
}

type Errors = Pick<Misses, 'errors' | 'weights'>

/** Rising, each with its weight as a multiple of the mean weight. */
function inOrder({ errors, weights }: Errors): { sorted: number[]; worths: number[] } {
  const order = [...errors.keys()].sort((a, b) => errors[a] - errors[b])
  const usual = weights ? mean(weights) : 1
  return { sorted: order.map((at) => errors[at]), worths: order.map((at) => (weights?.[at] ?? 1) / usual) }
}

/** Equal bins with round edges, in which a row counts by its weight. The far tails are left out, and counted. */
export function histogramOf(misses: Errors): {
  bins: { from: number; to: number; rows: number }[]
  beyond: number
} {
  const { sorted, worths } = inOrder(misses)
  const [q1, q3] = quartilesOf(sorted, worths)
  const reach = 5 * (q3 - q1) || Infinity
  const [low, high] = [Math.max(sorted[0], q1 - reach), Math.min(sorted[sorted.length - 1], q3 + reach)]
  const rough = (high - low || 1) / Math.min(40, 2 * Math.sqrt(sorted.length))
  const decade = 10 ** Math.floor(Math.log10(rough))
  const width = decade * ([1, 2, 5].find((factor) => factor * decade >= rough) ?? 10)
  const first = Math.floor(low / width)
  const bins = Array.from({ length: Math.floor(high / width) - first + 1 }, (_, at) => ({
    from: (first + at) * width,
    to: (first + at + 1) * width,
    rows: 0,
  }))
  let beyond = 0
  for (const [at, error] of sorted.entries()) {
    const bin = bins[Math.floor(error / width) - first]
    if (bin) bin.rows += worths[at]
    else beyond++
  }
  return { bins, beyond }
}

function quartilesOf(sorted: number[], weights: number[]): number[] {
  return [0.25, 0.75].map((share) => weightedQuantile(sorted, weights, share))
}

/** As R's `qqnorm` and `qqline`: each error beside its normal quantile, and the line through their quartiles. */
export function quantilePlotOf(misses: Errors): { normal: number[]; sorted: number[]; line: number[][] } {
  const { sorted, worths } = inOrder(misses)
  const offset = sorted.length > 10 ? 1 / 2 : 3 / 8
  let upTo = 0
  const middles = worths.map((worth) => (upTo += worth) - worth / 2)
  const normal = middles.map((middle) => probit((middle + 1 / 2 - offset) / (upTo + 1 - 2 * offset)))
  const [q1, q3] = quartilesOf(sorted, worths)
  const slope = (q3 - q1) / (2 * probit(0.75))
  return { normal, sorted, line: [normal[0], normal[normal.length - 1]].map((z) => [z, (q1 + q3) / 2 + slope * z]) }
}

/** The size of error that a share of the rows stay within, in the target's own units. */
export function missWithin(
  { actual, predicted, weights }: Pick<Misses, 'actual' | 'predicted' | 'weights'>,
  share: number,
): number {
  const { sorted, worths } = inOrder({ errors: actual.map((value, at) => Math.abs(value - predicted[at])), weights })
  return weightedQuantile(sorted, worths, share)
}

export interface ErrorGroup {
  name: string
  rows: number
  /** The mean error, and its standard error, which a single row does not have. */
  bias: number
  biasSe: number | null
  rmse: number
}

function groupOf(name: string, own: { error: number; weight: number }[]): ErrorGroup {
  const meanOf = (figure: (error: number) => number): number =>
    weightedMean(
      own,
      ({ error }) => figure(error),
      ({ weight }) => weight,
    )
  const bias = meanOf(Number)
  const freedom = effectiveRows(own.map(({ weight }) => weight)) - 1
  const biasSe = own.length > 1 ? Math.sqrt(meanOf((error) => (error - bias) ** 2) / freedom) : null
  return { name, rows: own.length, bias, biasSe, rmse: Math.sqrt(meanOf((error) => error ** 2)) }
}

/** Words by level, the most frequent first; numbers by fifths, rising; and then the blanks. */
export function errorGroups(
  errors: readonly number[],
  cells: readonly (number | string | null)[],
  names: { blank: string; range: (from: number, to: number) => string },
  weights?: readonly number[],
): ErrorGroup[] {
  const numbers = rising(cells.filter((cell) => typeof cell === 'number'))
  const distinct = [...new Set(numbers)]
  const tops =
    distinct.length <= GROUPS_OF_NUMBERS
      ? distinct
      : Array.from(
          { length: GROUPS_OF_NUMBERS },
          (_, at) => numbers[Math.ceil(((at + 1) * numbers.length) / GROUPS_OF_NUMBERS) - 1],
        )
  const weighted = errors.map((error, at) => ({ error, weight: weights?.[at] ?? 1 }))
  const grouped = Map.groupBy(weighted, (_, at) => {
    const cell = cells[at]
    return typeof cell === 'number' ? tops.find((top) => cell <= top) : cell
  })
  const ranges = [...new Set(tops)].map((top, at, all) => {
    const from = distinct.find((value) => !at || value > all[at - 1]) ?? top
    return groupOf(names.range(from, top), grouped.get(top) ?? [])
  })
  const levels = [...grouped].flatMap(([level, own]) => (typeof level === 'string' ? [groupOf(level, own)] : []))
  const blanks = grouped.get(null)
  return [...ranges, ...levels.sort((a, b) => b.rows - a.rows), ...(blanks ? [groupOf(names.blank, blanks)] : [])]
}
