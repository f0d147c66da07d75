// A first, rough look at every column or pair: do their slowest waves, or products of them, follow the residuals?
import { range, sum } from '../../compute/arrays'
import { multiply } from '../../compute/elementwise'
import { addProducts } from '../../compute/kernels'
import { floats, matrix, part, rowOf, scoped, zeros } from '../../compute/workspace'
import { gridOf, type Input } from './inputs'
import { pairGrid } from './parts'
import { interpolate } from './sum'
import type { System } from './system'
import { wavesOf, type Wave } from './waves'

const MOST_WAVES = 4
/** Multiply-adds for one look. */
const BUDGET = 4e8
const CHUNK = 512
const SIGNALS = [2, 10, 60]

export interface RankedPair {
  inputs: [Input, Input]
  /** About the log marginal likelihood that the pair would add. */
  gain: number
}

/** The log marginal likelihood that a term adds, from its squared z and its prior variance over its estimate's. */
const termGain = (square: number, signal: number): number =>
  ((square * signal) / (1 + signal) - Math.log(1 + signal)) / 2

function slowestWaves(input: Input, most: number): Wave[] {
  const grid = pairGrid(input)
  const waves = wavesOf(input, grid).filter(({ kind, frequency }) =>
    kind === 'cosine' ? frequency > 1 : kind !== 'tails',
  )
  if (grid.isCategory) return waves.sort((a, b) => b.meanSquare - a.meanSquare).slice(0, 2 * most - 1)
  return waves.slice(0, most + Number(waves[0].kind === 'blank' && most === 1))
}

/** How many waves can be set against each other on this many rows. */
export function wavesAfforded(rows: number): number {
  return Math.min(600, Math.floor(Math.sqrt(BUDGET / rows)))
}

export function rankPairs(system: System, inputs: Input[]): RankedPair[] {
  const { rows, residuals, curvatures, dispersion } = system
  const most = Math.max(1, Math.min(MOST_WAVES, Math.floor(wavesAfforded(rows) / inputs.length)))
  const waves = inputs.map((input) => slowestWaves(input, most))
  const starts = [0]
  for (const own of waves) starts.push(starts[starts.length - 1] + own.length)
  const count = starts[inputs.length]
  const damping = waves.flat().map(({ frequency }) => frequency ** 1.5)
  return scoped(() => {
    const [slopes, spreads] = [matrix(count, count, zeros), matrix(count, count, zeros)]
    const [plain, weighted, noise] = [matrix(count, CHUNK), matrix(count, CHUNK), floats(CHUNK)]
    for (let from = 0; from < rows; from += CHUNK) {
      const length = Math.min(CHUNK, rows - from)
      const [a, b] = [part(plain, 0, count, 0, length), part(weighted, 0, count, 0, length)]
      inputs.forEach((input, i) => {
        const { positions } = pairGrid(input)
        waves[i].forEach(({ values }, wave) => {
          const at = (starts[i] + wave) * a.stride
          for (let row = 0; row < length; row++) a.data[at + row] = interpolate(values, positions[from + row])
        })
      })
      for (let wave = 0; wave < count; wave++) multiply(rowOf(b, wave), rowOf(a, wave), residuals.subarray(from))
      // In bands, since only the lower triangle is read.
      for (let first = 0; first < count; first += 48) {
        const height = Math.min(48, count - first)
        addProducts(part(slopes, first, height), part(a, first, height), part(b, 0, first + height))
      }
      // Half of each row's noise is taken from its own residual, so that a few wild rows make no pair.
      for (let row = 0; row < length; row++)
        noise[row] = Math.sqrt((dispersion * curvatures[from + row] + residuals[from + row] ** 2) / 2)
      for (let wave = 0; wave < count; wave++) {
        const row = rowOf(a, wave)
        multiply(row, multiply(row, row, row), noise)
      }
      addProducts(spreads, a, a)
    }
    const gainOf = (i: number, j: number): number => {
      const gains = SIGNALS.map((signal) => {
        let gain = 0
        for (let a = 0; a < waves[i].length; a++)
          for (let b = 0; b < waves[j].length; b++) {
            const at = (starts[i] + a) * slopes.stride + starts[j] + b
            const own = signal / (damping[starts[i] + a] * damping[starts[j] + b])
            if (spreads.data[at] > 0) gain += termGain(slopes.data[at] ** 2 / spreads.data[at], own)
          }
        return gain
      })
      return Math.max(...gains)
    }
    return inputs.flatMap((input, i) =>
      range(0, i).map((j): RankedPair => ({ inputs: [inputs[j], input], gain: gainOf(i, j) })),
    )
  })
}

/** About the log marginal likelihood that a column's curve would add. */
export function columnGain({ residuals, curvatures, dispersion, rows }: System, input: Input): number {
  const grid = input.levels === null ? pairGrid(input) : gridOf(input, Infinity)
  const [slopes, masses] = [0, 1].map(() => new Float64Array(grid.shares.length))
  for (let row = 0; row < rows; row++) {
    const cell = Math.round(grid.positions[row])
    slopes[cell] += residuals[row]
    masses[cell] += (dispersion * curvatures[row] + residuals[row] ** 2) / 2
  }
  const terms = grid.isCategory
    ? range(0, grid.points.length).map((cell) => ({
        square: slopes[cell] ** 2 / masses[cell],
        scale: grid.shares[cell],
      }))
    : slowestWaves(input, MOST_WAVES).map(({ values, frequency }) => ({
        square:
          sum(values.map((value, cell) => value * slopes[cell])) ** 2 /
          sum(values.map((value, cell) => value ** 2 * masses[cell])),
        scale: frequency ** -1.5,
      }))
  return Math.max(
    ...SIGNALS.map((signal) => sum(terms.map(({ square, scale }) => termGain(square || 0, signal * scale)))),
  )
}
