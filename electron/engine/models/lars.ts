// Least-angle regression (Efron, Hastie, Johnstone and Tibshirani, 2004). The active terms are equally correlated with
// what is left of the target. A step lowers that level until another term is as correlated, and that term then joins.
import { largestSize } from '../compute/arrays'
import { addScaled } from '../compute/kernels'
import { copyOf, floats, rowOf, zeros, type Matrix } from '../compute/workspace'
import type { LeastSquaresTraining } from '../matrix/training'
import { ActiveFactor } from '../solvers/active-factor'
import { SUSPECT_SQUARE } from '../solvers/factor'
import { counted } from './counted'
import { linearModel } from './linear-model'

/** Correlations that differ by less than this are equal. */
const TIE = 1e-12

function followAngles({ products, scaling }: LeastSquaresTraining, counts: number[], coefficients: Matrix): void {
  const { size } = products
  const active = new ActiveFactor(products, 0)
  const gradient = copyOf(products.correlations)
  const [weights, direction, slopes] = [zeros(size), floats(size), floats(size)]
  /** Active, or a combination of those that are. */
  const isSpent = new Uint8Array(size)
  let level = largestSize(gradient)

  const admit = (): boolean => {
    const before = active.size
    for (let j = 0; j < size && active.size < scaling.rows - 1; j++) {
      if (isSpent[j] || Math.abs(gradient[j]) < level - TIE) continue
      isSpent[j] = 1
      active.addIndependent(j, SUSPECT_SQUARE)
    }
    return active.size > before
  }
  const advance = (): void => {
    for (let i = 0; i < active.size; i++) direction[i] = Math.sign(gradient[active.terms[i]])
    active.solve(direction)
    active.multiply(direction, slopes)
    let length = level
    for (let j = 0; j < size && active.size < scaling.rows - 1; j++) {
      if (isSpent[j]) continue
      if (level - gradient[j] < length * (1 - slopes[j])) length = (level - gradient[j]) / (1 - slopes[j])
      if (level + gradient[j] < length * (1 + slopes[j])) length = (level + gradient[j]) / (1 + slopes[j])
    }
    addScaled(weights, direction, length, active.size)
    addScaled(gradient, slopes, -length)
    level -= length
  }

  let steps = 0
  admit()
  counts.forEach((count, index) => {
    // A step goes on past a term that could not join.
    while (steps < count && level > TIE) {
      advance()
      if (level <= TIE || admit()) steps++
    }
    const row = rowOf(coefficients, index)
    for (let i = 0; i < active.size; i++) row[active.terms[i]] = weights[i]
  })
}

export const lars = linearModel({ name: 'lars', cost: 0, ...counted('steps', 100, followAngles) })
