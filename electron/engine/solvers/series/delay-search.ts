// Tries lags and rates of carry-over for each column, beside all the other terms that the fit has kept.
import type { Delay } from '@shared/time'
import { extentOf, range } from '../../compute/arrays'
import { addProducts, dot, solveLower, solveLowerRows } from '../../compute/kernels'
import { copyOf, matrix, rowOf, scoped, zeros } from '../../compute/workspace'
import { FIRST_DRIVER } from './calendar-terms'
import { delayed, openingStock } from './delay'
import { factorOf } from './relevance'
import type { Regression } from './regression'
import { type KnownRows } from './rows'
import { AT_ONCE, shapesOn, type Term } from './terms'

const [LONGEST_LAG, PERIODS_FOR_A_LAG, MOST_COLUMNS] = [13, 8, 20]
/** In twice the log-likelihood: what a coefficient costs, and what any delay does beyond the number of tries. */
const CHARGES = { coefficient: 6, delay: 2, lagAndRate: 3 }
/** Many rows would prove any slight misfit, so a delay must also explain this share of what is left. */
const SLIGHT = 0.01
/** Neighbouring delays are so alike that all of them amount to about this many tries. */
const TRIES = 10

function delaysFor({ periods }: KnownRows): Delay[] {
  const [first, last] = extentOf(periods)
  const lags = range(1, Math.min(LONGEST_LAG, Math.floor((last - first) / PERIODS_FOR_A_LAG)) + 1)
  const rates = lags.length ? range(2, 19).map((twentieths) => twentieths / 20) : []
  return [
    ...lags.map((lag) => ({ lag, rate: 0 })),
    ...rates.map((rate) => ({ lag: 0, rate })),
    ...lags.slice(0, 3).flatMap((lag) => [0.3, 0.5, 0.7].map((rate) => ({ lag, rate }))),
  ]
}

/** The delays under which a column does best: one, or one beside its effect at once. `bar` is what a delay must gain. */
function delaysOf(term: Term, rows: KnownRows, fit: Regression, delays: Delay[], bar: number): Delay[] {
  const { solution, sums, whitened, owners, whiten } = fit
  const places = [...solution.columns.keys()].filter(
    (place) => !place || ![term.axis.column, -1].includes(owners[solution.columns[place]]),
  )
  const others = places.map((place) => solution.columns[place])
  const [line] = shapesOn(rows, term.axis, term.groups[0].shapes)
  const rates = [...new Set(delays.map(({ rate }) => rate))].filter(Boolean)
  const candidates = [
    ...[AT_ONCE, ...delays].map((delay) => delayed(rows, line, delay)),
    ...rates.map((rate) => openingStock(rows, rate)),
  ]
  const [tried, target] = [matrix(candidates.length + 1, rows.rows), candidates.length]
  candidates.forEach((values, i) => whiten(values, rowOf(tried, i)))
  rowOf(tried, target).set(rowOf(whitened, whitened.rows - 1))
  const known = matrix(others.length, rows.rows)
  others.forEach((column, i) => rowOf(known, i).set(rowOf(whitened, column)))
  const shared = matrix(tried.rows, others.length, zeros)
  addProducts(shared, tried, known)
  solveLowerRows(
    factorOf(
      sums.products,
      others,
      places.map((place) => solution.penalties[place]),
    ),
    shared,
  )

  /** Of what the other terms leave of two rows. */
  const product = (a: number, b: number): number =>
    dot(rowOf(tried, a), rowOf(tried, b)) - dot(rowOf(shared, a), rowOf(shared, b))
  const [whole, freedom] = [product(target, target), Math.max(1, rows.rows - solution.freedom - 2)]
  /** Of some candidates together, less what their coefficients cost. */
  function gainOf(among: number[]): number {
    const products = among.map((a) => Float64Array.from(among, (b) => product(a, b)))
    const pulls = copyOf(among.map((a) => product(a, target)))
    solveLower(factorOf(products, [...among.keys()]), among.length, pulls)
    const left = Math.max(whole - dot(pulls, pulls), freedom * sums.leastNoise, 1e-12 * whole)
    return freedom * Math.log(whole / left) - CHARGES.coefficient * among.length
  }
  let best = { delays: [AT_ONCE], gain: Math.max(0, gainOf([0])) }
  delays.forEach((delay, i) => {
    const { lag, rate } = delay
    const charge = bar + (lag && rate ? CHARGES.lagAndRate : 0) + 2 * Math.log(lag || 1)
    for (const atOnce of [[], [0]])
      for (const opening of rate ? [[], [1 + delays.length + rates.indexOf(rate)]] : [[]]) {
        const gain = gainOf([...atOnce, i + 1, ...opening]) - charge
        if (gain > best.gain) best = { delays: [...atOnce.map(() => AT_ONCE), delay], gain }
      }
  })
  return best.delays
}

/** `plain` has one term for each column. Numbers, and words with two levels, may come out delayed. */
export function withDelays(plain: Term[], rows: KnownRows, fit: Regression): Term[] {
  const tried = plain
    .filter(({ axis, groups }) => axis.column >= FIRST_DRIVER && groups[0].shapes.length === 1)
    .slice(0, MOST_COLUMNS)
  const [delays, bar] = [delaysFor(rows), CHARGES.delay + 2 * Math.log(TRIES * tried.length) + SLIGHT * rows.rows]
  return plain.flatMap((term) =>
    tried.includes(term)
      ? scoped(() => delaysOf(term, rows, fit, delays, bar)).map((delay) => ({ ...term, delay }))
      : term,
  )
}
