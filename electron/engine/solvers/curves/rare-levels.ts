// The levels of a category beyond its commonest. Too many for the matrix, they are fitted in turn with it.
import type { Input } from './inputs'
import { positionOn, type Effect } from './sum'
import { rescore, type System } from './system'

const VARIANCE_ROUNDS = 25

export interface RareLevels {
  input: Input
  /** The levels before this one, commonest first, are in the matrix. */
  first: number
  /** By code, each level's difference from the rare ones' mean, and its posterior variance. */
  effects: Float64Array
  variances: Float64Array
}

export function rareLevelsOf(input: Input, first: number): RareLevels {
  return { input, first, effects: new Float64Array(input.levels ?? 0), variances: new Float64Array(input.levels ?? 0) }
}

/** Refits the levels as random effects, all else held. Gives their degrees of freedom. */
export function fitRareLevels(system: System, { input, first, effects, variances }: RareLevels): number {
  const { residuals, curvatures, dispersion, rows, offsets } = system
  const { values, distinct, counts } = input
  const [slopes, masses, steps] = [0, 1, 2].map(() => new Float64Array(effects.length))
  for (let row = 0; row < rows; row++) {
    slopes[values[row]] += (residuals[row] + curvatures[row] * effects[values[row]]) / dispersion
    masses[values[row]] += curvatures[row] / dispersion
  }
  let variance = 0.1 * system.unit
  for (let round = 0; round < VARIANCE_ROUNDS; round++) {
    let [size, freedom] = [0, 1]
    // A level of one row cannot tell its effect from noise.
    for (let i = first; i < distinct.length && counts[i] > 1; i++) {
      const shrink = variance / (1 + variance * masses[distinct[i]])
      size += (slopes[distinct[i]] * shrink) ** 2
      freedom += masses[distinct[i]] * shrink
    }
    variance = size / freedom
  }
  // Away from least squares, a whole Newton step can overshoot.
  const longest = system.family.isQuadratic ? Infinity : 1
  let freedom = 0
  for (const code of distinct.subarray(first)) {
    variances[code] = variance / (1 + variance * masses[code])
    steps[code] = Math.max(-longest, Math.min(longest, slopes[code] * variances[code] - effects[code]))
    effects[code] += steps[code]
    freedom += masses[code] * variances[code]
  }
  for (let row = 0; row < rows; row++) offsets[row] += steps[values[row]] || 0
  rescore(system)
  return freedom
}

type Table = Omit<Effect, 'importance'>

/** The category's table with a cell for every level. */
export function withRareLevels(
  { axes: [axis], values, errors }: Table,
  { input, effects, variances }: RareLevels,
): Table {
  const points = input.distinct.toSorted()
  const codes = Float64Array.from([...points, NaN])
  return {
    axes: [{ ...axis, points }],
    values: codes.map((code) => values[positionOn(axis, code)] + (effects[code] ?? 0)),
    errors: codes.map((code) => Math.sqrt(errors[positionOn(axis, code)] ** 2 + (variances[code] ?? 0))),
  }
}
