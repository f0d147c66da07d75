import { range, sum } from '../compute/arrays'
import { addProducts, factorise } from '../compute/kernels'
import { holdsWords, type Table } from '../compute/table'
import { matrix, rowOf, scoped, zeros, type Matrix } from '../compute/workspace'
import { placesOf, type Layout } from '../matrix/layout'
import { weigh } from '../matrix/panels'

/** A column with less than this share of its squares left is a formula of those before it. */
const NOTHING_LEFT = 1e-11

function widthOf(table: Table, column: number): number {
  return holdsWords(table.columns[column]) ? table.levels(column).length : 1
}

/**
 * The category with most levels gets no terms: centring within its groups regresses it out, at no cost by level.
 * Without a category, all rows are one group. `size` counts the other columns' terms, and the target.
 */
function splitOff(table: Table, columns: number[]): { grouping?: number; others: number[]; size: number } {
  const [grouping] = columns
    .filter((column) => holdsWords(table.columns[column]))
    .sort((a, b) => widthOf(table, b) - widthOf(table, a))
  const others = columns.filter((column) => column !== grouping)
  return { grouping, others, size: 1 + sum(others.map((column) => widthOf(table, column))) }
}

/** Where a chunk's rows have all the columns: each number less its mean or each level as 0/1, and the target. */
export function completeRows(
  table: Table,
  layout: Layout,
  columns: number[],
  chunk: number,
): { panel: Matrix; groups: Int32Array; weights: Float64Array | null } {
  const { grouping, others, size } = splitOff(table, columns)
  const { offsets, targets, weights } = layout
  const [from, to] = placesOf(layout, chunk, 0, layout.blocks)
  const values = from < to ? others.map((column) => table.read(column, chunk)) : []
  const codes = from < to && grouping !== undefined ? table.read(grouping, chunk) : null
  const [places, groups] = [new Int32Array(to - from), new Int32Array(to - from)]
  let count = 0
  for (let place = from; place < to; place++) {
    let all = (groups[count] = codes ? codes[offsets[place]] : 0)
    for (const own of values) all += own[offsets[place]]
    if (!Number.isNaN(all)) places[count++] = place
  }
  const panel = matrix(size, count, zeros)
  const { data, stride } = panel
  let term = 0
  values.forEach((own, j) => {
    const column = table.columns[others[j]]
    const [isWords, mean] = [holdsWords(column), column.mean ?? 0]
    for (let i = 0; i < count; i++) {
      const value = own[offsets[places[i]]]
      if (isWords) data[(term + value) * stride + i] = 1
      else data[term * stride + i] = value - mean
    }
    term += widthOf(table, others[j])
  })
  // Any of the target's own values is near enough to its mean that nothing cancels.
  for (let i = 0; i < count; i++) data[term * stride + i] = targets[places[i]] - targets[0]
  return { panel, groups, weights: weights && new Float64Array(count).map((_, i) => weights[places[i]]) }
}

/** It lives in the workspace. */
interface Factored {
  /** Cholesky's factor of the terms' products within groups, once each term is divided by its `norm`. */
  factor: Matrix
  norms: number[]
  /** Of each term, in each group. */
  means: Matrix
  /** The target's squares about its mean, on the factor's scale. */
  variance: number
  rows: number
  /** Kish's. */
  effectiveRows: number
  /** The rows, less one for each group and for each term that counts before the target. */
  freedom: number
}

export function factorOf(table: Table, layout: Layout, columns: number[]): Factored {
  const { grouping, size } = splitOff(table, columns)
  const groupWeights = new Float64Array(grouping === undefined ? 1 : widthOf(table, grouping))
  const [factor, sums] = [matrix(size, size, zeros), matrix(size, groupWeights.length, zeros)]
  let [rows, squaredWeight] = [0, 0]
  for (let chunk = 0; chunk < table.chunkSizes.length; chunk++)
    scoped(() => {
      const { panel, groups, weights } = completeRows(table, layout, columns, chunk)
      if (!panel.columns) return
      rows += panel.columns
      for (let i = 0; i < panel.columns; i++) {
        const weight = weights ? weights[i] : 1
        groupWeights[groups[i]] += weight
        squaredWeight += weight * weight
      }
      for (let j = 0; j < size; j++) {
        const [own, totals] = [rowOf(panel, j), rowOf(sums, j)]
        for (let i = 0; i < own.length; i++) totals[groups[i]] += weights ? weights[i] * own[i] : own[i]
      }
      if (weights) weigh(panel, weights)
      addProducts(factor, panel, panel)
    })
  const { data, stride } = factor
  const [last, weight] = [size - 1, sum(groupWeights)]
  const norms = range(0, size).map((i) => Math.sqrt(data[i * stride + i]) || 1)
  const variance = (data[last * stride + last] - sum(rowOf(sums, last)) ** 2 / weight) / norms[last] ** 2
  const [means, between] = [matrix(size, groupWeights.length), matrix(size, size, zeros)]
  for (let j = 0; j < size; j++) rowOf(means, j).set(rowOf(sums, j).map((total, g) => total / groupWeights[g] || 0))
  addProducts(between, sums, means)
  for (let i = 0; i < size; i++)
    for (let j = 0; j <= i; j++)
      data[i * stride + j] = (data[i * stride + j] - between.data[i * stride + j]) / (norms[i] * norms[j])
  factorise(factor, size, NOTHING_LEFT, Infinity)
  const used = groupWeights.filter(Boolean).length + range(0, last).filter((j) => pivotOf(factor, j)).length
  return { factor, norms, means, variance, rows, effectiveRows: weight ** 2 / squaredWeight || 0, freedom: rows - used }
}

/** 0 for a term of which those before it leave nothing. */
function pivotOf(factor: Matrix, term: number): number {
  const pivot = rowOf(factor, term)[term]
  return Number.isFinite(pivot) ? pivot : 0
}

/** 1 − R² of the target on some columns, over the rows that have them all, and the degrees of freedom that are left. */
export function unexplainedBy(table: Table, layout: Layout, columns: number[]): { share: number; freedom: number } {
  return scoped(() => {
    const { factor, variance, freedom } = factorOf(table, layout, columns)
    return { share: variance > NOTHING_LEFT ? pivotOf(factor, factor.rows - 1) ** 2 / variance : 1, freedom }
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
      const { factor, rows, effectiveRows, freedom } = factorOf(table, layout, [...controls, column])
      const [x, y] = [factor.rows - 2, factor.rows - 1]
      const [shared, own] = [rowOf(factor, y)[x], pivotOf(factor, y)]
      const exists = freedom > 0 && pivotOf(factor, x) > 0 && shared ** 2 + own ** 2 > NOTHING_LEFT
      const partial = exists ? shared / Math.hypot(shared, own) : null
      return { partial, rows, freedom: rows && (freedom * effectiveRows) / rows }
    }),
  )
}
