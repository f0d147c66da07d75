import type { Summary } from './summary'

const TOTAL = String.raw`(?:grand[- ]?|sub[- ]?|sous[- ]|zwischen)?(?:totals?|totaux|totale|totaal|sum|somme|summe|suma|gesamt(?:summe|ergebnis)?|insgesamt|ensemble|overall)`
const AVERAGE = 'average|avg|mean|moyenne|mittelwert|durchschnitt|promedio'
const STATISTIC = String.raw`median|médiane|min|max|minimum|maximum|count|std|std\.? ?dev|sd|écart[- ]type`
const BARE_LABEL = new RegExp(String.raw`^(?:${TOTAL}|${AVERAGE})(?: g[ée]n[ée]rale?)?[ :.*]*$`, 'i')
const STATISTIC_LABEL = new RegExp(`^(?:${STATISTIC})[ :.]*$`, 'i')
const SUM_LABEL = new RegExp(String.raw`^${TOTAL}(?!\p{L})| ${TOTAL}:?$|^all$`, 'iu')
const LABEL = new RegExp(String.raw`${SUM_LABEL.source}|^(?:${AVERAGE})(?!\p{L})|${STATISTIC_LABEL.source}`, 'iu')

/** Whether a row with this cell may be a total. Only its numbers can tell: Total is a company too. */
export const mayLabelTotal = (text: string): boolean => text.length < 80 && LABEL.test(text)
/** A row called Average that happens to equal a sum is a row of data. */
export const isSumLabel = (text: string): boolean => SUM_LABEL.test(text)
export const isBareTotalLabel = (text: string): boolean => BARE_LABEL.test(text)
export const isStatisticLabel = (text: string): boolean => STATISTIC_LABEL.test(text)

/** Of the cells that hold a number, how many there are and how many equal what is expected of their column. */
function matches(
  numbers: readonly number[],
  expected: (column: number) => number,
  tolerance: number,
): { of: number; equal: number } {
  let [of, equal] = [0, 0]
  numbers.forEach((value, column) => {
    if (!value) return
    of++
    if (Math.abs(value - expected(column)) <= tolerance * Math.abs(value)) equal++
  })
  return { of, equal }
}

/** Totals are often of rounded figures. */
const ROUNDING = 0.002

/** Tells whether labelled rows add up the rows above them: all, or those since the last total. */
export class Totals {
  private before?: number[]

  addsUp(numbers: readonly number[], summaries: readonly Summary[]): boolean {
    const { rows } = summaries[0]
    const { before } = this
    const holds = (expected: (column: number) => number): boolean => {
      const { of, equal } = matches(numbers, expected, ROUNDING)
      return equal > 0 && equal * 2 >= of
    }
    const found =
      (rows > 0 && holds((column) => summaries[column].sum)) ||
      (before !== undefined && holds((column) => summaries[column].sum - before[column]))
    if (found) this.before = summaries.map(({ sum }) => sum)
    return found
  }
}

/** A total that is out of date, or of more rows than are listed, is still this many times any one of them. */
const TOWERS = 3
const FEWEST_TO_TOWER_OVER = 5

/** Whether a row called Total dwarfs all others in half of its figures. `largestOf` is among the others. */
function towers(
  numbers: readonly number[],
  summaries: readonly Summary[],
  largestOf: (own: Summary) => number,
): boolean {
  const columns = [...numbers.keys()].filter(
    (column) => numbers[column] && summaries[column].count > FEWEST_TO_TOWER_OVER,
  )
  const over = columns.filter(
    (column) => summaries[column].max > 0 && numbers[column] > TOWERS * largestOf(summaries[column]),
  )
  return over.length > 0 && 2 * over.length >= columns.length
}

/** For a first row, which `summaries` include. */
export function towersOverTheRest(numbers: readonly number[], summaries: readonly Summary[]): boolean {
  return towers(numbers, summaries, ({ negatedHigh }) =>
    Math.abs(negatedHigh.values[negatedHigh.counts[0] > 1 ? 0 : 1]),
  )
}

/** Whether a labelled row at the end stands apart from the others: it holds their mean, or about their sum. */
export function standsApart(label: string, numbers: readonly number[], summaries: readonly Summary[]): boolean {
  const means = matches(numbers, (column) => summaries[column].sum / summaries[column].count, 0.01)
  const near = matches(numbers, (column) => summaries[column].sum, 0.1)
  // The total of a column of rates is their weighted mean.
  const weighted = matches(numbers, (column) => summaries[column].sum / summaries[column].count, 0.25)
  return (
    means.equal * 2 >= means.of ||
    (isSumLabel(label) && near.equal > 0) ||
    (isSumLabel(label) && isBareTotalLabel(label) && towers(numbers, summaries, ({ max }) => max)) ||
    (weighted.of > 2 && weighted.equal === weighted.of)
  )
}

/** Whether a row that was taken as data is the sum of all the others. `summaries` include it. */
export function sumsTheRest(numbers: readonly number[], summaries: readonly Summary[], labelled: boolean): boolean {
  const rest = (column: number): number => {
    const { sum, negatedHigh, count } = summaries[column]
    // In a column of zeros and two ones, either one is the sum of the rest.
    return count > 2 && !(numbers[column] === -negatedHigh.values[0] && negatedHigh.counts[0] > 1)
      ? sum - numbers[column]
      : NaN
  }
  const { of, equal } = matches(numbers, rest, labelled ? ROUNDING : 1e-6)
  return equal * 2 >= of && (labelled ? equal > 0 : equal > 1 && summaries[0].rows > 4)
}

/**
 * Whether the first row totals the others. Unlike a last one, it may stand over just the largest of the rows that it
 * adds up, and hold the means of their rates. `summaries` include it.
 */
export function headsTheRest(numbers: readonly number[], summaries: readonly Summary[], labelled: boolean): boolean {
  const { rows } = summaries[0]
  if (rows > 3 && sumsTheRest(numbers, summaries, false)) return true
  const columns = [...numbers.keys()].filter((column) => numbers[column] && summaries[column].count > 5)
  const rest = (column: number): number => summaries[column].sum - numbers[column]
  const isSum = (column: number): boolean => {
    const { counts, values } = summaries[column].negatedHigh
    const gap = Math.abs(numbers[column] / rest(column) - 1)
    // Among small counts, one equals the sum of the others by chance.
    return (
      counts[0] === 1 && (labelled ? gap <= ROUNDING : gap <= 1e-6 && numbers[column] > Math.max(20, -3 * values[1]))
    )
  }
  const exceeds = columns.filter(
    (column) => summaries[column].min >= 0 && rest(column) > 0 && numbers[column] > rest(column),
  )
  return columns.some(isSum) || (labelled && exceeds.length >= Math.max(2, columns.length / 2))
}
