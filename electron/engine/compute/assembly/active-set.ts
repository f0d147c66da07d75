// The steps of the active-set solver. Its loop stays outside, since only the products know how to give a gradient.
import { removeFromFactor, solveLower, solveUpper } from './triangular'
import { Floats, Integers, Vector } from './indexed'
import { addScaled, copy, dot, pickBeyond } from './vectors'

const MOST_STEPS = 50

/** Where a solver stands. It takes the first row of its state, and each of its own vectors one more. */
@unmanaged
class ActiveSet {
  termCount: usize
  /** By position in the active set. */
  terms: Integers
  weights: Floats
  signs: Floats
  residual: Floats
  preconditioned: Floats
  direction: Floats
  response: Floats
  /** By term. */
  gradient: Floats
  guess: Floats
  isActive: Integers
  entrants: Integers
  /** The gradient that the next terms are chosen by: the true one, a guess, or none. */
  pulls: Floats | null
  tolerance: f64
  /** The last two values of l1, and the solution at the earlier one. */
  lastL1: f64
  earlierL1: f64
  earlierGradient: Floats
  earlierWeights: Floats
  /** The earlier gradient is that of the earlier weights: no term has left since, and the products are as they were. */
  isEarlierWhole: bool
  /** Steps spent because the factor was made for an earlier l2. */
  wastedSteps: usize
  /** Two rows of scratch for the factor. */
  rotations: Floats

  row<Value>(index: usize): Vector<Value> {
    return changetype<Vector<Value>>(changetype<usize>(this) + index * stateRowBytes(this.termCount))
  }
}

function stateRowBytes(termCount: usize): usize {
  return (max(offsetof<ActiveSet>(), termCount << 3) + 63) & ~63
}

export function activeSetBytes(termCount: usize): usize {
  return stateRowBytes(termCount) * 13
}

/** `set` is that many bytes of zeros. */
export function startActiveSet(
  set: ActiveSet,
  termCount: usize,
  terms: Integers,
  weights: Floats,
  gradient: Floats,
): void {
  set.termCount = termCount
  set.terms = terms
  set.weights = weights
  set.gradient = gradient
  set.lastL1 = set.earlierL1 = NaN
  set.signs = set.row<f64>(1)
  set.residual = set.row<f64>(2)
  set.preconditioned = set.row<f64>(3)
  set.direction = set.row<f64>(4)
  set.response = set.row<f64>(5)
  set.guess = set.row<f64>(6)
  set.earlierGradient = set.row<f64>(7)
  set.earlierWeights = set.row<f64>(8)
  set.isActive = set.row<u32>(9)
  set.entrants = set.row<u32>(10)
  set.rotations = set.row<f64>(11)
}

export function forgetEarlier(set: ActiveSet): void {
  set.isEarlierWhole = false
}

/** Whether a new factor would by now have been cheaper: it costs about as much as size/8 steps. If so, counts afresh. */
export function needsNewFactor(set: ActiveSet, size: usize): bool {
  if (set.wastedSteps * 8 < size) return false
  set.wastedSteps = 0
  return true
}

export function writeWeights(set: ActiveSet, size: usize, coefficients: Floats): void {
  for (let i: usize = 0; i < size; i++) coefficients[set.terms[i]] = set.weights[i]
}

function carryOn(out: Floats, now: Floats, earlier: Floats, stride: f64, length: usize): void {
  copy(out.address, now.address, length << 3)
  addScaled(out.address, now.address, stride, length)
  addScaled(out.address, earlier.address, -stride, length)
  copy(earlier.address, now.address, length << 3)
}

/**
 * Between two changes of its terms, a path is nearly straight. This carries its last stride on to `l1`, weights and
 * all if it can, and leaves the gradient there in `pulls`: the true one if it moved the weights, and otherwise a guess.
 */
export function anticipate(set: ActiveSet, size: usize, l1: f64, isGradientExact: bool): void {
  set.pulls = null
  if (l1 == set.lastL1) return
  const stride = (set.lastL1 - l1) / (set.earlierL1 - set.lastL1)
  carryOn(set.guess, set.gradient, set.earlierGradient, stride, set.termCount)
  carryOn(set.direction, set.weights, set.earlierWeights, stride, size)
  let canMove = set.isEarlierWhole
  set.earlierL1 = set.lastL1
  set.lastL1 = l1
  set.isEarlierWhole = isGradientExact
  if (!(stride > 0 && stride < 2)) return
  for (let i: usize = 0; canMove && i < size; i++) canMove = set.direction[i] * set.signs[i] > 0
  set.pulls = canMove ? set.gradient : set.guess
  if (!canMove) return
  copy(set.weights.address, set.direction.address, size << 3)
  copy(set.gradient.address, set.guess.address, set.termCount << 3)
}

