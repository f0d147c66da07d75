// What the user should know of the signs, currencies and times in columns of numbers.
import type { Notice } from '@shared/notice'
import { unitInName } from './cells'
import { currencyOf, isSameCurrency } from './currencies'
import type { ReadTable } from './read-table'
import { isClockGuessed } from './scale'
import { DURATION, knownUnit, SHORT_CLOCK } from './suffixes'

/** What became of a column's unlike cells: the `kind` of its notice, or '' if they stand as written. Null for none. */
function mixtureOf({ frame, builder, verdict }: ReadTable, slot: number): string | null {
  const [{ units, suffixes, barePercents }, { count, max }] = [builder.readers[slot], builder.summaries[slot]]
  const { unit, factors } = verdict.plans[slot].scale
  if (factors.values().some(Number.isNaN)) return 'foreign'
  if (barePercents) return 'percent'
  const bareAmongPercents = units.counts?.has('%') && units.total < count && max > 1
  const [first, ...others] = [...(units.counts?.keys() ?? [])].map(currencyOf)
  const measured = [...suffixes].reduce((sum, [suffix, own]) => sum + (factors.has(suffix) ? own.count : 0), 0)
  const bareAmongUnits = !!unit && !!knownUnit(unit) && measured * 2 < count && !unitInName(frame.names[slot])
  const signsDiffer = others.some((other) => !first || !other || !isSameCurrency(first, other))
  return signsDiffer || bareAmongPercents || bareAmongUnits ? '' : null
}

function timeNotice({ frame, builder, verdict }: ReadTable, slot: number): Omit<Notice, 'columns'> | null {
  const { factors } = verdict.plans[slot].scale
  if (!factors.has(DURATION)) return null
  const read = { 60: 'hours', 1: 'minutes' }[factors.get(SHORT_CLOCK) ?? 0] ?? 'whole'
  const isGuess = isClockGuessed(builder.readers[slot].suffixes, frame.names[slot])
  return { code: 'durations', ...(isGuess && { kind: 'guessed' }), values: { read } }
}

export function unitNotices(table: ReadTable, slots: number[]): Notice[] {
  const each = slots.flatMap((slot) => {
    const kind = mixtureOf(table, slot)
    const mixture = kind === null ? null : { code: 'mixed-units' as const, ...(kind && { kind }) }
    return [mixture, timeNotice(table, slot)].flatMap((notice) => (notice ? { notice, slot } : []))
  })
  return [...Map.groupBy(each, ({ notice }) => JSON.stringify(notice)).values()].map((alike) => ({
    ...alike[0].notice,
    columns: alike.map(({ slot }) => table.frame.names[slot]),
  }))
}
