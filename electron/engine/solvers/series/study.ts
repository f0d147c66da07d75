// Learns what moves some series, by turns: the terms, given how the series move by themselves; then that, given the terms.
import type { Clock } from '@shared/clock'
import { extentOf, range, sum } from '../../compute/arrays'
import { dot } from '../../compute/kernels'
import { generatorFor, shuffle } from '../../compute/random'
import { copyOf, rowOf, scoped } from '../../compute/workspace'
import type { Family } from '../../families/family'
import { calendarTerms, FIRST_DRIVER } from './calendar-terms'
import { withDelays } from './delay-search'
import { firstDynamics, fitDynamics } from './dynamics'
import { formsFor, likelihoodOf, meanAt, steepnessAt, type Form } from './forms'
import { Filter } from './kalman'
import { columnsOf, combined, regress, SharedShocks, type Columns, type Regression } from './regression'
import { factorOf } from './relevance'
import { rowsAmong, seriesRuns, thinned, varianceOf, type KnownRows } from './rows'
import { OUTLYING } from './forecast'
import { scaleOf, settle, type Study } from './settle'
import { driverTerms, type Term } from './terms'

const MOST_ROWS = 20_000
const DRAWS = 4
const STEPS_TO_ZERO = 5
/** With fewer series than this, their levels do not show how far apart such levels lie. */
const FEW_SERIES = 5
const WIDEST_START = 1e8
/** No row's sum strays further than this from that of the mean, on the scale of a link. */
const FURTHEST = 12

/** The fit of one form. */
class Learner {
  private target: Float64Array
  private weights: Float64Array
  private weightUnit = 1
  private factors: Float64Array
  private columns: Columns
  private centre = 0
  private readonly shocks: SharedShocks
  private readonly mean: number
  private readonly isWhole: boolean
  /** Of the last round. */
  study!: Study

  constructor(
    private readonly rows: KnownRows,
    private readonly family: Family,
    private readonly form: Form,
    private readonly plain: Term[],
    private terms = plain,
    private dynamics = firstDynamics(rows, form === 'link' ? 100 : 1e4),
  ) {
    this.mean = sum(rows.target) / rows.rows
    this.isWhole = rows.target.every(Number.isInteger)
    this.factors = new Float64Array(rows.rows).fill(1)
    this.weights = rows.weights ?? this.factors
    this.target = form === 'logarithm' ? rows.target.map(Math.log) : rows.target
    this.shocks = new SharedShocks(rows)
    this.columns = columnsOf(rows, terms)
    if (form === 'link') this.linearise(this.firstSums())
    this.centre = sum(this.target.map((value, i) => value * this.weights[i])) / sum(this.weights)
  }

  /** Of another form, from where this one stands. */
  sibling(form: Form): Learner {
    return new Learner(this.rows, this.family, form, this.plain, this.terms)
  }

  /** `then` says what to learn from the round's residuals, for the next. */
  round(then: { lenient?: boolean; dynamics?: boolean; delays?: boolean; outliers?: boolean } = {}): void {
    scoped(() => {
      const { rows, form, terms, dynamics, weightUnit, centre, factors, shocks } = this
      const target = this.target.map((value) => value - centre)
      // Whole numbers are at least as noisy as chance makes them.
      const leastNoise = form === 'link' && this.isWhole ? 1 / weightUnit : 1e-14 * varianceOf(target) || 1e-100
      const filter = new Filter(rows, this.weights).tune(dynamics)
      const fit = regress(this.columns, target, { filter, factors, shocks, leastNoise }, !!then.lenient)
      const { solution, sums, groups, owners } = fit
      const fitted = combined(fit, solution.columns, solution.coefficients)
      const residuals = target.map((value, i) => value - fitted[i])
      const noise = filter.noiseIn(residuals)
      this.study = { form, terms, dynamics, weightUnit, centre, sums, groups, owners, solution }

      if (then.delays) this.columns = columnsOf(rows, (this.terms = withDelays(this.plain, rows, fit)))
      if (then.outliers && form !== 'link') this.discount(noise)
      if (then.dynamics) this.learnDynamics(fit, residuals, noise)
      if (form === 'link') this.linearise(this.target.map((value, i) => value - noise[i]))
    })
  }

  /** A row starts from its series' mean; a count, from halfway to its own value. */
  private firstSums(): Float64Array {
    const { target } = this.rows
    const { link, isBinary } = likelihoodOf(this.family)
    const sums = new Float64Array(target.length)
    for (const [from, to] of seriesRuns(this.rows)) {
      const mean = (sum(target.subarray(from, to)) + this.mean) / (to - from + 1)
      for (let i = from; i < to; i++) sums[i] = link(isBinary ? mean : (mean + target[i]) / 2)
    }
    return sums
  }

