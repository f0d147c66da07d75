import { range, spans } from '../compute/arrays'
import type { Executor, Phase } from '../compute/executor'
import { addProducts, gatherCentred } from '../compute/kernels'
import type { Table } from '../compute/table'
import { copyOfIntegers, floats, matrix, part, rowOf, scoped, zeros } from '../compute/workspace'
import { placesOf, type Layout } from '../matrix/layout'
import { weigh } from '../matrix/panels'

const MOST_LANES = 16
const LANE_BYTES = 32 << 20

interface PairingJob {
  layout: Layout
  columns: number[]
  /** For each column, which of the "present" vectors is its own: 0, all ones, if it has no blanks. */
  presence: number[]
}

/** Pearson's r between two columns, given by position, on the `n` rows where both are present. NaN if there is none. */
export type Between = (a: number, b: number, blocks?: readonly number[]) => { r: number; n: number }

/** Each block's sums over some chunks: `products` among [columns, present vectors], `squares` of columns by present vector. */
export function sumPairs(
  table: Table,
  { layout, columns, presence }: PairingJob,
  chunks: [number, number],
): { products: Float64Array; squares: Float64Array; strides: [number, number] }[] {
  const [size, presences] = [columns.length, Math.max(0, ...presence) + 1]
  const sums = range(0, layout.blocks).map(() => ({
    products: matrix(size + presences, size + presences, zeros),
    squares: matrix(size, presences, zeros),
  }))
  for (const chunk of range(...chunks))
    scoped(() => {
      const [first, last] = placesOf(layout, chunk, 0, layout.blocks)
      if (first === last) return
      const offsets = copyOfIntegers(layout.offsets.subarray(first, last))
      const values = floats(table.chunkSizes[chunk])
      const panel = matrix(size + presences, offsets.length)
      rowOf(panel, size).fill(1)
      columns.forEach((column, j) => {
        values.set(table.read(column, chunk))
        gatherCentred(panel.data, j * panel.stride, values, offsets, table.columns[column].mean ?? 0, 1)
        const present = rowOf(panel, size + presence[j])
        if (presence[j]) for (let i = 0; i < offsets.length; i++) present[i] = Number.isNaN(values[offsets[i]]) ? 0 : 1
      })
      if (layout.weights) weigh(panel, layout.weights.subarray(first, last))
      const parts = sums.map((_, block) => {
        const [from, to] = placesOf(layout, chunk, block)
        return part(panel, 0, panel.rows, from - first, to - from)
      })
      parts.forEach((own, block) => addProducts(sums[block].products, own, own))
      const { data } = panel
      for (let i = 0; i < size * panel.stride; i++) data[i] *= data[i]
      // The squares now carry the whole weight.
      for (let i = size * panel.stride; layout.weights && i < data.length; i++) data[i] = Math.sign(data[i])
      parts.forEach((own, block) => addProducts(sums[block].squares, part(own, 0, size), part(own, size, presences)))
    })
  return sums.map(({ products, squares }) => ({
    products: products.data.slice(),
    squares: squares.data.slice(),
    strides: [products.stride, squares.stride],
  }))
}

/** One pass over some number columns, from which their correlations on any blocks follow. */
export async function correlationsBetween(
  executor: Executor,
  layout: Layout,
  columns: number[],
  phase: Phase,
): Promise<Between> {
  const { table } = executor
  let gappy = 0
  const presence = columns.map((column) => (table.columns[column].missing ? ++gappy : 0))
  const bytes = 8 * layout.blocks * (columns.length + gappy + 1) ** 2
  const lanes = spans(table.chunkSizes.length, Math.min(MOST_LANES, LANE_BYTES / bytes))
  const [sums, ...others] = await executor.map(sumPairs, { layout, columns, presence }, lanes, phase)
  for (const lane of others)
    lane.forEach(({ products, squares }, block) => {
      for (let i = 0; i < products.length; i++) sums[block].products[i] += products[i]
      for (let i = 0; i < squares.length; i++) sums[block].squares[i] += squares[i]
    })
  const [productStride, squareStride] = sums[0].strides
  const all = range(0, layout.blocks)
  return (a, b, blocks = all) => {
    const [withA, withB] = [columns.length + presence[a], columns.length + presence[b]]
    let [n, sumA, sumB, rawA, rawB, both] = [0, 0, 0, 0, 0, 0]
    for (const block of blocks) {
      const { products, squares } = sums[block]
      n += products[Math.max(withA, withB) * productStride + Math.min(withA, withB)]
      both += products[Math.max(a, b) * productStride + Math.min(a, b)]
      sumA += products[withB * productStride + a]
      sumB += products[withA * productStride + b]
      rawA += squares[a * squareStride + presence[b]]
      rawB += squares[b * squareStride + presence[a]]
    }
    const r = (both - (sumA * sumB) / n) / (spread(rawA, sumA, n) * spread(rawB, sumB, n))
    return { r: Math.max(-1, Math.min(1, r)), n }
  }
}

function spread(squares: number, sum: number, n: number): number {
  const centred = squares - sum ** 2 / n
  return centred > 1e-12 * squares ? Math.sqrt(centred) : NaN
}
