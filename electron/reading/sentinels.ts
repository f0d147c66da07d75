import type { Notice } from '@shared/notice'
import type { Extreme, Summary } from './summary'

const CODE = /^(-(1|9|200|77+7|88+8|9+9[87]|9{2,}(\.9+|0+)?|1000+|32768)|9{2,}(\.9+)?|8888+|65535)$/

export const isSpelledAsCode = (value: number): boolean => CODE.test(String(value))

/** Even once, a run of nines is no measurement where it lies this many times the others' range away. */
const LONE_GAP = 5
const FEWEST_BESIDE_LONE = 20

/** Beside a code, these are codes too: 98 for "refused", where 99 is "unknown". */
const COMPANION = /^(-?9+[5-8]|-?([678])\2+|-[2-8])$/
/** A high code is further than this above the true values. A price is less than so many times the next. */
const [LEAST_GAP, PRICE_TIMES] = [9, 10]

/** `sure`: its column alone is enough to suspect it. */
interface Suspect {
  code: number
  sure: boolean
}

/** A value, the next one inwards, and the far end of the others. */
type Edge = Record<'code' | 'rows' | 'next' | 'nextRows' | 'far' | 'count', number> & { isPrice: boolean }

function isLoneCode({ code, next, far, count }: Edge): boolean {
  const isFar = Math.abs(code - next) > LONE_GAP * Math.abs(far - next)
  return /^-?9{3,}$/.test(String(code)) && isFar && count > FEWEST_BESIDE_LONE
}

function belowOthers(edge: Edge): Pick<Suspect, 'sure'> | null {
  const { code, rows, next, nextRows, far } = edge
  const [gap, spread] = [next - code, far - next]
  // −1 and −9 are ordinary values too: they must stand out among numbers that are otherwise never negative.
  const small = code > -97
  const cutOff = small
    ? next >= 0 && spread >= 4 && (rows >= 3 * nextRows || gap > 5)
    : next >= 0 || (spread > 0 && gap > spread / 2)
  return cutOff || (!small && gap > spread / 10) ? { sure: cutOff && (rows > 1 || isLoneCode(edge)) } : null
}

function aboveOthers(edge: Edge): Pick<Suspect, 'sure'> | null {
  const { code, rows, next, far, isPrice } = edge
  const [gap, spread] = [code - next, next - far]
  if (spread <= 0 || gap <= Math.max(LEAST_GAP, spread / 2) || (isPrice && code < PRICE_TIMES * next)) return null
  return { sure: (rows > 1 && gap > spread) || isLoneCode(edge) }
}

/** The outermost values that are spelled like codes, and stand apart alone or together. `sign` is −1 at the high end. */
function suspectsAt(
  { values, counts }: Extreme,
  sign: number,
  column: Pick<Edge, 'far' | 'count' | 'isPrice'>,
): Suspect[] {
  const found: Suspect[] = []
  const codes: number[] = []
  for (let place = 0; values[place] < 0 && values[place + 1] < Infinity; place++) {
    const [code, next] = [sign * values[place], sign * values[place + 1]]
    if (!isSpelledAsCode(code) && !COMPANION.test(String(code))) break
    codes.push(code)
    // 999 above 99, 199 and 499 is the top of a price list, under any header.
    const isPrice =
      column.isPrice ||
      [column.far, ...values.subarray(place + 1).filter(Number.isFinite)].every((value) => String(value).endsWith('9'))
    const edge = { ...column, isPrice, code, rows: counts[place], next, nextRows: counts[place + 1] }
    const judged = codes.some(isSpelledAsCode) && (sign > 0 ? belowOthers : aboveOthers)(edge)
    if (judged) codes.forEach((own, at) => (found[at] = { code: own, sure: judged.sure || !!found[at]?.sure }))
  }
  return found
}

function suspects({ low, negatedHigh, max, count }: Summary, isPrice: boolean): Suspect[] {
  const lows = suspectsAt(low, 1, { far: max, count, isPrice })
  const far = low.values[lows.filter(({ sure }) => sure).length]
  return [...lows, ...suspectsAt(negatedHigh, -1, { far, count, isPrice })]
}

/** One notice for each code that may mean "missing". Found in one column, it is suspected in the others. */
export function sentinelNotices(
  columns: { name: string; summary: Summary; isPrice: boolean; isVouchedFor: boolean }[],
): Notice[] {
  const found = columns.flatMap(({ summary, ...own }) =>
    suspects(summary, own.isPrice).map((suspect) => ({ ...own, ...suspect })),
  )
  return [...Map.groupBy(found, ({ code }) => code)]
    .filter(([, group]) => group.some(({ sure }) => sure))
    .flatMap(([value, group]): Notice[] => {
      const names = group.flatMap(({ name, isVouchedFor }) => (isVouchedFor ? [] : name))
      return names.length ? [{ code: 'sentinel', kind: 'blank', columns: names, values: { value } }] : []
    })
}
