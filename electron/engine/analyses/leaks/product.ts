// Two columns whose product or ratio is the target, up to a unit and an offset: sales, a price, a margin. Or their
// product with a third, such as a discount.
import { gather } from '../../matrix/layout'
import { Moments } from '../../matrix/moments'
import { COPY_R, FORMULA_LEFT, type Search, type Suspect } from './search'
import { orderKept } from './shape'

/** Every pair is tried among this many of the strongest columns, on this many rows; and the best few again on more. */
const TRIED = { columns: 30, rows: 12, fewestRows: 6, again: 5 }
const LEAST_PROBED = 0.98
/** A pair that fits this well may lack only a third factor. */
const LEAST_PARTLY = 0.5
/** One huge row in both can make r what it likes, but leaves the others out of order. */
const LEAST_ORDER = 0.95

/** r² of the target with a × b, on the first `most` rows where that exists. */
function fitOf(a: Float64Array, b: Float64Array, targets: Float64Array, most: number): number {
  let n = 0
  let x0 = 0
  let y0 = 0
  let sx = 0
  let sy = 0
  let xx = 0
  let xy = 0
  let yy = 0
  for (let row = 0; row < targets.length && n < most; row++) {
    const product = a[row] * b[row]
    if (product - product !== 0) continue
    if (!n++) {
      x0 = product
      y0 = targets[row]
    }
    const x = product - x0
    const y = targets[row] - y0
    sx += x
    sy += y
    xx += x * x
    xy += x * y
    yy += y * y
  }
  return n < TRIED.fewestRows ? 0 : (n * xy - sx * sy) ** 2 / ((n * xx - sx * sx) * (n * yy - sy * sy))
}

const inverse = (values: Float64Array): Float64Array => values.map((value) => 1 / value)

const blankAsZero = (values: Float64Array): Float64Array => values.map((value) => value || 0)

/** What the pair leaves of the target is a line on the third: 1 − discount, or 1 + tax. */
function isProductOfThree(search: Search, columns: number[]): boolean {
  const sample = search.rows('sample')
  const [a, b, given] = columns.map((column) => gather(search.table, sample, column))
  const [products, third] = [a.map((value, row) => value * b[row]), blankAsZero(given)]
  const line = new Moments()
  products.forEach((product, row) => product && line.addRow(third[row], sample.targets[row] / product))
  const factors = third.map((value) => line.meanY + (line.xy / line.xx) * (value - line.meanX))
  const whole = products.map((product, row) => product * factors[row])
  return (
    fitOf(products, factors, sample.targets, Infinity) >= 1 - FORMULA_LEFT &&
    orderKept(whole, sample.targets) >= LEAST_ORDER
  )
}

export function productAmong(search: Search, suspects: Suspect[]): number[] | undefined {
  if (search.isBinary) return undefined
  const [{ table }, probe] = [search, search.rows('probe')]
  const columns = suspects
    .filter(({ levels }) => levels === null)
    .sort((a, b) => b.strength - a.strength)
    .slice(0, TRIED.columns)
    .map(({ column }) => column)
  // Rows that show a change come first, since a table may be sorted, or its target mostly 0.
  const targets = probe.targets
  const order = [...targets.keys()].sort(
    (a, b) => Number(targets[a] === targets[a - 1]) - Number(targets[b] === targets[b - 1]),
  )
  const arranged = (values: Float64Array): Float64Array => values.map((_, i) => values[order[i]])
  const [y, values] = [arranged(targets), columns.map((column) => arranged(gather(table, probe, column)))]
  const inverses = values.map(inverse)
  const likely: { pair: number[]; isRatio: boolean; fit: number }[] = []
  for (let i = 0; i < columns.length; i++)
    for (let j = 0; j < columns.length; j++)
      for (let form = j < i ? 0 : 1; form < 2 && i !== j; form++) {
        const fit = fitOf(values[i], form ? inverses[j] : values[j], y, TRIED.rows)
        if (fit >= (form ? LEAST_PROBED : LEAST_PARTLY))
          likely.push({ pair: [columns[i], columns[j]], isRatio: form > 0, fit })
      }
  const best = likely.sort((a, b) => b.fit - a.fit).slice(0, TRIED.again)
  const two = best.find(({ pair, isRatio, fit }) => {
    if (fit < LEAST_PROBED) return false
    const sample = search.rows('sample')
    const [a, given] = pair.map((column) => gather(table, sample, column))
    const b = isRatio ? inverse(given) : given
    const products = a.map((value, row) => value * b[row])
    return fitOf(a, b, sample.targets, Infinity) >= COPY_R ** 2 && orderKept(products, sample.targets) >= LEAST_ORDER
  })
  if (two) return two.pair
  const threes = best.flatMap(({ pair, isRatio }) => {
    const [a, b] = pair.map((column) => inverses[columns.indexOf(column)])
    const perPair = a.map((value, row) => value * b[row])
    const fits = (column: number, at: number): boolean =>
      !pair.includes(column) && fitOf(y, perPair, blankAsZero(values[at]), Infinity) >= LEAST_PROBED
    return isRatio ? [] : columns.filter(fits).map((third) => [...pair, third])
  })
  return threes.slice(0, TRIED.again).find((three) => isProductOfThree(search, three))
}
