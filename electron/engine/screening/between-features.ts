import { range, spans } from '../arrays'
import { placesOf, type Layout } from '../design/layout'
import { chunkReader } from '../design/panels'
import { addProducts, gatherCentred } from '../linalg/kernels'
import { copyOfIntegers, matrix, part, rowOf, scoped, zeros } from '../linalg/workspace'
import type { Table } from '../table'
import type { Phase, Team } from '../team'

const LANES = 16

interface Context {
  layout: Layout
  columns: number[]
  /** For each column, which of the "present" vectors is its own: 0, all ones, if it has no blanks. */
  presence: number[]
}

/** Sums over some chunks: `products` among [columns, present vectors], `squares` of columns by present vector. */
export function sumPairs(
  table: Table,
  { layout, columns, presence }: Context,
  chunks: [number, number],
): { products: Float64Array[]; squares: Float64Array[] } {
  const [size, presences] = [columns.length, Math.max(0, ...presence) + 1]
  const products = matrix(size + presences, size + presences, zeros)
  const squares = matrix(size, presences, zeros)
  for (const chunk of range(...chunks))
    scoped(() => {
      const offsets = copyOfIntegers(layout.offsets.subarray(...placesOf(layout, chunk, 0, layout.blocks)))
      const read = chunkReader(table, chunk)
      const panel = matrix(size + presences, offsets.length)
      rowOf(panel, size).fill(1)
      columns.forEach((column, j) => {
        const values = read(column)
        gatherCentred(panel.data, j * panel.stride, values, offsets, table.columns[column].mean ?? 0, 1)
        const present = rowOf(panel, size + presence[j])
        if (presence[j]) for (let i = 0; i < offsets.length; i++) present[i] = Number.isNaN(values[offsets[i]]) ? 0 : 1
      })
      addProducts(products, panel, panel)
      const { data } = panel
      for (let i = 0; i < size * panel.stride; i++) data[i] *= data[i]
      addProducts(squares, part(panel, 0, size), part(panel, size, presences))
    })
  return {
    products: range(0, products.count).map((i) => rowOf(products, i).slice(0, i + 1)),
    squares: range(0, size).map((i) => rowOf(squares, i).slice()),
  }
}

/** Pearson's r between number columns, each pair on the rows where both are present; NaN where it does not exist. */
export async function correlationsBetween(
  team: Team,
  layout: Layout,
  columns: number[],
  phase: Phase,
): Promise<number[][]> {
  const { table } = team
  let gappy = 0
  const presence = columns.map((column) => (table.columns[column].missing ? ++gappy : 0))
  const lanes = await team.map('sumPairs', { layout, columns, presence }, spans(table.chunkSizes.length, LANES), phase)
  const product = (a: number, b: number): number =>
    lanes.reduce((total, { products }) => total + products[Math.max(a, b)][Math.min(a, b)], 0)
  const present = (j: number): number => columns.length + presence[j]
  /** Column a's sum and centred sum of squares, where b is present too. */
  const momentsBeside = (a: number, b: number, n: number): [sum: number, squares: number] => {
    const sum = product(a, present(b))
    const raw = lanes.reduce((total, { squares }) => total + squares[a][presence[b]], 0)
    const centred = raw - sum ** 2 / n
    return [sum, centred > 1e-12 * raw ? centred : NaN]
  }
  return columns.map((_, a) =>
    columns.map((_, b) => {
      const n = product(present(a), present(b))
      const [[sumA, squaresA], [sumB, squaresB]] = [momentsBeside(a, b, n), momentsBeside(b, a, n)]
      const r = (product(a, b) - (sumA * sumB) / n) / (Math.sqrt(squaresA) * Math.sqrt(squaresB))
      return Math.max(-1, Math.min(1, r))
    }),
  )
}
