// Standard errors that allow for groups or for time, from how much each group or moment pulls on each coefficient.
import type { RowSplit } from '@shared/split'
import { range, sum } from '../compute/arrays'
import type { Table } from '../compute/table'
import { copyOf, scoped } from '../compute/workspace'
import { families } from '../families'
import { atLevel, type Design } from '../matrix/design'
import { placesOf } from '../matrix/layout'
import { chunkReader } from '../matrix/panels'
import { unitsOf } from '../matrix/row-keys'
import type { Scaling } from '../matrix/scaling'
import type { Information } from './solutions'
import { wanderingVariance, wanders } from './wander'

/** Past these, neighbouring groups or moments count as one, which is as sound and bounds the memory and the work. */
const MOST = { pulls: 8e6, products: 2e9, moments: 2000, fewestUnits: 50 }
/** The carry is taken up to this many standard errors above its estimate: too low a one makes an accident look certain. */
const CAUTION = 2

/** An estimate's variance, and the degrees of freedom of its t. */
export interface Spread {
  variance: number
  freedom: number
}

export interface Dependent {
  table: Table
  split: RowSplit
}

/** Each unit's sum of residuals, and then of residuals times each term, less its mean. With no fit, each residual is 1. */
function scoresOf({ table, split }: Dependent, design: Design, scaling: Scaling, fit: Fitted | null): Float64Array[] {
  const { layout, groups, featureOfTerm } = design
  const width = featureOfTerm.length + 1
  const { keyOf, sizes } = unitsOf(table, layout, split)
  const affordable = Math.max(MOST.fewestUnits, Math.min(MOST.pulls / width, MOST.products / width ** 2))
  const count = Math.floor(Math.min(sizes.length, affordable, split.kind === 'time' ? MOST.moments : Infinity))
  const scores = range(0, count).map(() => new Float64Array(width))
  const means = new Float64Array(width)
  scaling.terms.forEach((term, j) => (means[term] = scaling.means[j]))
  const { inverse } = families[design.family]
  for (const chunk of table.chunkSizes.keys()) {
    const [from, to] = placesOf(layout, chunk, 0, layout.blocks)
    if (from === to) continue
    const read = chunkReader(table, chunk)
    /** A level's term is given as 1, with its mean left for later. */
    const eachValue = (visit: (row: number, term: number, value: number) => void): void => {
      for (const group of groups) {
        const [values, { firstTerm, codeOfLevel }] = [read(group), group]
        for (let row = 0; row < to - from; row++) {
          const value = values[layout.offsets[from + row]]
          const code = codeOfLevel ? atLevel(codeOfLevel, value) : Number(!Number.isNaN(value))
          if (code) visit(row, firstTerm + code - 1, codeOfLevel ? 1 : value - means[firstTerm])
        }
      }
    }
    const levels = groups.flatMap(({ codeOfLevel, firstTerm, termCount }) =>
      codeOfLevel ? range(firstTerm, firstTerm + termCount) : [],
    )
    const etas = new Float64Array(to - from)
    if (fit) {
      etas.fill(fit.centre - sum(levels.map((term) => fit.estimates[term] * means[term])))
      eachValue((row, term, value) => (etas[row] += fit.estimates[term] * value))
    }
    const residuals = etas.map(
      (eta, row) => (layout.weights?.[from + row] ?? 1) * (fit ? layout.targets[from + row] - inverse(eta) : 1),
    )
    const units = range(from, to).map((place) => scores[Math.floor((keyOf[place] * count) / sizes.length)])
    residuals.forEach((residual, row) => (units[row][0] += residual))
    eachValue((row, term, value) => (units[row][term + 1] += residuals[row] * value))
  }
  for (const term of featureOfTerm.keys())
    if (groups[design.groupOfTerm[term]].codeOfLevel) for (const own of scores) own[term + 1] -= own[0] * means[term]
  return scores
}

const autocovariance = (values: number[], lag: number): number =>
  values.reduce((total, value, i) => (i < lag ? total : total + value * values[i - lag]), 0)

