// Stepwise selection by F tests at Bonferroni's bar. Of several overlapping columns it takes one, and it needs no more
// rows than columns.
import { sum } from '../../compute/arrays'
import { fTest } from '../../compute/distributions'
import type { DesignEffect } from './design-effect'
import { along, type Member, type Offer, type Regression, type Span } from './regression'

const MOST = { members: 60, steps: 300, standIns: 12 }
/** Below this share of the target's variance, what is left is rounding. */
const EXACT = 1e-10
/** The square of the correlation from which two columns can be taken for each other. */
const ALIKE = 0.6 ** 2
/** From this correlation on, the effects of two columns are read as one, even if both are needed. */
const ONE_EFFECT = 0.8

export class Selection {
  constructor(
    readonly regression: Regression,
    readonly spans: Span[],
    /** As many as would tell the same if all had one weight. */
    private readonly rows: number,
    /** The p-value to beat. */
    private readonly bar: number,
    private readonly designEffect: DesignEffect | null,
  ) {}

  private passes(
    gain: number,
    size: number,
    unexplained: number,
    effect = { inflation: 1, freedom: Infinity },
  ): boolean {
    const left = this.rows - 1 - sum(this.regression.members.map(({ span }) => span.size))
    const freedom = Math.min(left, effect.freedom)
    const noise = (Math.max(EXACT, unexplained) / left) * effect.inflation
    return (fTest(gain, size, noise * freedom, freedom) ?? 1) < this.bar
  }

  /** By the plain test, which spares most columns the pass over the rows. */
  private isPromising({ gain, span }: Offer, size = span.size): boolean {
    return this.passes(gain, size, this.regression.unexplained - gain)
  }

  private isNeeded(member: Member): boolean {
    const test = [this.regression.lossOf(member), member.span.size, this.regression.unexplained] as const
    return this.passes(...test) && (!this.designEffect || this.passes(...test, this.designEffect(member)))
  }

  /** Near to a normal score, whatever the number of terms. */
  private strengthOf(gain: number, size: number): number {
    return Math.sqrt((this.rows * gain) / Math.max(EXACT, this.regression.unexplained)) - Math.sqrt(size)
  }

  /** Says whether any column came in. */
  private grow(): boolean {
    const { regression } = this
    const [refused, before] = [new Set<Span>(), regression.members.length]
    for (let step = 0; step < MOST.steps && regression.members.length < MOST.members; step++) {
      const members = new Map(regression.members.map((member) => [member.span, member]))
      // A number and a large category pass at different strengths, so each size has its best.
      const best = new Map<number, { offer: Offer; size: number; strength: number }>()
      for (const span of this.spans) {
        if (refused.has(span) || (span.size === 1 && members.has(span))) continue
        const [offer, size] = [regression.offerOf(span), members.has(span) ? 1 : span.size]
        if (offer.gain > (best.get(size)?.offer.gain ?? 0))
          best.set(size, { offer, size, strength: this.strengthOf(offer.gain, size) })
      }
      const next = [...best.values()]
        .sort((a, b) => b.strength - a.strength)
        .find(({ offer, size }) => this.isPromising(offer, size))?.offer
      if (!next) break
      const known = members.get(next.span)
      if (known) regression.refine(known, next)
      else if (!this.admits(next)) refused.add(next.span)
    }
    return refused.size > 0 && regression.members.length > before
  }

  private admits(offer: Offer): boolean {
    const member = this.regression.add(offer)
    if (member && this.isNeeded(member)) return true
    if (member) this.regression.remove(member)
    return false
  }

  /** Drops, weakest first, the columns that later ones have made needless. Says whether there were any. */
  private prune(): boolean {
    const { regression } = this
    const strength = (member: Member): number => this.strengthOf(regression.lossOf(member), member.span.size)
    const weakestFirst = regression.members.toSorted((a, b) => strength(a) - strength(b))
    return weakestFirst.filter((member) => !this.isNeeded(member) && (regression.remove(member), true)).length > 0
  }

  /** The columns that earn their place. `seeds` start inside, since some columns tell nothing but as a pair. */
  choose(seeds: Span[]): Span[] {
    const { regression } = this
    for (const span of seeds.slice(0, MOST.members / 2)) regression.add(regression.offerOf(span))
    const mayRetry = this.grow()
    if (this.prune() || mayRetry) {
      this.grow()
      this.prune()
    }
    const unseated = regression.members.length < MOST.members ? [] : this.spans
    return [
      ...regression.members.map(({ span }) => span),
      ...unseated.filter((span) => !regression.memberOf(span) && this.isPromising(regression.offerOf(span))),
    ]
  }

  /** Pairs of chosen columns whose effects rise and fall together, as those of tenure and of the total billed do. */
  companions(): Span[][] {
    const { members } = this.regression
    const sizes = members.map((own) => Math.sign(own.coefficient) * Math.sqrt(along(own, own.covariances)))
    return members.flatMap((first, i) =>
      members
        .filter((second, j) => j < i && along(first, second.covariances) / (sizes[i] * sizes[j]) >= ONE_EFFECT)
        .map((second) => [first.span, second.span]),
    )
  }

  /** Each chosen column with those that could take its place, so that the rows cannot tell which of them matters. */
  standIns(): Span[][] {
    const { regression } = this
    const outside = this.spans.filter((span) => !regression.memberOf(span))
    return [...regression.members].map((member) => {
      const { span, covariances } = member
      const least = ALIKE * along(member, covariances)
      const alike = outside
        .filter(({ from, size }) => size > 1 || covariances[from] ** 2 >= least)
        .map((other) => ({ other, shared: along(regression.blendFor(other, covariances), covariances) }))
        // Many levels explain a share of anything.
        .filter(({ other, shared }) => shared * (1 - other.size / this.rows) >= least)
        .sort((a, b) => b.shared - a.shared)
        .slice(0, MOST.standIns)
      if (!alike.length) return [span]
      regression.remove(member)
      const found = alike.filter(({ other }) => {
        if (!this.admits(regression.offerOf(other))) return false
        const [rival, back] = [regression.members[regression.members.length - 1], regression.add(member, covariances)]
        const isNeeded = back && this.isNeeded(back)
        if (back) regression.remove(back)
        regression.remove(rival)
        return !isNeeded
      })
      regression.add(member, covariances)
      return [span, ...found.map(({ other }) => other)]
    })
  }
}
