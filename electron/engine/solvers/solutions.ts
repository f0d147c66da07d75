import type { Vector } from '../compute/workspace'
import type { Candidates } from '../matrix/training'

/** Design columns that an exact formula ties together, by position in the scaling. */
export interface Dependence {
  dropped: number
  others: number[]
}

/** A factorisation of G. A term that depends on others is left out, and is 0 in every solution. */
export interface Factor {
  /** x ← G⁻¹x */
  solve(x: Vector): Vector
  /** xᵀG⁻¹x. It overwrites x. */
  inverseForm(x: Vector): number
  /** Null for a term that was left out. */
  inverseDiagonal(): (number | null)[]
  dependences(): Dependence[]
}

/** What an unpenalised fit's standard errors follow from. */
export interface Information {
  /** Of the terms' covariances, weighted by the loss's curvature. */
  factor: Factor
  /** The terms' means under those weights, and the mean weight. For least squares, none and 1. */
  centre: Vector | null
  weight: number
  /** The mean of the squared Pearson residuals, in the same units. */
  pearson: number
}

/** Its coefficients live in the workspace. */
export interface Solutions extends Candidates {
  converged: boolean
  /** Each candidate's mean loss on the training rows, in the solver's units, where the solver knows it. */
  trainingLosses?: number[]
  dependences?: Dependence[]
  information?: Information
  /** Terms whose coefficients grow without end, strongest first. `complete`: they tell every row's outcome. */
  separation?: { positions: number[]; complete: boolean }
}

/** `passing` is for a stepping stone on the way to another penalty. */
export type Precision = 'exact' | 'tuning' | 'passing'

/** Minimises ½bᵀGb − cᵀb + l1·|b|₁ + (l2/2)·|b|², each time from where it stands. */
export interface PenalisedSolver {
  /** Says whether it got there. */
  solve(l1: number, l2: number, precision: Precision): boolean
  /** Takes up a change in the products' correlations, and perhaps in G. */
  refresh(gramChanged: boolean, l2: number): void
  /** `coefficients` must hold zeros. */
  writeTo(coefficients: Vector): void
}
