// The target's average by customer or by product, taken over these same rows, holds each row's own value.
import { sum } from '../../compute/arrays'
import { fTest } from '../../compute/distributions'
import { gather } from '../../matrix/layout'
import { Moments } from '../../matrix/moments'
import type { Search, Suspect } from './search'

/** Only a column that is this many standard errors from a fair forecast, at most, is read again. */
const NEAR = 6
const MOST_VALUES = 2000
/** Among rows that share a value, an honest forecast's misses add up to at least 1 in squares. An average's cancel. */
const CANCELS = { left: 0.5, level: 1e-6 }
const EXACTLY = 1e6

/** A column's moments with the target as it is written. The summaries may hold its logarithm; then a sample gives them. */
function writtenMoments(search: Search, { column, moments }: Suspect): Moments {
  if (!search.isTransformed) return moments
  const [rows, own] = [search.rows('sample'), new Moments()]
  gather(search.table, rows, column).forEach((value, row) => {
    if (!Number.isNaN(value)) own.addRow(value, rows.targets[row], rows.weights?.[row])
  })
  return own
}

function isFairForecast({ n, weight, meanX, meanY, xx, xy, yy }: Moments): boolean {
  const reach = NEAR * Math.sqrt((yy - (xy * xy) / xx) / n)
  return Math.abs(xy - xx) < reach * Math.sqrt(xx) && Math.abs(meanX - meanY) < reach / Math.sqrt(weight)
}

function missesCancel(values: Float64Array, targets: Float64Array): boolean {
  const groups = new Map<number, { rows: number; total: number; squares: number }>()
  values.forEach((value, row) => {
    if (groups.size < MOST_VALUES && !groups.has(value)) groups.set(value, { rows: 0, total: 0, squares: 0 })
    const [group, miss] = [groups.get(value), targets[row] - value]
    if (!group) return
    group.rows++
    group.total += miss
    group.squares += miss * miss
  })
  const left = [...groups.values()].flatMap(({ rows, total, squares }) =>
    rows > 1 && squares ? total ** 2 / squares : [],
  )
  const chance = 1 - (fTest(sum(left), left.length, EXACTLY, EXACTLY) ?? 0)
  return sum(left) < CANCELS.left * left.length && chance < CANCELS.level
}

export function ownAverages(search: Search, suspects: Suspect[]): Suspect[] {
  const forecasts = suspects.filter((one) => one.levels === null && isFairForecast(writtenMoments(search, one)))
  if (!forecasts.length) return []
  const rows = search.asWritten(search.layout)
  return forecasts.filter(({ column }) => missesCancel(gather(search.table, rows, column), rows.targets))
}
