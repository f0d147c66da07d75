import { mean, rootMeanSquare, sampleRankCorrelation, sum } from 'simple-statistics'
import { formatFixed } from './format'
import type { Misses } from './misses'
import { t } from './wording'

const FEWEST_ROWS = 30
/** A pattern is named only if it is this many standard errors from none, and also large enough to matter. */
const SURE = 3.5
const LEAST_BEND = 0.02
const LEAST_FUNNEL = 1.5
/** A few wild predictions must neither make nor hide a pattern. */
const TRIMMED = 0.01

export interface ErrorPattern {
  /** `up`: the model predicts too low at both ends. */
  bend: 'up' | 'down' | null
  /** The mean size of error in the highest third of the predictions, over that in the lowest. */
  funnel: number | null
  /** None was looked for, since the model expects one. */
  expectsFunnel?: true
}

const dot = (a: number[], b: number[]): number => sum(a.map((value, at) => value * b[at]))

function centred(values: number[]): number[] {
  const centre = mean(values)
  return values.map((value) => value - centre)
}

/** What is left of `values` once their straight line in the centred `x` is taken out. */
function without(values: number[], x: number[]): number[] {
  const slope = dot(values, x) / dot(x, x) || 0
  return centred(values).map((value, at) => value - slope * x[at])
}

/** The test of a squared term, with standard errors (HC3) that a funnel does not fool. */
function bendOf(x: number[], square: number[], straightened: number[], rest: number[]): ErrorPattern['bend'] {
  const [xx, ss, along] = [dot(x, x), dot(square, square), dot(square, straightened)]
  const leverage = (at: number): number => 1 / x.length + x[at] ** 2 / xx + square[at] ** 2 / ss
  const se = Math.sqrt(sum(rest.map((error, at) => ((square[at] * error) / (1 - leverage(at))) ** 2)))
  const share = along ** 2 / ss / dot(straightened, straightened)
  return Math.abs(along) > SURE * se && share >= LEAST_BEND ? (along > 0 ? 'up' : 'down') : null
}

/** Spearman's test of the errors' size against the prediction, which rises. */
function funnelOf(x: number[], errors: number[]): ErrorPattern['funnel'] {
  const sizes = errors.map(Math.abs)
  const third = Math.floor(sizes.length / 3)
  const ratio = mean(sizes.slice(-third)) / mean(sizes.slice(0, third))
  const z = sampleRankCorrelation(x, sizes) * Math.sqrt(sizes.length - 1)
  return (z > SURE && ratio >= LEAST_FUNNEL) || (z < -SURE && ratio <= 1 / LEAST_FUNNEL) ? ratio : null
}

/** Null when the rows are too few to tell. */
export function patternOf({ predicted, errors, isLog, expectsFunnel }: Misses): ErrorPattern | null {
  if (errors.length < FEWEST_ROWS) return null
  const cut = Math.ceil(TRIMMED * errors.length)
  const kept = [...predicted.keys()].sort((a, b) => predicted[a] - predicted[b]).slice(cut, -cut)
  const x = centred(kept.map((at) => (isLog ? Math.log(predicted[at]) : predicted[at])))
  const straightened = without(
    kept.map((at) => errors[at]),
    x,
  )
  // Rounding has patterns of its own, and so have the folds' means when every prediction is nearly the same.
  const [spread, noise] = [rootMeanSquare(x), rootMeanSquare(straightened)]
  const plain: ErrorPattern = { bend: null, funnel: null, ...(expectsFunnel && { expectsFunnel }) }
  if (noise <= 1e-6 * spread || spread <= 0.1 * noise) return plain
  const square = without(
    x.map((value) => value ** 2),
    x,
  )
  const rest = without(straightened, square)
  const bend = bendOf(x, square, straightened, rest)
  return expectsFunnel ? { ...plain, bend } : { bend, funnel: funnelOf(x, bend ? rest : straightened) }
}

export function isPatterned(pattern: ErrorPattern | null): pattern is ErrorPattern {
  return !!pattern && (pattern.bend !== null || pattern.funnel !== null)
}

export function describePattern(pattern: ErrorPattern | null): string[] {
  if (!pattern) return [t('pattern.tooFew')]
  const { bend, funnel } = pattern
  const sentences = bend ? [t(`pattern.bend.${bend}`)] : []
  if (funnel !== null)
    sentences.push(
      t(funnel > 1 ? 'pattern.funnel.widens' : 'pattern.funnel.narrows', {
        times: formatFixed(Math.max(funnel, 1 / funnel), 1),
      }),
    )
  return sentences.length ? sentences : [t(pattern.expectsFunnel ? 'pattern.noBend' : 'pattern.none')]
}
