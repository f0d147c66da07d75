// Least squares on a few columns that come and go, by the sweep operator. A column enters as one blend of its terms,
// so a category of 5,000 levels costs no more than its terms do to read.
import { range } from '../../compute/arrays'
import { copyOf, floats, scoped } from '../../compute/workspace'
import type { Design } from '../../matrix/design'
import type { Products } from '../../matrix/products'
import type { Scaling } from '../../matrix/scaling'

/** With less of its variance left than this, a blend only repeats the columns that are in. */
const ALIASED = 1e-8

/** A feature's terms that vary, as a run of positions in the scaling. */
export interface Span {
  feature: number
  from: number
  size: number
  isCategory: boolean
}

export interface Blend {
  span: Span
  weights: Float64Array
}

/** A column's best blend beside those that are in, and the share of the target's variance that it would explain. */
export interface Offer extends Blend {
  gain: number
  coefficient: number
}

export interface Member extends Blend {
  /** Its covariance with each term. */
  covariances: Float64Array
  /** Its coefficient in each term's regression on the members. */
  loadings: Float64Array
  coefficient: number
  /** Its row of the inverse of the members' covariances. */
  inverse: number[]
}

export function spansOf({ featureOfTerm, features }: Design, { terms }: Scaling): Span[] {
  const spans: Span[] = []
  terms.forEach((term, from) => {
    const [feature, last] = [featureOfTerm[term], spans[spans.length - 1]]
    if (last?.feature === feature) last.size++
    else spans.push({ feature, from, size: 1, isCategory: features[feature].levels !== null })
  })
  return spans
}

/** A blend's product with a vector that has a value for each term. */
export function along({ span: { from }, weights }: Blend, values: Float64Array): number {
  let total = 0
  for (let j = 0; j < weights.length; j++) total += weights[j] * values[from + j]
  return total
}

function addTo(out: Float64Array, values: Float64Array, scale: number, at = 0): void {
  for (let j = 0; j < values.length; j++) out[at + j] += scale * values[j]
}

export class Regression {
  readonly members: Member[] = []
  /** The share of the target's variance that is left. */
  unexplained = 1
  /** Each term's covariance with the residuals. */
  private readonly gradient: Float64Array

  constructor(
    readonly products: Products,
    readonly scaling: Scaling,
  ) {
    this.gradient = products.correlations.slice()
  }

  memberOf(span: Span): Member | undefined {
    return this.members.find((member) => member.span === span)
  }

  /** The least-squares fit of one column alone to whatever has these covariances with its terms. */
  blendFor(span: Span, covariances: Float64Array): Blend {
    const weights = covariances.slice(span.from, span.from + span.size)
    // A number that is filled with its mean does not correlate with its blanks.
    if (!span.isCategory) return { span, weights }
    const [shares, sds] = [this.scaling.means.subarray(span.from), this.scaling.sds.subarray(span.from)]
    let [total, referenceShare] = [0, 1]
    for (let j = 0; j < span.size; j++) {
      total += weights[j] * sds[j]
      referenceShare -= shares[j]
    }
    const referenceMean = referenceShare > ALIASED ? -total / referenceShare : 0
    for (let j = 0; j < span.size; j++) weights[j] = ((weights[j] * sds[j]) / shares[j] - referenceMean) * sds[j]
    return { span, weights }
  }

  /** Exact for a column of one term. For others the gain may fall short of what all their terms would give. */
  offerOf(span: Span): Offer {
    const blend = this.blendFor(span, this.gradient)
    const variance = along(blend, this.gradient)
    let own = variance
    for (const { loadings, covariances } of this.members) own -= along(blend, loadings) * along(blend, covariances)
    const coefficient = own > ALIASED * variance && variance > ALIASED ** 2 ? variance / own : 0
    return { span, weights: blend.weights, coefficient, gain: coefficient * variance }
  }

  covariancesOf({ span, weights }: Blend): Float64Array {
    return scoped(() => {
      const [x, out] = [copyOf(new Float64Array(this.products.size)), floats(this.products.size)]
      x.set(weights, span.from)
      this.products.multiply(x, out)
      return out.slice()
    })
  }

  /** Null, with nothing changed, if the blend only repeats the members. */
  add(blend: Blend, covariances = this.covariancesOf(blend)): Member | null {
    const { members, gradient } = this
    const slopes = members.map(({ loadings }) => along(blend, loadings))
    const left = covariances.slice()
    members.forEach((member, i) => addTo(left, member.covariances, -slopes[i]))
    const variance = along(blend, left)
    if (!(variance > ALIASED * along(blend, covariances))) return null
    const coefficient = along(blend, gradient) / variance
    const loadings = left.map((value) => value / variance)
    addTo(gradient, left, -coefficient)
    this.unexplained -= coefficient ** 2 * variance
    members.forEach((member, i) => {
      addTo(member.loadings, loadings, -slopes[i])
      member.coefficient -= slopes[i] * coefficient
      member.inverse = [
        ...member.inverse.map((own, j) => own + (slopes[i] * slopes[j]) / variance),
        -slopes[i] / variance,
      ]
    })
    const inverse = [...slopes.map((slope) => -slope / variance), 1 / variance]
    members.push({ span: blend.span, weights: blend.weights, covariances, loadings, coefficient, inverse })
    return members[members.length - 1]
  }

  /** The share of the target's variance that would be lost without a member. */
  lossOf(member: Member): number {
    return member.coefficient ** 2 / member.inverse[this.members.indexOf(member)]
  }

  remove(member: Member): void {
    const at = this.members.indexOf(member)
    const pivot = member.inverse[at]
    this.unexplained += this.lossOf(member)
    addTo(this.gradient, member.loadings, member.coefficient / pivot)
    this.members.splice(at, 1)
    for (const other of this.members) {
      const ratio = other.inverse[at] / pivot
      addTo(other.loadings, member.loadings, -ratio)
      other.coefficient -= ratio * member.coefficient
      other.inverse = other.inverse.map((own, j) => own - ratio * member.inverse[j]).toSpliced(at, 1)
    }
  }

  /** Moves a member's blend by an offer of its own column. */
  refine(member: Member, offer: Offer): void {
    const kept = member.coefficient - offer.coefficient * along(offer, member.loadings)
    this.remove(member)
    const weights = member.weights.map((weight, j) => kept * weight + offer.coefficient * offer.weights[j])
    this.add({ span: member.span, weights })
  }

  /** Each term's coefficient: in the fit or, given a member, in the part of it that the others do not explain. */
  coefficients(of?: Member): Float64Array {
    const out = new Float64Array(this.products.size)
    const scale = of && of.coefficient / of.inverse[this.members.indexOf(of)]
    for (const i of range(0, this.members.length)) {
      const { span, weights, coefficient } = this.members[i]
      addTo(out, weights, of && scale !== undefined ? scale * of.inverse[i] : coefficient, span.from)
    }
    return out
  }
}
