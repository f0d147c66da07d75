import type { Training } from '../design/training'
import { dot, solveLower } from '../linalg/kernels'
import { clear, floats, part, rowOf } from '../linalg/workspace'
import type { LeastSquares } from './solvers/least-squares'

/** What OLS's standard errors and tests are made from, in the user's units. Lists go by position in the scaling. */
export interface Inference {
  /** The number of terms that were fitted. */
  rank: number
  residualSquares: number
  /** Each coefficient's variance over the residuals' variance; null for a term that was left out. */
  unitVariances: (number | null)[]
  interceptUnitVariance: number
  vifs: (number | null)[]
}

export function inferenceFor({ scaling }: Training, { factor, dependences }: LeastSquares): Inference {
  const { rows, means, sds, targetSd } = scaling
  const size = sds.length
  const dropped = new Set(dependences.map((dependence) => dependence.dropped))
  const x = floats(size)
  // G⁻¹'s diagonal. Column j of L⁻¹ is zero above row j.
  const vifs = Array.from(sds, (_, j) => {
    if (dropped.has(j)) return null
    clear(x)[0] = 1
    solveLower(part(factor, j, size - j, j), size - j, x)
    return dot(x, x, size - j)
  })
  x.set(means.map((mean, j) => mean / sds[j]))
  solveLower(factor, size, x)
  return {
    rank: size - dropped.size,
    residualSquares: rows * (rowOf(factor, size)[size] * targetSd) ** 2,
    unitVariances: vifs.map((vif, j) => vif && vif / (rows * sds[j] ** 2)),
    interceptUnitVariance: (1 + dot(x, x)) / rows,
    vifs,
  }
}
