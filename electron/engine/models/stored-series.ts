// A model of some series as a stored state, and back.
import type { TimeFindings } from '@shared/time'
import { range } from '../compute/arrays'
import type { Family } from '../families/family'
import { CYCLES, FIRST_DRIVER, TREND } from '../solvers/series/calendar-terms'
import { isDelayed } from '../solvers/series/delay'
import type { SeriesModel } from '../solvers/series/forecast'
import { FORMS, isLogarithm } from '../solvers/series/forms'
import { STATE_FIELDS, type Dynamics } from '../solvers/series/kalman'
import { pick, seriesRuns, type DatedRows } from '../solvers/series/rows'
import { checkState, type State } from './state'
import { stateOfSum, sumOfState } from './stored-curves'

const MOST_POINTS = 60_000
/** A level wanders if, over half of the rows, it gains this share of the noise's variance. */
const WANDERING = 0.5
const DYNAMICS = ['level', 'slope', 'slopeLife', 'swing', 'swingLife', 'start'] as const

/** The level of each series at its past moments, or at some of very many. */
export interface Path {
  /** Each series' first point; then the number of points. */
  starts: Float64Array
  periods: Float64Array
  levels: Float64Array
}

export function pathOf(rows: DatedRows, levels: Float64Array, count: number): Path {
  const { series, periods } = rows
  const firsts = seriesRuns(rows).map(([from, to]) =>
    range(from, to).filter((i) => i === from || periods[i] !== periods[i - 1]),
  )
  const stride = Math.ceil(firsts.reduce((total, { length }) => total + length, 0) / MOST_POINTS)
  const kept = firsts.flatMap((own) => own.filter((_, at) => at % stride === 0))
  const starts = new Float64Array(count + 1)
  for (const row of kept) starts[series[row] + 1]++
  for (let own = 0; own < count; own++) starts[own + 1] += starts[own]
  return { starts, periods: pick(periods, kept), levels: pick(levels, kept) }
}

/** Its effects are stored as those of Curves are; effect e also has `e.delay`, `e.periods` and `e.stocks`. */
export function stateOfSeries(model: SeriesModel, path: Path): State {
  const { form, dynamics, weightUnit, intercept, effects, states, lasts, scales } = model
  const state: State = {
    ...stateOfSum({ intercept, effects, isLogarithm: form !== 'plain' }),
    form: Float64Array.of(FORMS.indexOf(form), weightUnit),
    dynamics: Float64Array.from(DYNAMICS, (field) => dynamics[field]),
    states,
    lasts,
    scales,
    'path.starts': path.starts,
    'path.periods': path.periods,
    'path.levels': path.levels,
  }
  effects.forEach(({ delay, tails }, e) => {
    state[`${e}.delay`] = Float64Array.of(delay.lag, delay.rate)
    state[`${e}.periods`] = tails.periods
    state[`${e}.stocks`] = tails.stocks
  })
  return state
}

/** Refuses a state that is damaged, or that does not fit these drivers and this many series. */
export function seriesOfState(
  state: State,
  drivers: { levels: number | null }[],
  series: number,
): { model: SeriesModel; path: Path } {
  const read = (name: string, length: number): Float64Array => {
    const values: Float64Array | undefined = state[name]
    checkState(values?.length === length && values.every(Number.isFinite))
    return values
  }
  const places = series + 1
  const { intercept, effects: tables } = sumOfState(state, [...CYCLES, { levels: null }, ...drivers])
  const effects = tables.map((table, e) => {
    const [lag, rate] = read(`${e}.delay`, 2)
    checkState(table.axes.length === 1 && Number.isInteger(lag) && lag >= 0 && rate >= 0 && rate < 1)
    const length = isDelayed({ lag, rate }) ? places * (lag + 1) : 0
    return {
      ...table,
      delay: { lag, rate },
      tails: { periods: read(`${e}.periods`, length), stocks: read(`${e}.stocks`, length) },
    }
  })
  const [[form, weightUnit], figures, starts] = [
    read('form', 2),
    read('dynamics', DYNAMICS.length),
    read('path.starts', places + 1),
  ]
  checkState(form in FORMS && figures.every((figure) => figure >= 0))
  const dynamics = Object.fromEntries(DYNAMICS.map((field, at) => [field, figures[at]])) as Record<
    keyof Dynamics,
    number
  >
  const [states, lasts, scales] = [
    read('states', places * STATE_FIELDS.length),
    read('lasts', places),
    read('scales', places),
  ]
  return {
    model: { form: FORMS[form], dynamics, weightUnit, intercept, effects, states, lasts, scales },
    path: { starts, periods: read('path.periods', starts[places]), levels: read('path.levels', starts[places]) },
  }
}

/** `names` are those of the drivers. */
export function findingsOf({ form, dynamics, effects }: SeriesModel, family: Family, names: string[]): TimeFindings {
  const on = (column: number): typeof effects => effects.filter(({ axes }) => axes[0].column === column)
  const [[trend], { level, slope, slopeLife: life, swing }] = [on(TREND), dynamics]
  return {
    multiplies: isLogarithm(form, family),
    wanders: life * (level + life * slope) > WANDERING * (1 + swing),
    trend: trend ? (trend.values[1] - trend.values[0]) / (trend.axes[0].points[1] - trend.axes[0].points[0]) : null,
    seasons: [...new Set(CYCLES.filter((_, column) => on(column).length).map(({ season }) => season))],
    delays: effects
      .filter(({ delay }) => isDelayed(delay))
      .sort((a, b) => b.importance - a.importance)
      .map(({ axes: [{ column }], delay }) => ({
        column: names[column - FIRST_DRIVER],
        ...delay,
        alsoAtOnce: on(column).length > 1,
      })),
  }
}