/** Newey and West's estimate, after taking out a first-order autoregression (Andrews and Monahan). */
function serialSpread(pulls: number[]): Spread {
  const count = pulls.length
  const raw = autocovariance(pulls, 1) / autocovariance(pulls, 0) || 0
  // With Kendall's correction for short series.
  const cautious = raw + (1 + 3 * raw) / count + CAUTION * Math.max(0, raw) * Math.sqrt((1 - raw ** 2) / count)
  const carry = Math.max(0, Math.min(1 - 1 / count, cautious))
  const news = pulls.map((pull, i) => (i ? pull - carry * pulls[i - 1] : pull * Math.sqrt(1 - carry ** 2)))
  const lags = Math.floor(0.75 * Math.cbrt(count))
  const terms = range(0, lags + 1).map((lag) => (lag ? 2 : 1) * (1 - lag / (lags + 1)) * autocovariance(news, lag))
  // Satterthwaite's degrees of freedom, from the noise in the carry and in the sum.
  const freedom = count / ((2 * (1 + carry)) / (1 - carry) + (2 * lags) / 3)
  return { variance: sum(terms) / (1 - carry) ** 2, freedom: Math.max(1, freedom) }
}

/** Of the sum of some groups' or moments' pulls, which average 0. */
export function spreadOfPulls({ kind }: RowSplit, pulls: number[]): Spread {
  return kind === 'time' ? serialSpread(pulls) : { variance: autocovariance(pulls, 0), freedom: pulls.length - 1 }
}

export interface Fitted {
  /** η at the terms' means, and an estimate for each of the design's terms. */
  centre: number
  estimates: Float64Array
}

/** The least variances of a least-squares fit in time; none unless its residuals wander. `units` are scores of ones. */
function wanderingVariances(
  { features }: Design,
  { estimates }: Fitted,
  scores: Float64Array[],
  units: Float64Array[],
  pullOf: (score: Float64Array) => number[],
): number[] {
  const residuals = scores.map(([total], at) => total / units[at][0])
  if (!wanders(residuals, features.filter(({ levels }) => levels === null).length)) return []
  const targetAt = (at: number): number =>
    residuals[at] + sum(estimates.map((estimate, term) => estimate * units[at][term + 1])) / units[at][0]
  const drift = (targetAt(units.length - 1) - targetAt(0)) / (units.length - 1)
  const levers = units.map(pullOf)
  return levers[0].map((_, j) =>
    wanderingVariance(
      levers.map((unit) => unit[j]),
      residuals,
      drift,
    ),
  )
}

/** For the intercept, and then each of the scaling's terms. By group this is CR1, with one degree less than groups. */
export function spreadsOf(
  dependent: Dependent,
  design: Design,
  scaling: Scaling,
  { factor, centre, weight }: Information,
  fit: Fitted,
): Spread[] {
  const { rows, terms, means, sds } = scaling
  const pullOf = (own: Float64Array): number[] =>
    scoped(() => {
      const steps = factor.solve(copyOf(sds.map((sd, j) => own[terms[j] + 1] / sd - (centre?.[j] ?? 0) * own[0])))
      const atOrigin = sum(sds.map((sd, j) => steps[j] * (means[j] / sd + (centre?.[j] ?? 0))))
      return [own[0] / weight - atOrigin, ...sds.map((sd, j) => steps[j] / sd)].map((pull) => pull / rows)
    })
  const scores = scoresOf(dependent, design, scaling, fit)
  const pulls = scores.map(pullOf)
  const floors =
    dependent.split.kind === 'time' && families[design.family].isQuadratic
      ? wanderingVariances(design, fit, scores, scoresOf(dependent, design, scaling, null), pullOf)
      : []
  const rank = factor.inverseDiagonal().filter((value) => value !== null).length
  const correction = (pulls.length / (pulls.length - 1)) * ((rows - 1) / (rows - rank - 1))
  return range(0, terms.length + 1).map((j) => {
    const own = pulls.map((unit) => unit[j])
    const { variance, freedom } = spreadOfPulls(dependent.split, own)
    return { variance: Math.max(correction * variance, floors[j] ?? 0), freedom }
  })
}
