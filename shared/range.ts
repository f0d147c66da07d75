import { mean, probit } from 'simple-statistics'
import type { Comparison, ScoredModel } from './comparison'
import { finished, within, type Bounds, type Finish, type NoiseFactor } from './finish'
import type { Notice } from './notice'
import type { Drift } from './range-drift'
import { factsOf } from './responses'
import { effectiveRows, weightedMean } from './weighted'

export const DEFAULT_LEVEL = 0.9
export const LEVELS = { min: 0.5, max: 0.999 }

const GROUPS = { most: 4, rows: 150, fewestRows: 15 }
/** A trend counts from this many standard errors. */
const TREND_Z = 2
/** Beyond the predictions that were seen, errors shrink no further than this share of the smallest group's. */
const LEAST_SHARE = 0.5
/** A few folds may miss little by luck, so a range keeps this share of what a model's own spread calls for. */
const LEAST_OF_OWN = 0.9
/** With fewer errors than this beyond each end of a range, the ends are a matter of luck. */
const FEWEST_IN_TAIL = 2.5

/** How large errors are at a prediction p: max(least, base + slope × p + Σ bend.slope × max(0, p − bend.at)). */
interface Spread {
  least: number
  base: number
  slope: number
  bends: { at: number; slope: number }[]
}

/** A range runs from p + below × spread(p) to p + above × spread(p); on a `log` scale, p is a logarithm. */
export interface RangeRule {
  level: number
  log: boolean
  below: number
  above: number
  spread: Spread
  /** Each column with a level never seen adds its `reach`, in squares, to both sides; times p if `relative`. */
  newLevels?: { relative: boolean; reaches: { column: string; reach: number }[] }
  /** Each multiplies the spread. */
  columns?: NoiseFactor[]
  /** In time order, for a model that does not follow the level. */
  drift?: Drift
  /** Neither end passes these. */
  bounds?: Bounds
  /** The target is a whole number, so the low end is rounded down: from 0.1, a range would shut out every 0. */
  whole?: true
}

const EVEN: Spread = { least: 1, base: 1, slope: 0, bends: [] }

interface Miss {
  at: number
  error: number
  weight: number
}

const weightOf = ({ weight }: Miss): number => weight

function spreadAt({ least, base, slope, bends }: Spread, at: number): number {
  let size = base + slope * at
  for (const bend of bends) size += bend.slope * Math.max(0, at - bend.at)
  return Math.max(least, size)
}

/** 1 if errors grow along these misses, −1 if they shrink, and 0 if that may be chance. By Spearman's correlation. */
function trendOf(misses: Miss[]): number {
  const n = misses.length
  const bySize = [...misses.keys()].sort((a, b) => Math.abs(misses[a].error) - Math.abs(misses[b].error))
  const correlation = 1 - (6 * mean(bySize.map((place, rank) => (place - rank) ** 2))) / (n * n - 1)
  return Math.abs(correlation) * Math.sqrt(n - 1) >= TREND_Z ? Math.sign(correlation) : 0
}

/** Straight lines through the mean absolute errors of a few equal groups. `misses` are in order of prediction. */
function spreadOf(misses: Miss[]): Spread {
  const n = misses.length
  const trend = n < 2 * GROUPS.fewestRows ? 0 : trendOf(misses)
  if (!trend) return EVEN
  const count = Math.max(2, Math.min(GROUPS.most, Math.floor(n / GROUPS.rows)))
  const knots: { from: number; at: number; size: number }[] = []
  for (let group = 0; group < count; group++) {
    // A group that goes against the trend is merged with the one before it.
    for (let from = Math.round((group * n) / count); ;) {
      const some = misses.slice(from, Math.round(((group + 1) * n) / count))
      const knot = {
        from,
        at: weightedMean(some, ({ at }) => at, weightOf),
        size: weightedMean(some, ({ error }) => Math.abs(error), weightOf),
      }
      const last = knots.at(-1)
      if (!last || (knot.at > last.at && trend * (knot.size - last.size) > 0)) {
        knots.push(knot)
        break
      }
      from = last.from
      knots.pop()
    }
  }
  const least = LEAST_SHARE * Math.min(...knots.map(({ size }) => size))
  if (knots.length < 2 || !least) return EVEN
  const slopes = knots.slice(1).map(({ at, size }, i) => (size - knots[i].size) / (at - knots[i].at))
  const bends = slopes.slice(1).map((slope, i) => ({ at: knots[i + 1].at, slope: slope - slopes[i] }))
  return { least, base: knots[0].size - slopes[0] * knots[0].at, slope: slopes[0], bends }
}

/**
 * The value that a new error exceeds with chance `tail`: it falls in each of the n + 1 gaps between these alike or,
 * with weights, in proportion to those on either side. The two outer gaps count as a typical weight's row.
 */
