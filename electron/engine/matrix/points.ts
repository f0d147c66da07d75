import { sum } from '../compute/arrays'
import { part, rowOf, transpose, type Matrix, type Vector } from '../compute/workspace'
import type { Observed } from '../families/family'
import type { WeightedPanel } from './panels'

/**
 * Standardised rows and their response, which is standardised too for a quadratic family. Here each row of `points` is
 * a row of the table. The weights average 1.
 */
export interface Points extends Observed<Vector> {
  points: Matrix
}

export function pointsOf({ panel, weights }: WeightedPanel): Points {
  const size = panel.rows - 1
  const mean = weights ? sum(weights) / weights.length : 1
  weights?.forEach((weight, i) => (weights[i] = weight / mean))
  return { points: transpose(part(panel, 0, size)), target: rowOf(panel, size), weights }
}
