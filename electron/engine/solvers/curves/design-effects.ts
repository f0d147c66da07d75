// Rows that come in groups, or as copies, say less than their number. Each group lies within one block of the
// validation, so the blocks then disagree more than independent rows would, and that measures by how much.
import { sum } from '../../compute/arrays'
import { gridOf, type Input } from './inputs'
import type { System } from './system'
import { wavesOf } from './waves'

const KNOTS = 16
/** A disagreement counts if it is this many standard deviations above chance. */
const CLEAR = 3.5

/** A chi-squared statistic. */
interface Disagreement {
  squares: number
  freedom: number
}

function disagreementOn(
  { residuals, rows }: System,
  input: Input,
  blocks: Int8Array,
  shares: Float64Array,
): Disagreement {
  const grid = gridOf(input, KNOTS)
  const cells = grid.shares.length
  const [slopes, masses] = [new Float64Array(cells * shares.length), new Float64Array(cells)]
  for (let row = 0; row < rows; row++) {
    const cell = Math.round(grid.positions[row])
    slopes[blocks[row] * cells + cell] += residuals[row]
    masses[cell] += residuals[row] ** 2
  }
  const found = { squares: 0, freedom: 0 }
  const waves = wavesOf(input, grid)
  for (const { values, kind } of waves) {
    // The cosines span the lines too.
    if (waves.length > 2 && (kind === 'line' || kind === 'tails')) continue
    const variance = sum(values.map((value, cell) => value ** 2 * masses[cell]))
    if (!variance) continue
    const byBlock = shares.map((_, block) => sum(values.map((value, cell) => value * slopes[block * cells + cell])))
    const total = sum(byBlock)
    shares.forEach((share, block) => {
      if (!share) return
      found.squares += (byBlock[block] - share * total) ** 2 / (share * variance)
      found.freedom += 1 - share
    })
  }
  return found
}

/** By Wilson and Hilferty's cube root. The waves overlap, so they count half. */
function ratioIfClear({ squares, freedom }: Disagreement): number {
  const variance = 4 / (9 * freedom)
  return freedom >= 1 && Math.cbrt(squares / freedom) > 1 - variance + CLEAR * Math.sqrt(variance)
    ? Math.max(1, squares / freedom)
    : 1
}

/** For each input, how many times noisier its effects are than if rows were independent. */
export function designEffects(system: System, inputs: Input[], blocks: Int8Array): Map<Input, number> {
  const shares = new Float64Array(1 + blocks.reduce((most, block) => Math.max(most, block), 0))
  for (const block of blocks) shares[block] += 1 / blocks.length
  if (shares.filter(Boolean).length < 2) return new Map()
  const found = inputs.map((input) => disagreementOn(system, input, blocks, shares))
  const ratios = found.map(ratioIfClear)
  // Columns that show nothing alone may do so together.
  const others = found.filter((_, i) => ratios[i] === 1)
  const usual = ratioIfClear({
    squares: sum(others.map(({ squares }) => squares)),
    freedom: sum(others.map(({ freedom }) => freedom)),
  })
  return new Map(inputs.map((input, i) => [input, Math.max(usual, ratios[i])]))
}
