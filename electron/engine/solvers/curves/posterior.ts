// The coefficients' Gaussian posterior, among the terms whose prior lets them matter.
import { range } from '../../compute/arrays'
import { factorise, solveLower, solveLowerRows, solveUpper } from '../../compute/kernels'
import { matrix, part, rowOf, zeros, type Matrix, type Vector } from '../../compute/workspace'
import { variancesOf, type System } from './system'

/** A term whose signal is less could take next to no freedom. */
const LEAST_SIGNAL = 0.08
const MOST_ACTIVE = 1100
/** Rows of the inverse are found in bands, each from its own diagonal on. */
const BAND = 48

export interface Posterior {
  /** Every term's prior variance. */
  variances: Float64Array
  /** The terms that are fitted, rising. The others stay at 0. */
  active: number[]
  /** The Cholesky factor of their cross-products plus their penalties. */
  factor: Matrix
}

/** The prior variance of a term over that of its estimate, were it fitted alone. */
export function signalOf({ gram, dispersion }: System, term: number, variance: number): number {
  return (variance * gram.data[term * (gram.stride + 1)]) / dispersion
}

/** Writes the rows of the matrix to be factorised, from the active term at `from` on. */
export function writeRows({ gram, dispersion }: System, { variances, active, factor }: Posterior, from: number): void {
  const [source, out] = [gram.data, factor.data]
  for (let i = from; i < active.length; i++) {
    const [row, to] = [active[i] * gram.stride, i * factor.stride]
    for (let j = 0; j <= i; j++) out[to + j] = source[row + active[j]]
    out[to + i] += dispersion / variances[active[i]]
  }
}

/** The factor has `room` for that many more terms. */
export function posteriorOf(system: System, room = 0, variances = variancesOf(system)): Posterior {
  const signals = variances.map((variance, term) => signalOf(system, term, variance))
  const least = Math.max(LEAST_SIGNAL, system.terms > MOST_ACTIVE ? signals.toSorted()[system.terms - MOST_ACTIVE] : 0)
  const active = range(0, system.terms).filter((term) => signals[term] >= least)
  const posterior = { variances, active, factor: matrix(active.length + room, active.length + room) }
  writeRows(system, posterior, 0)
  factorise(posterior.factor, active.length, 0, Infinity)
  return posterior
}

/** With every bend held at 0. */
export function straightPosterior(system: System): Posterior {
  const variances = variancesOf(system)
  for (const { terms, start } of system.members)
    terms.forEach(([{ kind }], term) => kind === 'cosine' && (variances[start + term] = 0))
  return posteriorOf(system, 0, variances)
}

/** x ← (LLᵀ)⁻¹x */
export function solve({ factor, active }: Posterior, x: Vector): Vector {
  solveLower(factor, active.length, x)
  solveUpper(factor, active.length, x)
  return x
}

/** L⁻ᵀ. The product of two of its rows, times the dispersion, is the covariance of two active terms. */
export function inverseRoot({ factor, active: { length } }: Posterior): Matrix {
  const root = matrix(length, length, zeros)
  for (let i = 0; i < length; i++) rowOf(root, i)[i] = 1
  for (let from = 0; from < length; from += BAND)
    solveLowerRows(part(factor, from, length - from, from), part(root, from, Math.min(BAND, length - from), from))
  return root
}