/** Appends the terms that most break the conditions: a few, since neighbours often break them together. */
function admit(set: ActiveSet, size: usize, pulls: Floats, l1: f64): usize {
  const entrants = set.entrants
  const beyond = pickBeyond(entrants.address, pulls.address, set.termCount, l1 + set.tolerance)
  let waiting: usize = 0
  for (let i: usize = 0; i < beyond; i++) if (!set.isActive[entrants[i]]) entrants[waiting++] = entrants[i]
  let admitted: usize = 0
  for (let bar: f64 = 0; waiting; admitted++) {
    let strongest: usize = 0
    let pull: f64 = 0
    for (let i: usize = 0; i < waiting; i++) {
      if (abs(pulls[entrants[i]]) <= pull) continue
      strongest = i
      pull = abs(pulls[entrants[i]])
    }
    if (pull < bar) break
    // Exact twins enter together and share their weight, so that their order in the table decides nothing.
    if (admitted == (size >> 2) + 7) bar = pull * (1 - 1e-12)
    const term = entrants[strongest]
    const position = size + admitted
    entrants.remove(strongest, waiting--)
    set.isActive[term] = 1
    set.terms[position] = term
    set.weights[position] = set.earlierWeights[position] = 0
    set.signs[position] = copysign(1.0, pulls[term])
    set.residual[position] = set.gradient[term] - l1 * set.signs[position]
  }
  return admitted
}

/** NaN if any is, which ends a descent and never counts as solved. */
function largestResidual(set: ActiveSet, size: usize): f64 {
  let largest: f64 = 0
  for (let i: usize = 0; i < size; i++) largest = max(largest, abs(set.residual[i]))
  return largest
}

/** Tests the optimality conditions. Gives −1 if they hold, and otherwise the number of terms that it has let in. */
export function checkConditions(set: ActiveSet, size: usize, l1: f64, l2: f64, slack: f64): isize {
  for (let i: usize = 0; i < size; i++)
    set.residual[i] = set.gradient[set.terms[i]] - l2 * set.weights[i] - l1 * set.signs[i]
  set.tolerance = slack * l1 + 1e-14 * (1 + dot(set.weights.address, set.signs.address, size))
  const pulls = set.pulls
  set.pulls = set.gradient
  const admitted = pulls ? admit(set, size, pulls, l1) : 0
  return pulls == set.gradient && !admitted && largestResidual(set, size) <= set.tolerance ? -1 : admitted
}

function dismiss(set: ActiveSet, size: usize, factor: usize, stride: usize, position: usize): void {
  set.isActive[set.terms[position]] = 0
  if (set.earlierWeights[position] != 0) set.isEarlierWhole = false
  set.terms.remove(position, size)
  set.weights.remove(position, size)
  set.earlierWeights.remove(position, size)
  set.signs.remove(position, size)
  set.residual.remove(position, size)
  removeFromFactor(factor, stride, size, position, set.rotations.address)
}

/**
 * Conjugate gradients on the active terms, preconditioned by the factor of G + shift·I: one step, if shift is l2.
 * A step stops where a weight reaches zero, and that term leaves. Gives the number of terms that stay.
 */
export function descend(set: ActiveSet, size: usize, factor: usize, stride: usize, shift: f64, l2: f64): usize {
  const weights = set.weights
  const signs = set.signs
  const residual = set.residual
  const preconditioned = set.preconditioned
  const direction = set.direction
  const response = set.response
  let previous: f64 = 0
  for (let steps = 0; steps < MOST_STEPS && largestResidual(set, size) > set.tolerance / 2; steps++) {
    copy(preconditioned.address, residual.address, size << 3)
    solveLower(factor, stride, size, preconditioned.address)
    solveUpper(factor, stride, size, preconditioned.address)
    const progress = dot(residual.address, preconditioned.address, size)
    const carry = progress / previous
    previous = progress
    if (steps) set.wastedSteps++
    for (let i: usize = 0; i < size; i++) {
      // The factor has already done the product: (G + l2·I)·z = residual + (l2 − shift)·z.
      const product = residual[i] + (l2 - shift) * preconditioned[i]
      direction[i] = steps ? preconditioned[i] + carry * direction[i] : preconditioned[i]
      response[i] = steps ? product + carry * response[i] : product
    }
    const curvature = dot(direction.address, response.address, size)
    const best = progress / max(curvature, l2 * dot(direction.address, direction.address, size))
    let length = best
    for (let i: usize = 0; i < size; i++)
      if (direction[i] * signs[i] < 0) length = min(length, -weights[i] / direction[i])
    addScaled(residual.address, response.address, -length, size)
    if (length == best) {
      addScaled(weights.address, direction.address, length, size)
      continue
    }
    for (let i = size; i-- > 0;) {
      if (direction[i] * signs[i] < 0 && -weights[i] / direction[i] <= length) dismiss(set, size--, factor, stride, i)
      else weights[i] += length * direction[i]
    }
    steps = -1
  }
  return size
}
