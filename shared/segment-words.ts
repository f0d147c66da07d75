import { cellText } from './cell-text'
import { unitOf, type Column } from './dataset'
import { formatAmount, formatPercent } from './format'
import { factsOf } from './responses'
import { inScaleOrder } from './scales'
import type { Condition, Segment, Segments } from './segments'
import { listOf, t } from './wording'
import { currentLocale } from './wording/language'

type Columns = ReadonlyMap<string, Column>

function written(value: number | string | null, column: Column | undefined): string {
  if (value === null) return t('segments.blank')
  if (typeof value === 'string' || !column) return String(value)
  return unitOf(column) ? formatAmount(value, column.unit, 15) : cellText(value, column, 15)
}

/** One phrase for each column. */
export function describeConditions(conditions: readonly Condition[], columns: Columns): string[] {
  return [...Map.groupBy(conditions, ({ column }) => column)].map(([column, own]) => {
    const text = (value: number | string | null): string => written(value, columns.get(column))
    const [first] = own
    if ('levels' in first) {
      const levels = inScaleOrder(first.levels, columns.get(column)?.scale, String).map(text)
      if (first.test === 'isNot' && levels.length > 1)
        return t('segments.isNeither', { column, text: levels.join(` ${t('segments.nor')} `) })
      const either = new Intl.ListFormat(currentLocale().language, { type: 'disjunction' })
      return t(`segments.${first.test}`, { column, text: either.format(levels) })
    }
    const ends = Object.fromEntries(own.flatMap((one) => ('value' in one ? [[one.test, text(one.value)]] : [])))
    return t(own.length > 1 ? 'segments.between' : `segments.${first.test}`, { column, ...ends })
  })
}

/** "Plan is Monthly and Age is under 35". */
export function describeSegment({ conditions }: Segment, columns: Columns): string {
  return listOf(describeConditions(conditions, columns))
}

/** A segment's figures, to the same digit as the first segment's unless it takes more to tell them apart. */
export function segmentFigures(
  { mean, margin, others }: Segment,
  { target, response, segments: [first] }: Segments,
  columns: Columns,
): Record<'mean' | 'others' | 'low' | 'high', string> {
  const column = columns.get(target)
  const { isChance } = factsOf(response)
  const power = Math.floor(Math.log10(Math.min(Math.abs(first.mean - first.others) / 50, Math.abs(mean - others) / 5)))
  const decimals = Math.ceil(-Math.log10(20 * Math.abs(mean - others)))
  const write = (value: number): string =>
    isChance || column?.percent
      ? formatPercent(value, Math.min(20, Math.max(0, decimals)))
      : formatAmount(Math.round(value / 10 ** power) * 10 ** power, unitOf(column), 14)
  const [min, max] = isChance ? [0, 1] : [column?.min ?? -Infinity, column?.max ?? Infinity]
  return {
    mean: write(mean),
    others: write(others),
    low: write(Math.max(min, mean - margin)),
    high: write(Math.min(max, mean + margin)),
  }
}

/** What was found, and on which rows it was measured. */
export function describeSegments({ target, response, split, segments }: Segments): { title: string; detail: string } {
  const count = segments.length
  const kind = split.kind === 'group' || split.kind === 'time' ? split.kind : 'random'
  return {
    title:
      response.kind === 'yes-no'
        ? t('segments.title.yesNo', { count, target, positive: response.positive })
        : t('segments.title', { count, target }),
    detail: t(count ? `segments.how.${kind}` : 'segments.none'),
  }
}
