import { range } from '../compute/arrays'
import { addProducts, factorise } from '../compute/kernels'
import { holdsWords, type Table } from '../compute/table'
import { matrix, rowOf, scoped, zeros, type Matrix } from '../compute/workspace'
import { placesOf, type Layout } from '../matrix/layout'

/** A column with less than this share of its squares left is a formula of those before it. */
const NOTHING_LEFT = 1e-11

function widthOf(table: Table, column: number): number {
  return holdsWords(table.columns[column]) ? table.levels(column).length : 1
}

/** Where a chunk's rows have all the columns: ones, each number less its mean or each level as 0/1, and the target. */
export function completeRows(table: Table, layout: Layout, columns: number[], chunk: number): Matrix {
  const [from, to] = placesOf(layout, chunk, 0, layout.blocks)
  const values = from < to ? columns.map((column) => table.read(column, chunk)) : []
  const places = new Int32Array(to - from)
  let count = 0
  for (let place = from; place < to; place++) {
    let all = 0
    for (const own of values) all += own[layout.offsets[place]]
    if (!Number.isNaN(all)) places[count++] = place
  }
  const panel = matrix(
    columns.reduce((size, column) => size + widthOf(table, column), 2),
    count,
    zeros,
  )
  const { data, stride } = panel
  let term = 1
  values.forEach((own, j) => {
    const column = table.columns[columns[j]]
    const [isWords, mean] = [holdsWords(column), column.mean ?? 0]
    for (let i = 0; i < count; i++) {
      const value = own[layout.offsets[places[i]]]
      if (isWords) data[(term + value) * stride + i] = 1
      else data[term * stride + i] = value - mean
    }
    term += widthOf(table, columns[j])
  })
  rowOf(panel, 0).fill(1)
  // Any of the target's own values is near enough to its mean that nothing cancels.
  for (let i = 0; i < count; i++) data[term * stride + i] = layout.targets[places[i]] - layout.targets[0]
  return panel
}

/** The Cholesky factor of those terms' products, once each is divided by its `norm`. It lives in the workspace. */
export function factorOf(
  table: Table,
  layout: Layout,
  columns: number[],
): { factor: Matrix; norms: number[]; rows: number } {
  const size = columns.reduce((total, column) => total + widthOf(table, column), 2)
  const factor = matrix(size, size, zeros)
  for (let chunk = 0; chunk < table.chunkSizes.length; chunk++)
    scoped(() => {
      const panel = completeRows(table, layout, columns, chunk)
      if (panel.columns) addProducts(factor, panel, panel)
    })
  const { data, stride } = factor
  const rows = data[0]
  const norms = range(0, size).map((i) => Math.sqrt(data[i * stride + i]) || 1)
  for (let i = 0; i < size; i++) for (let j = 0; j <= i; j++) data[i * stride + j] /= norms[i] * norms[j]
  factorise(factor, size, NOTHING_LEFT, Infinity)
  return { factor, norms, rows }
}

/** 1 − R² of the target on some columns, over the rows that have them all, and the degrees of freedom that are left. */
export function unexplainedBy(table: Table, layout: Layout, columns: number[]): { share: number; freedom: number } {
  return scoped(() => {
    const { factor, rows } = factorOf(table, layout, columns)
    const last = factor.rows - 1
    const target = rowOf(factor, last)
    const variance = 1 - target[0] ** 2
    const used = range(0, last).filter((j) => Number.isFinite(rowOf(factor, j)[j])).length
    const left = Number.isFinite(target[last]) ? target[last] ** 2 : 0
    return { share: variance > NOTHING_LEFT && rows ? left / variance : 1, freedom: rows - used }
  })
}

/** The partial correlation of each number column with the target. Null where the controls leave nothing of either. */
export function partials(
  table: Table,
  { layout, controls }: { layout: Layout; controls: number[] },
  columns: number[],
): { partial: number | null; rows: number; freedom: number }[] {
  return columns.map((column) =>
    scoped(() => {
      const { factor, rows } = factorOf(table, layout, [...controls, column])
      const [x, y] = [factor.rows - 2, factor.rows - 1]
      const pivot = (j: number): number => rowOf(factor, j)[j]
      const [shared, own] = [rowOf(factor, y)[x], Number.isFinite(pivot(y)) ? pivot(y) : 0]
      const freedom = rows - range(0, y).filter((j) => Number.isFinite(pivot(j))).length
      const exists = freedom > 0 && Number.isFinite(pivot(x)) && shared ** 2 + own ** 2 > NOTHING_LEFT
      return { partial: exists ? shared / Math.hypot(shared, own) : null, rows, freedom }
    }),
  )
}
