// Minimises a family's mean loss + λ·[α·|b|₁ + (1 − α)/2·|b|²] along a falling path of λ.
import { range } from '../compute/arrays'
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
import { DesignMatrix } from '../matrix/design-matrix'
import type { Products } from '../matrix/products'
import { SparseGram } from '../matrix/sparse-gram'
import type { Likelihood } from '../matrix/training'
import { solveByLanczos } from './lanczos'
import { Newton } from './newton'
import { approach, solverFor, splitPenalty } from './penalised'
import { rowSpaceOf } from './row-space'
import type { PenalisedSolver, Precision, Solutions } from './solutions'

/** The decrement to stop at, as a share of the loss. It is twice the gap before the last step, which closes most of that. */
const SETTLED: Record<Precision, number> = { exact: 1e-14, tuning: 5e-5, passing: 1e-3 }
/** On fewer rows a given gap moves the held-out loss more, and could change the winner, so tuning's limit shrinks. */
const ROWS = { few: 800, many: 20_000 }
const STALE = { drift: 0.15, steps: 4 }
/** With this many rows to a term, a quadratic model holds over a long fall of the penalty. */
const ROWS_FOR_LONG_STEPS = 30

/** Ridge's step from `from`, to a few digits: the next step mends the rest. */
function ridgeStep(products: Products, rows: number, from: Vector, l2: number, out: Vector): void {
  scoped(() => {
    const pull = floats(products.size)
    products.gradient(copyOfIntegers(range(0, products.size)), from, products.size, 0, pull)
    addScaled(pull, from, -l2)
    const gap = (1e-4 * dot(pull, pull)) / (2 * Math.min(l2, 1))
    addScaled(
      copy(out, from),
      solveByLanczos({ ...products, correlations: pull }, rows, [l2], gap).coefficients.data,
      1,
    )
  })
}

/** Follows the path for one α. Each solution is left in `newton.next`. */
export class LikelihoodPath {
  readonly newton: Newton
  /** Ridge needs none, unless its categories are sparse. */
  private readonly solver: PenalisedSolver | null

  constructor(
    likelihood: Likelihood,
    private readonly alpha: number,
  ) {
    this.newton = new Newton(likelihood)
    const { products } = this.newton.curvature
    this.solver = alpha || products instanceof SparseGram ? solverFor(products) : null
  }

  solve(penalty: number, precision: Precision): boolean {
    const { newton, solver } = this
    const rows = newton.scores.length
    const [l1, l2] = splitPenalty(penalty, this.alpha)
    const propose = (out: Vector): boolean => {
      if (!solver) return (ridgeStep(newton.curvature.products, rows, newton.coefficients, l2, out), true)
      const isSolved = solver.solve(l1, l2, precision)
      solver.writeTo(clear(out))
      return isSolved
    }
    const tightening = precision === 'tuning' ? Math.min(Math.max(rows, ROWS.few), ROWS.many) / ROWS.many : 1
    return newton.minimise(
      { l1, l2, propose, refresh: (gramChanged) => solver?.refresh(gramChanged, l2), stale: STALE },
      (loss) => Math.max(SETTLED[precision] * tightening * loss, SETTLED.exact),
    )
  }

  /** A stepping stone. On many rows only the quadratic model follows it, and no row is read. */
  pass(penalty: number): boolean {
    const { newton, solver } = this
    if (newton.scores.length < ROWS_FOR_LONG_STEPS * newton.coefficients.length) return this.solve(penalty, 'passing')
    return solver?.solve(...splitPenalty(penalty, this.alpha), 'passing') ?? true
  }
}

/** `top` is the smallest l1 that zeroes every coefficient. */
export function solvePenalisedLikelihood(
  likelihood: Likelihood,
  top: number,
  penalties: number[],
  alpha: number,
  exact: boolean,
): Solutions {
  const { size, rows, dense } = likelihood.matrix
  const coefficients = matrix(penalties.length, size, zeros)
  return scoped(() => {
    if (alpha === 0 && size > rows && dense.rows === size) {
      const { points, expand } = rowSpaceOf(transpose(dense), dense)
      const solutions = solvePenalisedLikelihood(
        { ...likelihood, matrix: DesignMatrix.of(transpose(points)) },
        top,
        penalties,
        0,
        exact,
      )
      expand(solutions.coefficients, coefficients)
      return { ...solutions, coefficients }
    }
    const path = new LikelihoodPath(likelihood, alpha)
    const { next } = path.newton
    const [intercepts, trainingLosses]: number[][] = [[], []]
    const converged = approach(alpha && top / alpha, penalties, (penalty, index) => {
      if (index === null) return path.pass(penalty)
      const settled = path.solve(penalty, exact ? 'exact' : 'tuning')
      copy(rowOf(coefficients, index), next.coefficients)
      intercepts.push(next.intercept)
      trainingLosses.push(next.loss)
      return settled
    })
    return { coefficients, intercepts, trainingLosses, converged }
  })
}
