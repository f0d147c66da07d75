import { matrix, scoped, zeros, type Matrix } from '../compute/workspace'
import type { Scaling } from '../matrix/scaling'
import type { LeastSquaresTraining } from '../matrix/training'
import type { LinearLearner } from './linear-model'
import { risingValuesFor, type Series } from './model'

/** A default grid has every count up to here, and then strides that grow with it. */
const EVERY_COUNT = 50
const STRIDE = 1.06

function countsUpTo(most: number): number[] {
  const counts: number[] = []
  for (let count = 1; count < most; count = count < EVERY_COUNT ? count + 1 : Math.round(count * STRIDE))
    counts.push(count)
  return [...counts, Math.max(1, most)]
}

/** A count beyond what a training set allows means all that it allows. */
function countsOn({ scaling }: { scaling: Scaling }, { values }: Series): number[] {
  return values.map((count) => Math.min(count, scaling.terms.length, scaling.rows - 1))
}

/**
 * All that is shared by the models that grow a component or a step at a time. The default grid always goes up to
 * `planned`. `solve` fills a row of zeroed coefficients for each of the rising counts, which are at least 1.
 */
export function counted(
  parameter: string,
  planned: number,
  solve: (training: LeastSquaresTraining, counts: number[], coefficients: Matrix) => void,
): Omit<LinearLearner, 'name' | 'cost'> {
  return {
    parameters: [{ name: parameter, min: 1, max: null, whole: true, defaults: null }],
    series(grid, { rows, terms }) {
      const values = risingValuesFor(grid, parameter, countsUpTo(Math.min(terms, rows - 1)))
      const always = grid[parameter]?.length ? values : values.filter((count) => count <= planned)
      return [{ fixed: {}, parameter, values, planned: always.length }]
    },
    absolute: countsOn,
    leastSquares(training, series) {
      const { size } = training.products
      const coefficients = matrix(series.values.length, size, zeros)
      if (size) scoped(() => solve(training, countsOn(training, series), coefficients))
      return { coefficients, converged: true }
    },
  }
}
