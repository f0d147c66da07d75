import { largestSize } from '../compute/arrays'
import type { Table } from '../compute/table'
import { floats, scoped } from '../compute/workspace'
import type { Design } from '../matrix/design'
import { asLeastSquares, leastSquaresOn, type LeastSquaresTraining, type Problem } from '../matrix/training'
import { SMALLEST_RIDGE } from '../solvers/lanczos'
import { solverFor } from '../solvers/penalised'

const STRIDE = 0.9
const PATH_END = 1e-5

/**
 * The first `count` features that the Lasso lets in as its penalty falls; of two that come together, the larger first.
 * A yes/no target counts as 0 and 1.
 */
export function entryOrder(design: Design, { products, scaling }: LeastSquaresTraining, count: number): number[] {
  return scoped(() => {
    const [solver, coefficients] = [solverFor(products), floats(products.size)]
    const top = largestSize(products.correlations)
    const order = new Set<number>()
    for (let penalty = top * STRIDE; order.size < count && penalty > top * PATH_END; penalty *= STRIDE) {
      solver.solve(penalty, SMALLEST_RIDGE, 'tuning')
      solver.writeTo(coefficients.fill(0))
      const active: number[] = []
      for (let j = 0; j < products.size; j++) if (coefficients[j]) active.push(j)
      active.sort((a, b) => Math.abs(coefficients[b]) - Math.abs(coefficients[a]))
      for (const position of active) order.add(design.featureOfTerm[scaling.terms[position]])
    }
    return [...order].slice(0, count)
  })
}

export function firstEntrants(table: Table, problem: Problem, blocks: number[]): number[] {
  return entryOrder(
    problem.design,
    leastSquaresOn(table, { ...asLeastSquares(problem), top: null }, blocks),
    problem.top ?? Infinity,
  )
}
