// What the models that remember their training rows share.
import { addProducts, dot } from '../linalg/kernels'
import { floats, matrix, part, rowOf, scoped, type Matrix } from '../linalg/workspace'

/** The most values that a stored model remembers: 4 MB. */
const STORED_VALUES = 500_000
/** However wide the table, a model may learn from this many rows. */
const ALWAYS_ROWS = 200
const BATCH = 48

export function rowsThatFit(most: number, terms: number): number {
  return Math.max(ALWAYS_ROWS, Math.min(most, Math.floor(STORED_VALUES / terms)))
}

/** Some rows, one after another, outside the workspace. */
export function pack(rows: Matrix, picks = [...Array(rows.count).keys()]): Float64Array {
  const packed = new Float64Array(picks.length * rows.length)
  picks.forEach((pick, i) => packed.set(rowOf(rows, pick), i * rows.length))
  return packed
}

export function unpack(packed: Float64Array, count: number, length: number): Matrix {
  const rows = matrix(count, length)
  for (let i = 0; i < count; i++) rows.data.set(packed.subarray(i * length, (i + 1) * length), i * rows.stride)
  return rows
}

/** Gives each point's nearness to every known one: −d²/2 for a distance d, but for a constant `own` to be added. */
export function visitNearness(
  points: Matrix,
  known: Matrix,
  visit: (point: number, nearness: Float64Array, own: number) => void,
): void {
  const ownOf = (row: Float64Array): number => -dot(row, row) / 2
  scoped(() => {
    const [batch, start] = [matrix(BATCH, known.count), floats(known.count)]
    for (let i = 0; i < known.count; i++) start[i] = ownOf(rowOf(known, i))
    for (let from = 0; from < points.count; from += BATCH) {
      const count = Math.min(BATCH, points.count - from)
      for (let i = 0; i < count; i++) rowOf(batch, i).set(start)
      addProducts(batch, part(points, from, count), known)
      for (let i = 0; i < count; i++) visit(from + i, rowOf(batch, i), ownOf(rowOf(points, from + i)))
    }
  })
}
