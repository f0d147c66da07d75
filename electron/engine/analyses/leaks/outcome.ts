// A blank, a zero, a level or a threshold that all but gives away a yes/no outcome, such as the reason for cancelling.
import { range, sum } from '../../compute/arrays'
import { studentQuantile } from '../../compute/distributions'
import { gather } from '../../matrix/layout'
import type { Moments } from '../../matrix/moments'
import { CHECKED_ROWS } from '../../matrix/sample'
import { momentsOf, type SummarisedColumn } from '../../matrix/summaries'
import type { Search, Suspect } from './search'

/** How many standard errors a share is doubted by. */
const DOUBT = 1.96
/** With so many degrees of freedom, Student's law is the normal one. */
const AS_NORMAL = 1e5
/**
 * How far apart, in standard deviations, a column with an AUC of 0.95 puts the two outcomes: if it is a flag; if it is
 * a measure that was cut in two; and what a blank, which measures nothing, is allowed.
 */
const HONEST_GAP = { flag: 3.29, measure: 2.33, blank: 1.5 }
/**
 * A side that holds this share of the rarer outcome, and next to none of the other, was filled in afterwards.
 * On fewer `rows`, a flag that errs one time in twenty may never stray.
 */
const ONE_SIDED = { covered: 0.4, purity: 0.98, strays: 0.005, rows: 110 }
/** An outcome that a threshold gives without one mistake was made from it, unless the rows are fewer than these. */
const SPLIT = { rarer: 20, rows: 100 }
/** A column whose r is within this many standard errors of 0 gives nothing away. */
const LEAST_Z = 3

/** Some rows' numbers of noes and yeses. */
type Tally = [no: number, yes: number]

const tallyOf = ({ n, meanY }: Moments): Tally => [n * (1 - meanY), n * meanY]
const totalOf = (tallies: Tally[]): Tally => [sum(tallies.map(([no]) => no)), sum(tallies.map(([, yes]) => yes))]

/** The normal score of Wilson's lower bound for a share. */
function leastScore(count: number, of: number): number {
  const hits = Math.min(of, count)
  const margin = DOUBT * Math.sqrt((hits * (of - hits)) / of + DOUBT ** 2 / 4)
  return studentQuantile((hits + DOUBT ** 2 / 2 - margin) / (of + DOUBT ** 2), AS_NORMAL)
}

/** Whether being among `some` rows, or not being among them, tells the outcome better than an honest column could. */
function givesAway(some: Tally, all: Tally, honestGap: number): boolean {
  const rest: Tally = [all[0] - some[0], all[1] - some[1]]
  return [some, rest].some((side) =>
    [0, 1].some((outcome) => {
      const [hits, strays, others] = [side[outcome], side[1 - outcome], all[1 - outcome]]
      if (!(hits >= ONE_SIDED.covered * all[outcome] && strays <= 0.05 * others && hits > 0 && others > 0)) return false
      const gap = leastScore(hits, all[outcome]) + leastScore(others - strays, others)
      if (hits >= 0.95 * all[outcome] && gap > HONEST_GAP.flag) return true
      // The common outcome may well be certain: nobody without a loan defaults.
      const isNews = all[outcome] <= 1.5 * others || hits >= 0.95 * all[outcome]
      const isPure = hits >= ONE_SIDED.purity * (hits + strays) && strays <= ONE_SIDED.strays * others + 1e-6
      const tried = others + (hits > all[outcome] - 0.5 ? hits : 0)
      return isNews && isPure && tried >= ONE_SIDED.rows && gap > honestGap
    }),
  )
}

function levelGivesAway({ summaries, blocks }: Search, { cell, levels }: SummarisedColumn, all: Tally): boolean {
  const tallies = range(0, (levels ?? 0) + 1).map((level) => tallyOf(momentsOf(summaries, cell + level, blocks)))
  // Each row is called by the others of its level, so that levels of one row tell nothing.
  const called = totalOf(tallies.map(([no, yes]) => [yes > no - 1 ? no : 0, yes - 1 > no ? yes : 0]))
  return (
    tallies.some((own, level) => givesAway(own, all, level === levels ? HONEST_GAP.blank : HONEST_GAP.measure)) ||
    givesAway(called, all, HONEST_GAP.flag)
  )
}

function numberGivesAway(search: Search, { column, moments, share }: Suspect): boolean {
  if (!(share * moments.n > LEAST_Z ** 2)) return false
  const sample = search.rows(CHECKED_ROWS)
  // A flag may also be written as 1 and 2.
  const zero = moments.min > 0 ? moments.min : 0
  const [zeros, blanks, all]: Tally[] = range(0, 3).map(() => [0, 0])
  const lows = [Infinity, Infinity]
  const highs = [-Infinity, -Infinity]
  gather(search.table, sample, column).forEach((value, row) => {
    const outcome = sample.targets[row]
    all[outcome]++
    if (value < lows[outcome]) lows[outcome] = value
    if (value > highs[outcome]) highs[outcome] = value
    if (value === zero) zeros[outcome]++
    else if (Number.isNaN(value)) blanks[outcome]++
  })
  const given: Tally = [all[0] - blanks[0], all[1] - blanks[1]]
  const isSplit = highs[0] < lows[1] || highs[1] < lows[0]
  if (isSplit && Math.min(...given) >= SPLIT.rarer && sum(given) >= SPLIT.rows) return true
  return givesAway(zeros, given, HONEST_GAP.measure) || givesAway(totalOf([zeros, blanks]), all, HONEST_GAP.measure)
}

export function outcomeTellers(search: Search, suspects: Suspect[], response: SummarisedColumn): Suspect[] {
  if (!search.isBinary) return []
  const all = tallyOf(momentsOf(search.summaries, response.cell, search.blocks))
  return suspects.filter((suspect) =>
    suspect.levels === null
      ? givesAway(tallyOf(suspect.moments), all, HONEST_GAP.blank) || numberGivesAway(search, suspect)
      : levelGivesAway(search, suspect, all),
  )
}