function upperEnd(falling: Miss[], tail: number): number {
  const outer = weightedMean(falling, weightOf, weightOf)
  const gaps = falling.map(({ weight }, i) => (weight + (falling[i - 1]?.weight ?? outer)) / 2)
  const [first, last] = [falling[0], falling[falling.length - 1]]
  const total = gaps.reduce((sum, gap) => sum + gap, (last.weight + outer) / 2)
  let left = tail * total - gaps[0]
  // Too few errors to see that far: go on as an exponential tail would.
  if (left < 0) return (Math.max(first.error, -last.error / 2) * Math.log(2 * tail)) / Math.log((2 * gaps[0]) / total)
  let i = 1
  while (i < gaps.length - 1 && left >= gaps[i]) left -= gaps[i++]
  return Math.max(0, falling[i - 1].error + Math.min(1, left / gaps[i]) * (falling[i].error - falling[i - 1].error))
}

type Sampled = Pick<Comparison, 'response'> & { sample: Pick<Comparison['sample'], 'actual' | 'weights'> }

type Predicted = Pick<ScoredModel, 'predicted'> & Finish

/** The sampled rows' errors, over their columns' factors, in order of prediction. */
function missesOver({ response, sample }: Sampled, model: Predicted, factors?: number[]): (Miss & { row: number })[] {
  const scale = factsOf(response).missesAreRatios ? Math.log : Number
  return model.predicted
    .map((answer, row) => {
      const at = scale(finished(model, answer))
      const error = (scale(sample.actual[row]) - at) / (factors?.[row] ?? 1)
      return { row, at, error, weight: sample.weights?.[row] ?? 1 }
    })
    .filter(({ error }) => Number.isFinite(error))
    .sort((a, b) => a.at - b.at)
}

/** The size of each sampled row's error that neither these factors nor its prediction account for. */
export function sizesLeft(sampled: Sampled, model: Predicted, factors: number[]): number[] {
  const misses = missesOver(sampled, model, factors)
  const [spread, sizes] = [spreadOf(misses), factors.map(() => 0)]
  for (const { row, at, error } of misses) sizes[row] = Math.abs(error) / spreadAt(spread, at)
  return sizes
}

/** From a model's out-of-fold errors. Null for a yes/no target, whose prediction is a probability. */
export function rangeRuleOf({ response, sample }: Sampled, model: Predicted, level = DEFAULT_LEVEL): RangeRule | null {
  const { isChance, missesAreRatios: log, isCount } = factsOf(response)
  if (isChance) return null
  const { bounds, noise } = model
  const misses = missesOver({ response, sample }, model, noise?.sampled)
  const spread = noise?.hasOwnSpread ? EVEN : spreadOf(misses)
  const falling = misses
    .map((miss) => ({ ...miss, error: miss.error / spreadAt(spread, miss.at) }))
    .sort((a, b) => b.error - a.error)
  const tail = (1 - level) / 2
  const mirrored = falling.map((miss) => ({ ...miss, error: -miss.error })).reverse()
  const least = noise?.hasOwnSpread ? LEAST_OF_OWN * probit(1 - tail) : 0
  return {
    level,
    log,
    below: -Math.max(least, upperEnd(mirrored, tail)),
    above: Math.max(least, upperEnd(falling, tail)),
    spread,
    ...(noise && { columns: noise.columns }),
    ...(bounds && { bounds }),
    ...(isCount && sample.actual.every(Number.isInteger) && { whole: true }),
  }
}

/** What the `unseen` columns add, in squares, to each side of a range; on the rule's own scale. */
export function unseenReach(newLevels: RangeRule['newLevels'], value: number, unseen: readonly string[]): number {
  if (!newLevels || !unseen.length) return 0
  const reaches = newLevels.reaches.map(({ column, reach }) => (unseen.includes(column) ? reach : 0))
  return Math.hypot(...reaches) * (newLevels.relative ? value : 1)
}

/**
 * `value` and the range are in the target's own units. `unseen` has the columns whose level is new, and `factor` is the
 * product of the row's factors for the rule's `columns`. `drift` is the rule's, at the row's date.
 */
export function rangeAround(
  { log, below, above, spread, newLevels, bounds, whole }: RangeRule,
  value: number,
  unseen: readonly string[] = [],
  factor = 1,
  drift = 0,
): { low: number; high: number } {
  const size = factor * spreadAt(spread, log ? Math.log(value) : value)
  let [down, up] = [below * size, above * size]
  const unknown = unseenReach(newLevels, value, unseen)
  const reach = drift ? Math.hypot(unknown, (drift * (up - down)) / 2) : unknown
  if (reach) [down, up] = [-Math.hypot(down, reach), Math.hypot(up, reach)]
  const endAt = (step: number): number => within(bounds, log ? value * Math.exp(step) : value + step)
  const low = endAt(down)
  return { low: whole ? Math.floor(low) : low, high: endAt(up) }
}

/** Why a model's ranges may hold fewer rows than they claim. */
export function rangeNotices(
  { response, nested, sample }: Comparison,
  model: ScoredModel,
  level = DEFAULT_LEVEL,
): Notice[] {
  if (factsOf(response).isChance) return []
  const rows = sample.weights ? Math.round(effectiveRows(sample.weights)) : model.predicted.length
  const notices: Notice[] = []
  if (((rows + 1) * (1 - level)) / 2 < FEWEST_IN_TAIL)
    notices.push({ code: 'rough-range', columns: [], values: { rows, level } })
  if (!nested && model.curve.length > 1) notices.push({ code: 'not-nested', kind: 'range', columns: [] })
  return notices
}
