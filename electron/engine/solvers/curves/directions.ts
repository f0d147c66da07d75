// Holds some curves to rising or falling: the nearest coefficients, in the posterior's metric, that obey.
import { addProducts, addRowDots, addRows, addScaled, solveLowerRows, solveUpper } from '../../compute/kernels'
import { copyOf, matrix, rowOf, zeros } from '../../compute/workspace'
import type { Posterior } from './posterior'
import { indicesOf, mergedAxes, termTables } from './summary'
import { rescore, type System } from './system'

/** Multiply-adds for the search. */
const BUDGET = 1e8
const MOST_SWEEPS = 20_000

/** For each span between two knots, how much each active term moves the curve in the wanted direction. */
function movesOf({ members }: System, { active }: Posterior, column: number, direction: number): Float64Array[] {
  const own = members.filter(({ grids }) => grids.length === 1 && grids[0].column === column && !grids[0].isCategory)
  if (!own.length) return []
  const [axes, places] = [mergedAxes(own), indicesOf(own).map((term) => active.indexOf(term))]
  const tables = termTables(own, axes)
  return [...axes[0].points.subarray(1).keys()].map((knot) => {
    const moves = new Float64Array(active.length)
    places.forEach((place, i) => {
      if (place >= 0) moves[place] = direction * (rowOf(tables, i)[knot + 1] - rowOf(tables, i)[knot])
    })
    return moves
  })
}

/** Hildreth's method: coordinate ascent on the constraints' multipliers. */
export function holdDirections(system: System, posterior: Posterior, directions: ReadonlyMap<number, number>): void {
  const { active, factor } = posterior
  const spans = [...directions].flatMap(([column, direction]) => movesOf(system, posterior, column, direction))
  const [moves, slacks, multipliers] = [matrix(spans.length, active.length), zeros(spans.length), zeros(spans.length)]
  spans.forEach((span, i) => rowOf(moves, i).set(span))
  addRowDots(slacks, moves, copyOf(active.map((term) => system.coefficients[term])), 1)
  solveLowerRows(factor, moves)
  const coupling = matrix(spans.length, spans.length, zeros)
  addProducts(coupling, moves, { ...moves })
  const rows = spans.map((_, i) => rowOf(coupling, i))
  for (let sweep = 0, gain = Infinity; sweep < Math.min(MOST_SWEEPS, BUDGET / spans.length ** 2); sweep++) {
    if (gain < 1e-12 * system.dispersion) break
    gain = 0
    rows.forEach((row, i) => {
      const step = row[i] > 0 ? Math.max(-multipliers[i], -slacks[i] / row[i]) : 0
      if (!step) return
      multipliers[i] += step
      addScaled(slacks, row, step)
      gain += step * step * row[i]
    })
  }
  const change = zeros(active.length)
  addRows(change, moves, multipliers, 1)
  solveUpper(factor, active.length, change)
  active.forEach((term, i) => (system.coefficients[term] += change[i]))
  rescore(system)
}
