// What the models that remember their training rows share.
import { addProducts, addRows, copy, dot } from '../compute/kernels'
import {
  copyOfIntegers,
  floats,
  matrix,
  part,
  rowOf,
  scoped,
  transpose,
  type Matrix,
  type Vector,
} from '../compute/workspace'
import type { PointLearner } from './point-model'
import type { State } from './state'

/** The most values that a stored model remembers: 4 MB. */
const STORED_VALUES = 500_000
/** However wide the table, a model may learn from this many rows. */
const ALWAYS_ROWS = 200
const BATCH = 48

export function rowsThatFit(most: number, terms: number): number {
  return Math.max(ALWAYS_ROWS, Math.min(most, Math.floor(STORED_VALUES / terms)))
}

/** Some rows, one after another, outside the workspace. */
export function pack(rows: Matrix, picks = [...Array(rows.rows).keys()]): Float64Array {
  const packed = new Float64Array(picks.length * rows.columns)
  picks.forEach((pick, i) => packed.set(rowOf(rows, pick), i * rows.columns))
  return packed
}

export function unpack(packed: Float64Array, count: number, length: number): Matrix {
  const rows = matrix(count, length)
  for (let i = 0; i < count; i++) rows.data.set(packed.subarray(i * length, (i + 1) * length), i * rows.stride)
  return rows
}

function ownOf(row: Vector): number {
  return -dot(row, row) / 2
}

/** Gives each point's nearness to every known one: −d²/2 for a distance d, but for a constant `own` to be added. */
function visitNearness(
  points: Matrix,
  known: Matrix,
  visit: (point: number, nearness: Vector, own: number) => void,
): void {
  scoped(() => {
    const [batch, start] = [matrix(BATCH, known.rows), floats(known.rows)]
    for (let i = 0; i < known.rows; i++) start[i] = ownOf(rowOf(known, i))
    for (let from = 0; from < points.rows; from += BATCH) {
      const count = Math.min(BATCH, points.rows - from)
      for (let i = 0; i < count; i++) copy(rowOf(batch, i), start)
      addProducts(batch, part(points, from, count), known)
      for (let i = 0; i < count; i++) visit(from + i, rowOf(batch, i), ownOf(rowOf(points, from + i)))
    }
  })
}

/** The rows that some states remember, and each state's answer for a point. `answer` may overwrite `nearness`. */
export interface Memory {
  known: Matrix
  answer(nearness: Vector, own: number): number[]
}

/** How a model predicts, if all that it asks of a point is its nearness to the rows that it remembers. */
export function byNearness(
  recall: (states: State[], inputs: number) => Memory,
): Pick<PointLearner, 'predict' | 'predictorNear'> {
  return {
    predict(states, points) {
      const { known, answer } = recall(states, points.columns)
      const predictions = states.map(() => new Float64Array(points.rows))
      visitNearness(points, known, (point, nearness, own) =>
        answer(nearness, own).forEach((value, state) => (predictions[state][point] = value)),
      )
      return predictions
    },

    // Nearness is a sum over the inputs, so only those that changed are gone through again.
    predictorNear(state, points) {
      const { known, answer } = recall([state], points.columns)
      const [before, originals] = [matrix(points.rows, known.rows), pack(points)]
      visitNearness(points, known, (point, nearness) => copy(rowOf(before, point), nearness))
      const [byInput, nearness] = [transpose(known), floats(known.rows)]
      return (changed, positions) => {
        const [picks, moves] = [copyOfIntegers(positions), floats(positions.length)]
        return Float64Array.from({ length: points.rows }, (_, point) => {
          const row = rowOf(changed, point)
          positions.forEach((j, i) => (moves[i] = row[j] - originals[point * points.columns + j]))
          addRows(copy(nearness, rowOf(before, point)), byInput, moves, 1, moves.length, picks)
          return answer(nearness, ownOf(row))[0]
        })
      }
    },
  }
}
