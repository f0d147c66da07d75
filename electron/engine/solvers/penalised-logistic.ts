// Minimises the mean log loss + l1·|b|₁ + (l2/2)·|b|² along a falling path, by proximal Newton steps: each solves a
// penalised least-squares problem. It stops when the step that the exact gradient calls for would gain next to nothing.
import { range } from '../compute/arrays'
import { distance } from '../compute/elementwise'
import { addScaled, copy, dot } from '../compute/kernels'
import {
  clear,
  copyOfIntegers,
  floats,
  matrix,
  rowOf,
  scoped,
  transpose,
  zeros,
  type Vector,
} from '../compute/workspace'
import type { Products } from '../matrix/products'
import type { Sample } from '../matrix/training'
import type { Solutions } from '../models/model'
import { ActiveSetSolver, SLACK } from './active-set'
import { approach } from './approach'
import { curvatureAt } from './curvature'
import { SMALLEST_RIDGE, solveByLanczos } from './lanczos'
import { LogisticPoint } from './logistic-point'
import { rowSpaceOf } from './row-space'

/** The decrement to stop at, as a share of the loss. It is twice the gap before the last step, which closes most of that. */
const SETTLED = { exact: 1e-14, tuning: 5e-5, passing: 1e-3 }
/** On fewer rows a given gap moves the held-out loss more, and could change the winner, so tuning's limit shrinks. */
const ROWS = { few: 800, many: 20_000 }
/** The curvature is worked out again when the weights have drifted this far, or the steps are this slow. */
const STALE = { drift: 0.15, steps: 4 }
const MOST_STEPS = 200

/** Ridge's step from `from`, to a few digits: the next step mends the rest. */
function ridgeStep(products: Products, rows: number, from: Vector, l2: number, out: Vector): void {
  scoped(() => {
    const pull = floats(products.size)
    products.gradient(copyOfIntegers(range(0, products.size)), from, products.size, 0, pull)
    addScaled(pull, from, -l2)
    const gap = (1e-4 * dot(pull, pull)) / (2 * Math.min(l2, 1))
    out.set(from)
    addScaled(out, solveByLanczos({ ...products, correlations: pull }, rows, [l2], gap).coefficients.data, 1)
  })
}

/** `top` is the smallest l1 that zeroes every coefficient. */
export function solvePenalisedLogistic(
  sample: Sample,
  top: number,
  penalties: number[],
  alpha: number,
  exact: boolean,
): Solutions {
  const size = sample.terms.rows
  const coefficients = matrix(penalties.length, size, zeros)
  return scoped(() => {
    if (alpha === 0 && size > sample.target.length) {
      const { points, expand } = rowSpaceOf(transpose(sample.terms), sample.terms)
      const solutions = solvePenalisedLogistic({ ...sample, terms: transpose(points) }, top, penalties, 0, exact)
      expand(solutions.coefficients, coefficients)
      return { ...solutions, coefficients }
    }
    const point = new LogisticPoint(sample)
    const curvature = curvatureAt(point, sample.terms)
    curvature.reweigh()
    curvature.recentre()
    const solver = new ActiveSetSolver(curvature.products)
    const [next, move, origin] = [floats(size), floats(size), zeros(size)]
    const tightening = Math.min(Math.max(sample.target.length, ROWS.few), ROWS.many) / ROWS.many
    const limits = { ...SETTLED, tuning: SETTLED.tuning * tightening }
    let nextIntercept = 0

    const solve = (penalty: number, precision: keyof typeof SETTLED): boolean => {
      const [l1, l2] = [penalty * alpha, Math.max(penalty * (1 - alpha), SMALLEST_RIDGE)]
      const penaltyOf = (b: Vector): number => l1 * distance(b, origin) + (l2 / 2) * dot(b, b)
      for (let step = 1; step <= MOST_STEPS; step++) {
        let solved = true
        if (alpha === 0) ridgeStep(curvature.products, sample.target.length, point.coefficients, l2, next)
        else {
          solved = solver.solve(l1, l2, SLACK[precision])
          solver.writeTo(clear(next))
        }
        addScaled(copy(move, next), point.coefficients, -1)
        const { square, shift } = curvature.measure(move)
        const decrement = square + l2 * dot(move, move) + point.interceptDecrement()
        nextIntercept = point.intercept + point.interceptStep - shift
        if (decrement < Math.max(limits[precision] * point.loss, SETTLED.exact)) return solved
        point.advance(next, penaltyOf, decrement)
        const isStale = point.drift() > STALE.drift || step % STALE.steps === 0
        if (isStale) {
          point.freezeWeights()
          curvature.reweigh()
        }
        curvature.recentre()
        if (alpha !== 0) solver.refresh(isStale, l2)
      }
      return false
    }

    const intercepts: number[] = []
    const converged = approach(alpha === 0 ? 0 : top / alpha, penalties, (penalty, index) => {
      const settled = solve(penalty, index === null ? 'passing' : exact ? 'exact' : 'tuning')
      if (index === null) return settled
      rowOf(coefficients, index).set(next)
      intercepts.push(nextIntercept)
      return settled
    })
    return { coefficients, intercepts, converged }
  })
}
