// Tries further parts one after another, and keeps those that raise the marginal likelihood enough.
import { range } from '../../compute/arrays'
import { addProducts, addRowDots, dot, factorise, solveLower, solveLowerRows } from '../../compute/kernels'
import { copyOf, matrix, part, rowOf, scoped, zeros, type Matrix, type Vector } from '../../compute/workspace'
import { addGradient, addScores, designOf } from './design'
import { priorVariances, type Part } from './parts'
import { posteriorOf, writeRows, type Posterior } from './posterior'
import { designEffectOf, join, leave, MOST_TERMS, termsOf, type Member, type System } from './system'

/** The shapes that were not chosen start at this share of the best one's variance. */
const OTHER_SHAPES = 0.2
/** Terms that may be added in one go. */
const ROOM = 900
/** The variances tried, as multiples of the least that the rows could show. */
const SIGNALS = [3, 12, 50, 250, 1500, 10_000, 100_000]

export interface Candidate {
  /** Made only when its turn comes. They are kept or refused together. */
  parts(): Part[]
  /** The log marginal likelihood that it must add. */
  price(): number
  /** It belongs to a ranking, at the end of the list, that is given up after some refusals in a row. */
  isInTurn?: true
}

/** What the rows say of some new terms once the active ones have taken all they can. */
interface Remainder {
  information: Matrix
  slopes: Vector
}

/** The log marginal likelihood gained under these prior variances. */
function gainOf({ information, slopes }: Remainder, variances: Float64Array, dispersion: number): number {
  const terms = range(0, variances.length).filter((term) => variances[term])
  return scoped(() => {
    const factor = matrix(terms.length, terms.length)
    terms.forEach((term, i) => {
      for (let j = 0; j <= i; j++)
        factor.data[i * factor.stride + j] = information.data[term * information.stride + terms[j]]
      factor.data[i * factor.stride + i] += dispersion / variances[term]
    })
    factorise(factor, terms.length, 0, Infinity)
    const solved = copyOf(terms.map((term) => slopes[term]))
    solveLower(factor, terms.length, solved)
    const cost = (total: number, term: number, i: number): number =>
      total + Math.log((factor.data[i * factor.stride + i] ** 2 * variances[term]) / dispersion)
    return (dot(solved, solved) / dispersion - terms.reduce(cost, 0)) / 2
  })
}

function variancesAmong(members: Member[]): Float64Array {
  return Float64Array.from(members.flatMap((member) => [...priorVariances(member)]))
}

/** Sets the new members' variances to the best of a few choices, and gives its gain. */
function chooseVariances(system: System, members: Member[], remainder: Remainder, dispersion: number): number {
  const least = dispersion / system.gram.data[0]
  const set = (shape: number, variance: number, others = 0): void => {
    for (const { components } of members)
      components.forEach(
        (component, i) => (component.variance = i === Math.min(shape, components.length - 1) ? variance : others),
      )
  }
  let best = { gain: -Infinity, shape: 0, variance: least }
  for (let shape = 0; members.some(({ components }) => shape < components.length); shape++) {
    let last = -Infinity
    for (const signal of SIGNALS) {
      set(shape, signal * least)
      const gain = gainOf(remainder, variancesAmong(members), dispersion)
      if (gain > best.gain) best = { gain, shape, variance: signal * least }
      if (gain < last - 1) break
      last = gain
    }
  }
  set(best.shape, best.variance, best.variance * OTHER_SHAPES)
  return best.gain
}

/** How much noisier than the model assumes are the rows on which the new members would act. */
function inflationOf(system: System, members: Member[], { information, slopes }: Remainder): number {
  const { rows, residuals, curvatures, dispersion } = system
  const variances = variancesAmong(members)
  const step = copyOf(variances.map((variance, i) => slopes[i] / (rowOf(information, i)[i] + dispersion / variance)))
  const change = zeros(rows)
  for (const { design, start, terms } of members)
    addScores(change, design, step.subarray(start - members[0].start).subarray(0, terms.length))
  let [seen, assumed] = [0, 0]
  for (let row = 0; row < rows; row++) {
    seen += (change[row] * residuals[row]) ** 2
    assumed += change[row] ** 2 * curvatures[row] * dispersion
  }
  return assumed > 0 ? Math.max(1, seen / assumed) : 1
}

/** `whitened` is L⁻¹ times the gradient. It is 0 at the optimum, and grows with each candidate that is kept. */
function tryParts(system: System, posterior: Posterior, whitened: Vector, parts: Part[], price: number): boolean {
  const { active, factor, variances } = posterior
  const [known, first] = [active.length, system.terms]
  const members = parts.map((added) => join(system, added))
  const count = system.terms - first
  const gradient = zeros(system.terms)
  for (const member of members) addGradient(termsOf(gradient, member), member.design, system.residuals)
  variances.fill(Infinity, first)
  active.push(...range(first, system.terms))
  writeRows(system, posterior, known)
  const [shared, information] = [part(factor, known, count, 0, known), part(factor, known, count, known, count)]
  solveLowerRows(factor, shared)
  const explained = matrix(count, count, zeros)
  addProducts(explained, shared, shared)
  for (let i = 0; i < count; i++)
    for (let j = 0; j <= i; j++) information.data[i * factor.stride + j] -= explained.data[i * explained.stride + j]
  const remainder = { information, slopes: gradient.subarray(first) }
  addRowDots(remainder.slopes, shared, whitened, -1)

  const noise = system.dispersion * Math.max(...parts.map((added) => designEffectOf(system, added)))
  let gain = chooseVariances(system, members, remainder, noise)
  if (gain > price) gain = chooseVariances(system, members, remainder, noise * inflationOf(system, members, remainder))
  if (!(gain > price)) {
    for (const member of members.reverse()) leave(system, member)
    active.length = known
    return false
  }
  variancesAmong(members).forEach((variance, i) => (rowOf(information, i)[i] += system.dispersion / variance))
  factorise(information, count, 0, Infinity)
  solveLower(information, count, remainder.slopes)
  whitened.set(remainder.slopes, known)
  return true
}

/** Says how many candidates were kept. */
export function tryCandidates(system: System, candidates: Candidate[], patience: number): number {
  const before = system.members.length
  let kept = 0
  if (!candidates.length) return 0
  scoped(() => {
    const limit = Math.min(MOST_TERMS, system.terms + ROOM)
    const posterior = posteriorOf(system, ROOM)
    posterior.variances = new Float64Array(limit)
    const whitened = zeros(posterior.factor.rows)
    let refusals = 0
    for (const candidate of candidates) {
      const parts = candidate.parts()
      if (!parts.length || parts.reduce((total, { terms }) => total + terms.length, system.terms) > limit) continue
      if (tryParts(system, posterior, whitened, parts, candidate.price())) [kept, refusals] = [kept + 1, 0]
      else if (candidate.isInTurn && ++refusals >= patience) break
    }
  })
  // Their designs went with the scope.
  for (const member of system.members.slice(before)) member.design = designOf(member)
  return kept
}
