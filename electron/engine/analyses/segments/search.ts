// A beam search for the rule whose rows stand out most: rows × (their mean − the mean of all)², in variances.
import { sum } from '../../compute/arrays'
import { dot } from '../../compute/centring'
import { meeting, type Binned, type Clause } from './bins'
import type { Deviations } from './deviations'

const MOST_CONDITIONS = 3
const BEAM = 12
const MOST_LEVELS = 3
const FEWEST_ROWS = 5
/** Neighbouring thresholds are alike, so a column's conditions are worth only a few independent tries. */
const TRIES_PER_COLUMN = 3
/** A condition, or a further level in one, must also add about this share to the score. */
const WORTH_SAYING = 0.05
/** A rounder threshold may cost this many variances, or this share of the score. */
const ROUNDING = { variances: 3, share: 0.02 }

export interface Suggestion {
  clauses: Clause[]
  /** 1 if its rows are above the mean, and −1 if below. */
  sign: number
  /** The score, less the price of its conditions. */
  merit: number
}

/** Over some rows: the squared weights, and the weighted deviations, both whole and left. */
type Sums = [size: number, whole: number, left: number]

export class Search {
  private readonly all: Int32Array
  private readonly terms: [Float64Array, Float64Array, Float64Array]
  /** Rows added to every count: a few rows of a skewed target reach far by luck. */
  private readonly damping: number
  /** What the best of all conditions scores by luck. */
  private readonly price: number

  constructor({ layout: { weights }, whole, left }: Deviations, columnsTried: number) {
    const rows = whole.length
    const [weighted, weightedLeft] = [whole, left].map((own) => own.map((value, i) => value * (weights?.[i] ?? 1)))
    const spread = Math.sqrt(dot(weightedLeft, weightedLeft) / rows) || 1
    const meanSquare = weights ? dot(weights, weights) / rows : 1
    this.all = new Int32Array(rows).map((_, place) => place)
    this.terms = [
      whole.map((_, i) => (weights?.[i] ?? 1) ** 2 / meanSquare),
      weighted.map((value) => value / spread),
      weightedLeft.map((value) => value / spread),
    ]
    this.damping = FEWEST_ROWS + 2 * (sum(this.terms[2].map((value) => value ** 3)) / rows) ** 2
    this.price = 2 * Math.log(TRIES_PER_COLUMN * columnsTried)
  }

  /** The score of a column's best condition. */
  promiseOf(of: Binned): number {
    return Math.max(...this.refinements([], this.all, of).map(({ merit }) => merit), -Infinity)
  }

  /** Those that are worth more than luck, the best first. */
  suggestions(columns: Binned[]): Suggestion[] {
    const found: Suggestion[] = []
    let beam: Pick<Suggestion, 'clauses'>[] = [{ clauses: [] }]
    for (let depth = 0; depth < MOST_CONDITIONS; depth++) {
      const next = beam.flatMap(({ clauses }) => {
        const places = clauses.reduce(meeting, this.all)
        return columns.flatMap((of) => this.refinements(clauses, places, of))
      })
      // The same rows, by conditions in another order, have the same merit.
      const best = next.sort((a, b) => b.merit - a.merit).filter(({ merit }, at) => merit !== next[at - 1]?.merit)
      beam = best.slice(0, BEAM)
      found.push(...best.slice(0, BEAM))
    }
    return found.filter(({ merit }) => merit > 0).sort((a, b) => b.merit - a.merit)
  }

  /** Sets each threshold again, now that the other conditions are known, at the roundest value that does about as well. */
  rounded({ clauses, sign }: Suggestion): Clause[] {
    const result = [...clauses]
    clauses.forEach((clause, at) => {
      const { cuts } = clause.of
      if (!cuts || !('cut' in clause)) return
      const totals = this.totals(result.toSpliced(at, 1).reduce(meeting, this.all), clause.of)
      const scores = sidesOf(totals, clause.test).map((sums) => this.scoreOf(sums, sign))
      const best = Math.max(...scores)
      const enough = best - Math.max(ROUNDING.variances, ROUNDING.share * best)
      const [cut] = [...scores.keys()]
        .filter((one) => scores[one] >= enough)
        .sort((a, b) => cuts[b].step - cuts[a].step || scores[b] - scores[a])
      result[at] = { ...clause, cut }
    })
    return result
  }

