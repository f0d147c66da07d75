// From what was learned on a sample to a model: its effects as tables, and every series followed to its last row.
import { extentOf, range, sum } from '../../compute/arrays'
import type { Family } from '../../families/family'
import type { Effect } from '../curves/sum'
import { delayed, emptyTails, isDelayed } from './delay'
import { follow, type DelayedEffect, type SeriesModel } from './forecast'
import { meanAt, type Form } from './forms'
import { SeriesState, STATE_FIELDS, type Dynamics } from './kalman'
import { openingsOf } from './regression'
import { fitRelevant, type Group, type Solution, type Sums } from './relevance'
import { seriesRuns, varianceOf, type KnownRows } from './rows'
import { shapesOn, type Term } from './terms'

/** A series' own noise is shrunk towards that of all, as if by this many rows. */
const PRIOR_ROWS = 5

/** Plain data, from which a model without some columns costs no new search. */
export interface Study {
  form: Form
  terms: Term[]
  dynamics: Dynamics
  /** A row of this steepness has the noise that the dynamics are multiples of. */
  weightUnit: number
  /** It was taken off the target. */
  centre: number
  sums: Sums
  groups: Group[]
  owners: number[]
  solution: Solution
}

/** One series' variance, from its sum of squares. On a logarithm, since series may differ by powers of ten. */
export function scaleOf(squares: number, rows: number, usual: number): number {
  return usual * Math.max(1e-8, squares / rows / usual || 0) ** (rows / (rows + PRIOR_ROWS))
}

export function withoutColumns(study: Study, gone: ReadonlySet<number>): Study {
  const groups = study.groups.filter(({ columns }) => !gone.has(study.owners[columns[0]]))
  return { ...study, groups, solution: fitRelevant(study.sums, groups) }
}

function tablesOf({ terms, solution }: Study): (Omit<Effect, 'importance'> & Pick<Term, 'delay'>)[] {
  const { columns, coefficients, covariance, noise } = solution
  let next = 1
  return terms.flatMap(({ axis, groups, delay }) => {
    const kept = groups
      .flatMap(({ shapes }) => shapes)
      .map((shape) => ({ shape, place: columns.indexOf(next++) }))
      .filter(({ place }) => place >= 0)
    if (!kept.length) return []
    const weighed = (cell: number, weights: Float64Array): number =>
      kept.reduce((total, { shape, place }) => total + shape[cell] * weights[place], 0)
    const values = kept[0].shape.map((_, cell) => weighed(cell, coefficients))
    const errors = values.map((_, cell) =>
      Math.sqrt(
        noise * Math.max(0, sum(kept.map(({ shape, place }) => shape[cell] * weighed(cell, covariance[place])))),
      ),
    )
    return { axes: [axis], values, errors, delay }
  })
}

/** A series that has no rows starts from the average of the others' levels, give or take their spread. */
function fillUnknown(model: SeriesModel, known: number[], family: Family, leastSpread: number, last: number): void {
  const width = STATE_FIELDS.length
  const levels = Float64Array.from(known, (series) => model.states[series * width])
  const scale = sum(known.map((series) => model.scales[series])) / known.length
  const state = new SeriesState(model.dynamics).restart()
  const isRatio = model.form !== 'plain' && !family.isBinary
  state.level = isRatio ? Math.log(sum(levels.map(Math.exp)) / known.length) : sum(levels) / known.length
  // That of a new draw, from a spread that these few levels only estimate.
  const spread = known.length > 1 ? (varianceOf(levels) * (known.length + 1)) / (known.length - 1) : leastSpread
  state.ll =
    spread / scale +
    sum(known.map((series) => model.states[series * width + STATE_FIELDS.indexOf('ll')])) / known.length
  for (const series of new Set(model.scales.keys()).difference(new Set(known))) {
    model.states.set(state.values(), series * width)
    model.scales[series] = scale
    model.lasts[series] = last
  }
}

/**
 * The model has a place for each of `count` series, and one more for any other. Each row's `levels` and `expected` sum
 * are as the moments before it gave them; a series' first moment has only itself.
 */
export function settle(
  study: Study,
  rows: KnownRows,
  family: Family,
  count: number,
): { model: SeriesModel; levels: Float64Array; expected: Float64Array } {
  const { form, dynamics, weightUnit, solution } = study
  const intercept = study.centre + solution.coefficients[0]
  const expected = new Float64Array(rows.rows).fill(intercept)
  const effects = tablesOf(study).map((table): DelayedEffect => {
    const tails = emptyTails(table.delay, isDelayed(table.delay) ? count + 1 : 0)
    const part = delayed(rows, shapesOn(rows, table.axes[0], [table.values])[0], table.delay, { after: tails })
    part.forEach((value, i) => (expected[i] += value))
    return { ...table, tails, importance: Math.sqrt(varianceOf(part)) }
  })
  openingsOf(rows, study.terms).forEach((left, at, { length }) => {
    const stock = solution.coefficients[solution.columns.indexOf(study.owners.length - length + at)] ?? 0
    left.forEach((share, i) => (expected[i] += stock * share))
  })
  const [scales, lasts, states] = [1, 1, STATE_FIELDS.length].map((width) => new Float64Array(width * (count + 1)))
  const model: SeriesModel = { form, dynamics, weightUnit, intercept, effects, scales, lasts, states }

  const [runs, state, levels] = [seriesRuns(rows), new SeriesState(dynamics), new Float64Array(rows.rows)]
  /** Gives the sum of the squared surprises. */
  function pass([from, to]: [number, number], scale: number): number {
    state.restart()
    let [squares, first] = [0, from]
    for (let i = from; i < to; i++) {
      if (rows.periods[i] > rows.periods[first]) {
        if (first === from) levels.fill(state.mean, from, i)
        state.advance(rows.periods[i] - rows.periods[first])
        levels[(first = i)] = state.mean
      } else levels[i] = levels[first]
      squares += follow(state, model, family, rows, i, expected[i], scale) ** 2
    }
    if (first === from) levels.fill(state.mean, from, to)
    return squares
  }
  const squares = runs.map((run) => pass(run, Infinity))
  const usual = Math.max(study.sums.leastNoise, sum(squares) / Math.max(1, rows.rows - solution.freedom))
  runs.forEach(([from, to], run) => {
    const series = rows.series[from]
    scales[series] = runs.length > 1 && !family.isBinary ? scaleOf(squares[run], to - from, usual) : usual
    pass([from, to], scales[series])
    states.set(state.values(), series * STATE_FIELDS.length)
    lasts[series] = rows.periods[to - 1]
  })
  levels.forEach((level, i) => (expected[i] += level))
  if (form === 'logarithm') {
    // exp of a logarithm's forecast is a typical value, and totals need a mean.
    const weighted = (values: Float64Array): number => sum(values.map((value, i) => value * (rows.weights?.[i] ?? 1)))
    const smearing = Math.log(weighted(rows.target) / weighted(expected.map((total) => meanAt(form, family, total))))
    model.intercept += smearing
    for (const i of range(0, rows.rows)) expected[i] += smearing
  }
  const known = runs.map(([from]) => rows.series[from])
  fillUnknown(model, known, family, form === 'plain' ? varianceOf(rows.target) : 1, extentOf(rows.periods)[1])
  return { model, levels, expected }
}
