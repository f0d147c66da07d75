// A sum of curves as a stored state, and back.
import { range } from '../compute/arrays'
import { cellCount, type Axis, type CurveSum, type Effect } from '../solvers/curves/sum'
import { checkState, type State } from './state'

/**
 * `intercept`, `isLogarithm` (1 or 0) and `importances` stand for the whole. Effect e has `e.columns`, `e.values`,
 * `e.errors`, and for each side s either `e.knots.s` or `e.codes.s`.
 */
export function stateOfSum({ intercept, isLogarithm, effects }: CurveSum): State {
  const state: State = {
    intercept: Float64Array.of(intercept),
    isLogarithm: Float64Array.of(Number(isLogarithm)),
    importances: Float64Array.from(effects, ({ importance }) => importance),
  }
  effects.forEach(({ axes, values, errors }, e) => {
    state[`${e}.columns`] = Float64Array.from(axes, ({ column }) => column)
    axes.forEach(({ isCategory, points }, side) => (state[`${e}.${isCategory ? 'codes' : 'knots'}.${side}`] = points))
    state[`${e}.values`] = values
    state[`${e}.errors`] = errors
  })
  return state
}

const isPosition = (value: number): boolean => Number.isInteger(value) && value >= 0

/** Refuses a state that is damaged. Given each column's `levels`, also one that does not fit those columns. */
export function sumOfState(state: State, columns?: readonly { levels: number | null }[]): CurveSum {
  const read = (name: string, length?: number): Float64Array => {
    const values: Float64Array | undefined = state[name]
    checkState(values?.every(Number.isFinite) && values.length === (length ?? values.length))
    return values
  }
  const axisOf = (e: number, side: number, column: number): Axis => {
    const isCategory = `${e}.codes.${side}` in state
    const points = read(`${e}.${isCategory ? 'codes' : 'knots'}.${side}`)
    checkState(isPosition(column) && points.length > 0 && points.every((point, i) => !i || point > points[i - 1]))
    checkState(!isCategory || points.every(isPosition))
    if (columns) {
      const levels = columns[column]?.levels
      checkState(isCategory ? points[points.length - 1] < (levels ?? 0) : levels === null)
    }
    return { column, isCategory, points }
  }
  const importances = read('importances')
  const effects = range(0, importances.length).map((e): Effect => {
    const axes = [...read(`${e}.columns`)].map((column, side) => axisOf(e, side, column))
    checkState(axes.length === 1 || (axes.length === 2 && axes[0].column < axes[1].column))
    const cells = axes.reduce((product, axis) => product * cellCount(axis), 1)
    return { axes, values: read(`${e}.values`, cells), errors: read(`${e}.errors`, cells), importance: importances[e] }
  })
  return { intercept: read('intercept', 1)[0], isLogarithm: read('isLogarithm', 1)[0] === 1, effects }
}