  private totals(places: Int32Array, { codes, bins }: Binned): Sums[] {
    const [[sizes, whole, left], flat] = [this.terms, new Float64Array(3 * bins)]
    for (const place of places) {
      const at = 3 * codes[place]
      flat[at] += sizes[place]
      flat[at + 1] += whole[place]
      flat[at + 2] += left[place]
    }
    const totals: Sums[] = []
    for (let at = 0; at < flat.length; at += 3) totals.push([flat[at], flat[at + 1], flat[at + 2]])
    return totals
  }

  /** Rows must stand out in the table as it is, and not only as the shadow of an earlier segment. */
  private scoreOf([size, whole, left]: Sums, sign: number): number {
    return size < FEWEST_ROWS ? 0 : Math.max(0, Math.min(sign * whole, sign * left)) ** 2 / (size + this.damping)
  }

  /** The best further condition on one column, for high rows and for low ones. */
  private refinements(clauses: Clause[], places: Int32Array, of: Binned): Suggestion[] {
    const totals = this.totals(places, of)
    const all = totals.reduce(plus)
    const said = sum(clauses.map((clause) => ('bins' in clause ? clause.bins.length : 1)))
    const earlier = clauses.filter((clause) => clause.of === of)
    if (earlier.some((clause) => 'bins' in clause)) return []
    const sides = of.cuts
      ? (['below', 'from'] as const).filter((test) => earlier.every((one) => one.test !== test))
      : []
    const sums = sides.map((test) => sidesOf(totals, test))
    return [1, -1].flatMap((sign) => {
      let best: Suggestion | undefined
      const offer = (own: Sums, words: number, clause: () => Clause): void => {
        const merit = this.scoreOf(own, sign) * (1 - WORTH_SAYING) ** (said + words) - this.price * (said + words)
        if (own[0] >= FEWEST_ROWS && own[0] < all[0] - 0.5 && merit > (best?.merit ?? -Infinity))
          best = { clauses: [...clauses, clause()], sign, merit }
      }
      sides.forEach((test, side) => sums[side].forEach((own, cut) => offer(own, 1, () => ({ of, test, cut }))))
      // Of a number's bins, only that of the blanks can be named.
      const named = [...totals.keys()].filter((bin) => totals[bin][0] && (!of.cuts || bin === of.bins - 1))
      // Levels are picked one by one. "Is" comes first, and so wins where "is not" would name the same rows.
      for (const test of earlier.length ? [] : (['is', 'isNot'] as const)) {
        const rowsOf = (listed: Sums): Sums => (test === 'is' ? listed : minus(all, listed))
        let [bins, listed]: [number[], Sums] = [[], [0, 0, 0]]
        while (bins.length < Math.min(MOST_LEVELS, named.length)) {
          const scores = named.map((bin) =>
            bins.includes(bin) ? -1 : this.scoreOf(rowsOf(plus(listed, totals[bin])), sign),
          )
          const bin = named[scores.indexOf(scores.reduce((a, b) => Math.max(a, b)))]
          ;[bins, listed] = [[...bins, bin], plus(listed, totals[bin])]
          const others = named.length - bins.length
          if (test === 'is' || of.cuts || others > bins.length)
            offer(rowsOf(listed), bins.length, () => ({ of, test, bins }))
        }
      }
      return best ?? []
    })
  }
}

const plus = (a: Sums, b: Sums): Sums => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
const minus = (a: Sums, b: Sums): Sums => [a[0] - b[0], a[1] - b[1], a[2] - b[2]]

/** For each cut of a number, the sums on one side of it. Blanks are on neither. */
function sidesOf(totals: Sums[], test: 'below' | 'from'): Sums[] {
  const present = totals.slice(0, -1)
  const all = present.reduce(plus)
  let below: Sums = [0, 0, 0]
  return present.slice(0, -1).map((bin) => {
    below = plus(below, bin)
    return test === 'below' ? below : minus(all, below)
  })
}
