// Misses have the size spread(prediction) × a factor for each of a few columns. Factors are judged on other folds' rows.
import { factorAt, type Finish } from '@shared/finish'
import { sum } from '../../compute/arrays'
import type { HeldOut } from '../agreement'
import type { Bins } from './bins'

const MOST_COLUMNS = 3
const SWEEPS = 3
/** A miss counts for at most this many times its group's mean. */
const WILDEST = 6
/** No group's misses are taken to be less than this share of the mean. */
const LEAST_FACTOR = 0.01
const FEWEST_ROWS = 40

interface Fitted {
  bins: Bins
  factors: Float64Array
  /** By row, from the other folds. */
  heldOut: number[]
  /** Twice the held-out gain in quasi-likelihood: about χ², less what the bins cost. */
  evidence: number
}

function fitFactor(bins: Bins, given: number[], { weights, folds }: HeldOut): Fitted {
  const { count, bin, from, share } = bins
  const foldCount = Math.max(...folds) + 1
  /** Each bin's total: in each fold, and last in all. */
  function totalsOf(figure: (row: number) => number): Float64Array[] {
    const totals = Array.from({ length: foldCount + 1 }, () => new Float64Array(count))
    for (let row = 0; row < bin.length; row++) {
      const part = (weights?.[row] ?? 1) * figure(row)
      totals[folds[row]][bin[row]] += part
      totals[foldCount][bin[row]] += part
    }
    return totals
  }
  const masses = totalsOf(() => 1)
  const mass = masses[foldCount]
  const rough = totalsOf((row) => given[row])[foldCount].map((total, at) => total / mass[at])
  const capped = given.map((size, row) => Math.min(size, WILDEST * rough[bin[row]]))
  const totals = totalsOf((row) => capped[row])
  const total = totals[foldCount]
  const overall = sum(total) / sum(mass)
  const logOf = (size: number): number => Math.log(Math.max(LEAST_FACTOR, size / overall))
  const logs = total.map((own, at) => (mass[at] ? logOf(own / mass[at]) : 0))
  const means = logs.map((log) => overall * Math.exp(log))
  const dispersion = sum(totalsOf((row) => (capped[row] / means[bin[row]] - 1) ** 2)[foldCount]) / sum(mass)
  // Empirical Bayes: a bin is drawn towards 1 as if it had `prior` more rows there.
  const rowMass = sum(mass) / bin.length
  const filled = mass.filter(Boolean).length
  const between = sum(logs.map((log, at) => mass[at] * log ** 2)) / sum(mass) - (dispersion * (filled - 1)) / bin.length
  const prior = (rowMass * dispersion) / Math.max(between, 1e-9)
  const factorsOf = (sizes: Float64Array, own: Float64Array): Float64Array => {
    const factors = own.map((m, at) => (m > 1e-9 * rowMass ? Math.exp((logOf(sizes[at] / m) * m) / (m + prior)) : 1))
    // Where nothing is known, a row may be of any group.
    const last = count - 1
    if (own[last] < 5 * rowMass) factors[last] = Math.sqrt(sum(factors.map((f, at) => own[at] * f * f)) / sum(own))
    return factors
  }
  const without = (all: Float64Array[], k: number): Float64Array => all[foldCount].map((one, at) => one - all[k][at])
  const byFold = Array.from({ length: foldCount }, (_, k) => factorsOf(without(totals, k), without(masses, k)))
  const heldOut = bin.map((_, row) => factorAt(byFold[folds[row]], from[row], share[row]))
  const gains = totalsOf((row) => (capped[row] / overall) * (1 - 1 / heldOut[row]) - Math.log(heldOut[row]))
  return {
    bins,
    factors: factorsOf(total, mass),
    heldOut,
    evidence: (2 * sum(gains[foldCount])) / rowMass / dispersion,
  }
}

/** `sizesGiven` gives each row's miss, over these factors and over the spread that its prediction then has. */
export function noiseOf(
  candidates: Bins[],
  rows: HeldOut,
  sizesGiven: (factors: number[]) => number[],
): Finish['noise'] {
  if (rows.actual.length < FEWEST_ROWS) return undefined
  const chosen: Fitted[] = []
  const product = (): number[] => rows.actual.map((_, row) => chosen.reduce((all, own) => all * own.heldOut[row], 1))
  const bar = 2 + 2 * Math.log(candidates.length)
  while (chosen.length < MOST_COLUMNS) {
    const sizes = sizesGiven(product())
    const [best] = candidates
      .filter((bins) => !chosen.some((own) => own.bins === bins))
      .map((bins) => fitFactor(bins, sizes, rows))
      .filter(({ evidence }) => evidence > bar)
      .sort((a, b) => b.evidence - a.evidence)
    if (!best) break
    chosen.push(best)
    // A column that also moves the prediction first shares its effect with the spread.
    for (let sweep = 0; sweep < SWEEPS; sweep++)
      chosen.forEach(({ bins, heldOut }, at) => {
        const own = sizesGiven(product()).map((size, row) => size * heldOut[row])
        chosen[at] = fitFactor(bins, own, rows)
      })
  }
  if (!chosen.length) return undefined
  const columns = chosen.map(({ bins: { column, axis, count }, factors }) => ({
    column,
    ...axis,
    factors: [...factors.subarray(0, -1)],
    otherwise: factors[count - 1],
  }))
  return { columns, sampled: product().map((factor) => Number(factor.toPrecision(4))) }
}
