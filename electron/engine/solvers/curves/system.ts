// The penalised regression under way: its parts, their cross-products, and the rows' scores and derivatives.
import { sum } from '../../compute/arrays'
import { distance } from '../../compute/elementwise'
import { copy } from '../../compute/kernels'
import {
  clear,
  copyOf,
  floats,
  matrix,
  part,
  rowOf,
  scoped,
  zeros,
  type Matrix,
  type Vector,
} from '../../compute/workspace'
import type { Derivatives, Family, Observed } from '../../families/family'
import { addCross, addGradient, addScores, constantDesign, designOf, weighed, type Design } from './design'
import type { Input } from './inputs'
import { priorVariances, type Part } from './parts'

/** A count where next to none was expected would swamp all others, so no variance is below this share of the mean. */
const LEAST_VARIANCE = 0.01

export const MOST_TERMS = 3000

/** A part, and where its terms are among all. */
export interface Member extends Part {
  design: Design
  start: number
}

export interface System extends Derivatives {
  family: Family
  /** The weights have a mean of 1. */
  observed: Observed<Vector>
  rows: number
  /** Term 0 is the intercept, and the members' terms follow in order. */
  constant: Design
  members: Member[]
  terms: number
  coefficients: Vector
  /** The lower triangle of XᵀWX, where W is `gramWeights`: the curvatures as they were not long ago. */
  gram: Matrix
  gramWeights: Vector
  /** η is `origin`, plus `scores`, which are `offsets` plus Xβ. */
  origin: number
  offsets: Vector
  scores: Vector
  loss: number
  dispersion: number
  /** The dispersion before any column was used. */
  firstDispersion: number
  /** The noise's variance on the scale of η before any column was used, against which prior variances are set. */
  unit: number
  /** The usual variance in each pool of components. */
  pools: Map<string, number>
  /** See `design-effects.ts`; 1 where absent. */
  designEffects: Map<Input, number>
  /** The effective number of parameters. */
  freedom: number
}

export function termsOf(vector: Vector, { start, terms }: Member): Vector {
  return vector.subarray(start, start + terms.length)
}

/** A product with a column that varies within groups varies within them too. */
export function designEffectOf({ designEffects }: System, { inputs }: Part): number {
  return Math.min(...inputs.map((input) => designEffects.get(input) ?? 1))
}

/** Brings the scores, the derivatives and the loss up to the coefficients. */
export function rescore(system: System): void {
  const { scores, coefficients } = system
  copy(scores, system.offsets)
  for (const member of system.members) addScores(scores, member.design, termsOf(coefficients, member))
  system.loss = system.family.derivatives(system, system.observed, scores, system.origin + coefficients[0])
}

export function meansOf({ family, scores, origin, coefficients }: System): Float64Array {
  return scores.map((score) => family.inverse(origin + coefficients[0] + score))
}

/** Xᵀ · residuals */
export function gradientOf({ terms, members, residuals }: System): Vector {
  const gradient = zeros(terms)
  gradient[0] = sum(residuals)
  for (const member of members) addGradient(termsOf(gradient, member), member.design, residuals)
  return gradient
}

/** Every term's prior variance. The intercept's has no bound. */
export function variancesOf({ terms, members }: System): Float64Array {
  const variances = new Float64Array(terms).fill(Infinity, 0, 1)
  for (const member of members) variances.set(priorVariances(member), member.start)
  return variances
}

/** Pearson's statistic. */
export function squaredResiduals({ residuals, curvatures, rows, family, observed }: System): number {
  const least = family.isQuadratic ? 0 : (LEAST_VARIANCE * sum(curvatures)) / rows
  let total = 0
  for (let row = 0; row < rows; row++)
    if (residuals[row]) total += residuals[row] ** 2 / Math.max(curvatures[row], least * (observed.weights?.[row] ?? 1))
  return total
}

export function startSystem(family: Family, { target, weights }: Observed): System {
  const rows = target.length
  const origin = family.link(sum(weights ? target.map((value, row) => value * weights[row]) : target) / rows)
  const system: System = {
    ...{ family, rows, origin, terms: 1, members: [], pools: new Map(), constant: constantDesign(rows) },
    ...{ loss: 0, dispersion: 1, firstDispersion: 1, unit: 1, freedom: 1, designEffects: new Map() },
    observed: { target: copyOf(target), weights: weights && copyOf(weights) },
    coefficients: zeros(MOST_TERMS),
    gram: matrix(MOST_TERMS, MOST_TERMS),
    gramWeights: floats(rows),
    offsets: zeros(rows),
    scores: floats(rows),
    residuals: floats(rows),
    curvatures: floats(rows),
  }
  rescore(system)
  if (family.hasDispersion) system.dispersion = system.firstDispersion = squaredResiduals(system) / rows
  system.gram.data[0] = sum(copy(system.gramWeights, system.curvatures))
  system.unit = (system.dispersion * rows) / system.gram.data[0]
  return system
}

/** Writes a member's rows of the cross-products. */
function cross({ gram, gramWeights, members, constant }: System, member: Member): void {
  const { start, terms } = member
  for (let term = start; term < start + terms.length; term++) clear(rowOf(gram, term), start + terms.length)
  scoped(() => {
    const own = weighed(member.design, gramWeights)
    addCross(part(gram, start, terms.length, 0, 1), own, constant)
    for (const other of members)
      if (other.start <= start)
        addCross(part(gram, start, terms.length, other.start, other.terms.length), own, other.design)
  })
}

/** The part's coefficients start at 0. */
export function join(system: System, added: Part): Member {
  const member = { ...added, design: designOf(added), start: system.terms }
  system.members.push(member)
  system.terms += added.terms.length
  termsOf(system.coefficients, member).fill(0)
  cross(system, member)
  return member
}

/** The scores are stale afterwards, unless the member's coefficients were 0. */
export function leave(system: System, member: Member): void {
  const { gram, coefficients, members } = system
  const { start, terms } = member
  const end = start + terms.length
  for (let term = end; term < system.terms; term++) {
    const [from, to] = [term * gram.stride, (term - terms.length) * gram.stride]
    gram.data.copyWithin(to, from, from + start)
    gram.data.copyWithin(to + start, from + end, from + term + 1)
  }
  coefficients.copyWithin(start, end, system.terms)
  members.splice(members.indexOf(member), 1)
  for (const other of members) if (other.start > start) other.start -= terms.length
  system.terms -= terms.length
}

/** Renews the cross-products if the curvatures have moved by more than this share. Gradients are always exact. */
export function renewGram(system: System, tolerance: number): void {
  const { gram, gramWeights, curvatures, members } = system
  if (distance(gramWeights, curvatures) <= tolerance * gram.data[0]) return
  gram.data[0] = sum(copy(gramWeights, curvatures))
  for (const member of members) cross(system, member)
}