  /** Newton's working response and weights, at these sums. */
  private linearise(sums: Float64Array): void {
    const { rows, family, form } = this
    const usual = Math.max(
      -FURTHEST,
      likelihoodOf(family).link(family.isBinary ? Math.min(this.mean, 1 - 1e-5) : this.mean),
    )
    const held = sums.map((total) => Math.min(usual + FURTHEST, Math.max(usual - FURTHEST, total)))
    const steepness = held.map((total) => steepnessAt(form, family, total))
    this.target = held.map((total, i) => total + (rows.target[i] - meanAt(form, family, total)) / steepness[i])
    this.weightUnit = sum(steepness) / rows.rows
    this.weights = steepness.map((own, i) => (own / this.weightUnit) * (rows.weights?.[i] ?? 1))
  }

  private discount(noise: Float64Array): void {
    const sizes = noise.map((value, i) => Math.abs(value) * this.factors[i] * Math.sqrt(this.weights[i]))
    const limit = OUTLYING * Math.sqrt(sum(sizes.map((size) => size * size)) / sizes.length)
    this.weights = this.weights.map((weight, i) => (sizes[i] > limit ? weight * (limit / sizes[i]) ** 2 : weight))
  }

  /** Draws of the error in the terms' sum. Without them, a fit to few rows would take its own luck for a quiet series. */
  private drawsOf(fit: Regression): Float64Array[] {
    const { columns, covariance, noise } = fit.solution
    const [factor, generator] = [factorOf(covariance, range(0, columns.length)), generatorFor(0)]
    return range(0, DRAWS).map(() => {
      const signs = Float64Array.from(range(0, 2 * columns.length), (i) => (i % 2 ? 1 : -1) * Math.sqrt(noise / DRAWS))
      const draw = copyOf(shuffle(signs, generator))
      const errors = columns.map((_, i) => dot(rowOf(factor, i), draw, i + 1))
      return combined(
        fit,
        columns,
        errors.map((error) => (Number.isFinite(error) ? error : 0)),
      )
    })
  }

  private learnDynamics(fit: Regression, residuals: Float64Array, noise: Float64Array): void {
    const { rows, weights } = this
    const { leastNoise } = fit.sums
    const [runs, filter] = [seriesRuns(rows), new Filter(rows, weights)]
    const surprisesUnder = (): Float64Array => filter.tune(this.dynamics).whiten(residuals, new Float64Array(rows.rows))
    const squares = surprisesUnder().map((value) => value * value)
    const usual = Math.max(leastNoise, sum(squares) / rows.rows)
    if (this.form !== 'link' && runs.length > 1) {
      this.factors = new Float64Array(rows.rows)
      for (const run of runs)
        this.factors.fill(Math.sqrt(usual / scaleOf(sum(squares.subarray(...run)), run[1] - run[0], usual)), ...run)
    }
    const { level, swing } = this.dynamics
    const spread = varianceOf(residuals.map((value, i) => value - noise[i])) / (usual * (1 + level + swing))
    const start = Math.min(
      WIDEST_START,
      runs.length < FEW_SERIES ? 10 * (1 + spread) : spread + runs.length / rows.rows,
    )
    const { factors } = this
    const given = { residuals: [residuals, ...this.drawsOf(fit)], weights, factors, leastNoise }
    this.dynamics = fitDynamics(rows, given, { ...this.dynamics, start })
    if (runs.length > 1) this.shocks.measure(surprisesUnder().map((value, i) => value * factors[i]))
  }
}

/** Akaike's criterion, of each row's forecast from the rows before it, in the target's own units. */
function costOf(study: Study, rows: KnownRows, family: Family): number {
  const { expected } = settle(study, rows, family, 1 + rows.series[rows.rows - 1])
  const costs = seriesRuns(rows).map(([from, to]) => {
    const misses = range(from + 1, to).map(
      (i) => (rows.weights?.[i] ?? 1) * (rows.target[i] - meanAt(study.form, family, expected[i])) ** 2,
    )
    return misses.length * Math.log(sum(misses) + 1e-100)
  })
  return sum(costs) + 2 * study.solution.freedom
}

export function studySeries(all: KnownRows, family: Family, clock: Clock): Study {
  const rows = all.rows > MOST_ROWS ? rowsAmong(all, thinned(all, MOST_ROWS)) : all
  const plain = [...calendarTerms(rows, clock), ...driverTerms(rows, range(FIRST_DRIVER, rows.columns.length))]
  const [form, other] = formsFor(family, extentOf(all.target)[0])
  let learner = new Learner(rows, family, form, plain)
  learner.round({ lenient: true, dynamics: true })
  learner.round({ lenient: true, delays: true })
  learner.round({ lenient: true, dynamics: true })
  learner.round({ dynamics: true })
  if (other) {
    const rival = learner.sibling(other)
    // A shop that is shut has a sum far below all others, and each of Newton's steps goes only 1 of the way.
    for (let step = 0; other === 'link' && step < STEPS_TO_ZERO; step++) rival.round({ lenient: true })
    for (const lenient of [true, true, false]) rival.round({ lenient, dynamics: true })
    if (costOf(rival.study, rows, family) < costOf(learner.study, rows, family)) learner = rival
  }
  learner.round({ delays: true, outliers: true })
  learner.round({ dynamics: true })
  learner.round()
  return learner.study
}
