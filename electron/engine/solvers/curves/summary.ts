// Turns a fit into its effects: the parts on the same columns become one table, with standard errors.
import { addProducts, addRows, dot } from '../../compute/kernels'
import { copyOf, matrix, rowOf, scoped, transpose, zeros, type Matrix } from '../../compute/workspace'
import type { Frame } from '../../matrix/frame'
import type { Wishes } from './plan'
import { withRareLevels, type RareLevels } from './rare-levels'
import { inverseRoot, posteriorOf, type Posterior } from './posterior'
import { cellCount, effectOn, interpolate, positionOn, type Axis, type CurveSum, type Effect } from './sum'
import { designEffectOf, type Member, type System } from './system'

/** An effect is dropped if its variance is below this share of what noise would give one free term. */
const NEGLIGIBLE = 0.1

/** Every knot or level that any of the members has. */
export function mergedAxes(members: Member[]): Axis[] {
  const grids = members.flatMap((member) => member.grids).sort((a, b) => a.column - b.column)
  return [...Map.groupBy(grids, ({ column }) => column)].map(([column, own]) => ({
    column,
    isCategory: own[0].isCategory,
    points: Float64Array.from(new Set(own.flatMap(({ points }) => [...points]))).sort(),
  }))
}

/** A row for each of the members' terms, with its value on each cell of the axes. */
export function termTables(members: Member[], axes: Axis[]): Matrix {
  const [height, width] = [cellCount(axes[0]), axes[1] ? cellCount(axes[1]) : 1]
  const tables = matrix(
    members.reduce((total, { terms }) => total + terms.length, 0),
    height * width,
  )
  let row = 0
  for (const { grids, terms } of members) {
    const sides = axes.map(({ column }) => grids.findIndex((grid) => grid.column === column))
    const positions = axes.map(({ points }, i) => [...points, NaN].map((point) => positionOn(grids[sides[i]], point)))
    for (const waves of terms) {
      const [first, second = [1]] = sides.map((side, i) =>
        positions[i].map((at) => interpolate(waves[side].values, at)),
      )
      let at = row++ * tables.stride
      for (const a of first) for (const b of second) tables.data[at++] = a * b
    }
  }
  return tables
}

export function indicesOf(members: Member[]): number[] {
  return members.flatMap(({ start, terms }) => terms.map((_, term) => start + term))
}

/** A term that was left at 0 is as unsure as its prior. */
function errorsOf(system: System, posterior: Posterior, root: Matrix, terms: number[], tables: Matrix): Float64Array {
  const places = terms.map((term) => posterior.active.indexOf(term))
  const own = matrix(terms.length, root.columns, zeros)
  places.forEach((place, i) => place >= 0 && rowOf(own, i).set(rowOf(root, place)))
  const covariance = matrix(terms.length, terms.length, zeros)
  addProducts(covariance, own, { ...own })
  places.forEach(
    (place, i) => place < 0 && (rowOf(covariance, i)[i] = posterior.variances[terms[i]] / system.dispersion),
  )
  const [cells, spread] = [transpose(tables), matrix(tables.columns, terms.length, zeros)]
  addProducts(spread, cells, covariance)
  return new Float64Array(cells.rows).map((_, cell) =>
    Math.sqrt(system.dispersion * Math.max(0, dot(rowOf(spread, cell), rowOf(cells, cell)))),
  )
}

/** Takes away what the solver's tolerance left of a move in the wrong direction. The last cell is the blank's. */
function holdDirection(values: Float64Array, direction: number): void {
  for (let knot = 1; knot < values.length - 1; knot++)
    if (direction * (values[knot] - values[knot - 1]) < 0) values[knot] = values[knot - 1]
}

export function summarise(
  system: System,
  rare: RareLevels[],
  training: Frame,
  { directions, kept }: Wishes,
): Pick<CurveSum, 'intercept' | 'effects'> {
  const { rows, coefficients, observed } = system
  const posterior = posteriorOf(system)
  const root = inverseRoot(posterior)
  const tableOf = (members: Member[]): Omit<Effect, 'importance'> => {
    const [axes, terms] = [mergedAxes(members), indicesOf(members)]
    const tables = termTables(members, axes)
    const values = zeros(tables.columns)
    addRows(values, tables, copyOf(terms.map((term) => coefficients[term])), 1)
    const widening = Math.sqrt(designEffectOf(system, members[0]))
    const errors = errorsOf(system, posterior, root, terms, tables).map((error) => widening * error)
    const table = { axes, values: values.slice(), errors }
    if (axes.length > 1) return table
    if (!axes[0].isCategory) holdDirection(table.values, directions?.get(axes[0].column) ?? 0)
    const own = rare.find(({ input }) => input.column === axes[0].column)
    return own ? withRareLevels(table, own) : table
  }
  let intercept = system.origin + coefficients[0]
  const groups = Map.groupBy(system.members, ({ inputs }) => String(inputs.map(({ column }) => column).sort()))
  const effects = [...groups.values()].flatMap((members): Effect[] => {
    const table = scoped(() => tableOf(members))
    const shares = effectOn(table, training)
    let [mean, variance] = [0, 0]
    for (let row = 0; row < rows; row++) mean += ((observed.weights?.[row] ?? 1) * shares[row]) / rows
    for (let row = 0; row < rows; row++) variance += ((observed.weights?.[row] ?? 1) * (shares[row] - mean) ** 2) / rows
    intercept += mean
    const isKept = table.axes.length === 1 && kept?.has(table.axes[0].column)
    if (!isKept && variance * system.gram.data[0] < NEGLIGIBLE * system.dispersion) return []
    return [{ ...table, values: table.values.map((value) => value - mean), importance: Math.sqrt(variance) }]
  })
  return { intercept, effects: effects.sort((a, b) => b.importance - a.importance) }
}
