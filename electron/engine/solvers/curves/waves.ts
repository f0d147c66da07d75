// The functions of one column from which curves and pairs are built.
import { range } from '../../compute/arrays'
import { fencesOf, type Grid, type Input } from './inputs'

/** A function's value on each cell of a grid. Its mean over the rows is 0. */
export interface Wave {
  kind: 'line' | 'tails' | 'cosine' | 'step' | 'level' | 'blank'
  /** A cosine's half-periods; otherwise 1. */
  frequency: number
  values: Float64Array
  meanSquare: number
}

/** The last cell, of blanks or other levels, stands at the average unless `valueAt` is to give it a value too. */
function waveOf({ shares }: Grid, kind: Wave['kind'], valueAt: (cell: number) => number, frequency = 1): Wave {
  const cells = shares.length - Number(kind !== 'blank' && (kind !== 'level' || !shares[shares.length - 1]))
  const values = new Float64Array(shares.length)
  let [mean, mass, meanSquare] = [0, 0, 0]
  for (let cell = 0; cell < cells; cell++) {
    values[cell] = valueAt(cell)
    mean += shares[cell] * values[cell]
    mass += shares[cell]
  }
  for (let cell = 0; cell < cells; cell++) {
    values[cell] -= mean / mass
    meanSquare += shares[cell] * values[cell] ** 2
  }
  return { kind, frequency, values, meanSquare }
}

function standardised(wave: Wave): Wave {
  return { ...wave, values: wave.values.map((value) => value / Math.sqrt(wave.meanSquare)), meanSquare: 1 }
}

export function stepOf(grid: Grid): Wave {
  return standardised(waveOf(grid, 'step', (cell) => cell))
}

/**
 * A category has an indicator for each level. A number has a straight line, which levels off at its fences; the same
 * without fences; and cosines over its knots, which are the principal components of a random walk.
 */
export function wavesOf(input: Input, grid: Grid): Wave[] {
  const { points, shares } = grid
  const last = points.length - 1
  const indicator = (kind: Wave['kind'], own: number): Wave => waveOf(grid, kind, (cell) => Number(cell === own))
  if (grid.isCategory) {
    if (input.distinct.length === 2) return [{ ...standardised(indicator('level', 0)), kind: 'line' }]
    return range(0, points.length).map((cell) => indicator('level', cell))
  }
  const waves = shares[last + 1] ? [indicator('blank', last + 1)] : []
  if (!last) return waves
  const line = (kind: Wave['kind'], low: number, high: number): Wave =>
    standardised(waveOf(grid, kind, (cell) => (Math.min(Math.max(points[cell], low), high) - low) / (high - low)))
  const [low, high] = fencesOf(input)
  waves.push(line('line', low, high))
  if (last === 1) return waves
  if (low > points[0] || high < points[last]) waves.push(line('tails', points[0], points[last]))
  for (let frequency = 1; frequency <= last; frequency++) {
    const cosine = (cell: number): number => Math.SQRT2 * Math.cos((Math.PI * frequency * (cell + 0.5)) / (last + 1))
    waves.push(waveOf(grid, 'cosine', cosine, frequency))
  }
  return waves
}
