import type { Notice } from '@shared/notice'
import type { Summary } from './summary'

const CODE = /^(-(1|9|200|77+7|88+8|9+9[87]|9{2,}(\.9+|0+)?|1000+|32768)|9{2,}(\.9+)?|8888+|65535)$/

export const isSpelledAsCode = (value: number): boolean => CODE.test(String(value))

/** Even once, a run of nines is no measurement where it lies this many times the others' range away. */
const LONE_GAP = 5
const FEWEST_BESIDE_LONE = 20

/** An extreme that is spelled like a code, and whether its column alone is enough to suspect it. */
function suspects({ low, negatedHigh, min, max, count }: Summary): { code: number; sure: boolean }[] {
  const found: { code: number; sure: boolean }[] = []
  const isLoneCode = (code: number, gap: number, spread: number): boolean =>
    /^-?9{3,}$/.test(String(code)) && gap > LONE_GAP * spread && count > FEWEST_BESIDE_LONE
  if (min < 0 && max > min && isSpelledAsCode(min)) {
    const gap = low.next - min
    const spread = max - low.next
    // −1 and −9 are ordinary values too: they must stand out among numbers that are otherwise never negative.
    const small = min > -99
    const cutOff = small
      ? low.next >= 0 && spread >= 4 && (low.count >= 3 * low.nextCount || gap > 5)
      : low.next >= 0 || (spread > 0 && gap > spread / 2)
    if (cutOff || (!small && gap > spread / 10))
      found.push({ code: min, sure: cutOff && (low.count > 1 || isLoneCode(min, gap, spread)) })
  }
  if (max > 0 && isSpelledAsCode(max)) {
    const gap = max + negatedHigh.next
    const spread = -negatedHigh.next - min
    // 999 above 99 and 499 is the top of a price list.
    const isPrice = /9$/.test(String(min)) && /9\.?9$/.test(String(-negatedHigh.next)) && gap < 3 * spread
    if (spread > 0 && gap > spread / 2 && !isPrice)
      found.push({ code: max, sure: (negatedHigh.count > 1 && gap > spread) || isLoneCode(max, gap, spread) })
  }
  return found
}

/** One notice for each code that may mean "missing". Found in one column, it is suspected in the others. */
export function sentinelNotices(columns: { name: string; summary: Summary; isVouchedFor: boolean }[]): Notice[] {
  const found = columns.flatMap(({ summary, ...own }) => suspects(summary).map((suspect) => ({ ...own, ...suspect })))
  return [...Map.groupBy(found, ({ code }) => code)]
    .filter(([, group]) => group.some(({ sure }) => sure))
    .flatMap(([value, group]): Notice[] => {
      const names = group.flatMap(({ name, isVouchedFor }) => (isVouchedFor ? [] : name))
      return names.length ? [{ code: 'sentinel', kind: 'blank', columns: names, values: { value } }] : []
    })
}
