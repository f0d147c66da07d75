import type { Training } from '../matrix/training'
import { matrix, scoped, zeros, type Matrix } from '../compute/workspace'
import { risingValuesFor, type LinearModel, type Series } from './model'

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
function countsOn({ products, scaling }: Training, { values }: Series): number[] {
  return values.map((count) => Math.min(count, products.size, scaling.rows - 1))
}

/**
 * All that is shared by the models that grow a component or a step at a time. The default grid always goes up to
 * `planned`. `solve` fills a row of zeroed coefficients for each of the rising counts, which are at least 1.
 */
export function counted(
  parameter: string,
  planned: number,
  solve: (training: Training, counts: number[], coefficients: Matrix) => void,
): Omit<LinearModel, 'name' | 'cost'> {
  return {
    kind: 'linear',
    takes: { amounts: true, yesNo: false },
    parameters: [{ name: parameter, min: 1, max: null, whole: true, defaults: null }],
    series(grid, { rows, terms }) {
      const values = risingValuesFor(grid, parameter, countsUpTo(Math.min(terms, rows - 1)))
      const always = grid[parameter]?.length ? values : values.filter((count) => count <= planned)
      return [{ fixed: {}, parameter, values, planned: always.length }]
    },
    absolute: countsOn,
    fit(training, series) {
      const { size } = training.products
      const coefficients = matrix(series.values.length, size, zeros)
      if (size) scoped(() => solve(training, countsOn(training, series), coefficients))
      return { coefficients, converged: true }
    },
  }
}
