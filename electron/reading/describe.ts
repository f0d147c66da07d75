import type { Column } from '@shared/dataset'
import type { Notice } from '@shared/notice'
import type { Reading } from '@shared/reading'
import type { Source } from '../formats/source'
import { unitInName } from './cells'
import type { Tally } from './column-reader'
import { isYear } from './find-header'
import { standsBeside } from './find-table'
import { areDistinctWholeNumbers, namesIdentifier } from './identifier'
import { numberCount } from './plans'
import type { ReadTable } from './read-table'
import { sentinelNotices } from './sentinels'

const MOST_LEVELS = 200
const MOST_QUOTES = 20

/** A few repeats among names do not make them a category. */
function isCategory(levels: number, cells: number): boolean {
  return levels <= MOST_LEVELS && levels < cells && (levels <= 10 || levels <= 0.8 * cells)
}

/** The texts of several tallies, commonest first. */
function merge(tallies: Tally[]): Reading['missingSpellings'] {
  const all = new Map<string, number>()
  for (const { counts = [] } of tallies) for (const [text, count] of counts) all.set(text, (all.get(text) ?? 0) + count)
  return [...all].map(([text, count]) => ({ text, count })).sort((a, b) => b.count - a.count)
}

export function describeColumn(
  { frame, builder, types }: ReadTable,
  source: Source,
  slot: number,
  allValues: () => Float64Array,
): Column {
  const { plan, dictionary, padded, units } = builder.readers[slot]
  const summary = builder.summaries[slot]
  const name = frame.names[slot]
  const { missing, ...figures } = summary.figures()
  if (dictionary) {
    const type = types[slot] ?? (isCategory(dictionary.size, summary.count) ? 'category' : 'text')
    const distinct = dictionary.size === summary.count && summary.count > 1
    const identifier = distinct && (type === 'text' || padded > 0 || namesIdentifier(name, frame.names))
    return {
      name,
      type,
      missing,
      min: null,
      max: null,
      mean: null,
      levelCount: dictionary.size,
      identifier,
      unit: null,
    }
  }
  const column = { name, missing, ...figures, levelCount: null }
  if (plan.kind === 'date') return { ...column, type: 'date', identifier: false, unit: null }
  // R and pandas write row numbers first, under no name. They have gaps once rows were filtered. Years are a measure.
  const labelsRows = slot === 0 && !frame.named[0] && frame.named[1] && !(isYear(summary.min) && isYear(summary.max))
  const identifier =
    summary.count > 1 &&
    (summary.countsUp || ((labelsRows || namesIdentifier(name, frame.names)) && areDistinctWholeNumbers(allValues())))
  const sign = (units.total ? merge([units])[0].text : null) ?? source.units?.[slot]
  const unit = sign === '%' ? sign : (frame.units[slot] ?? unitInName(name) ?? sign ?? null)
  return { ...column, type: 'number', identifier, unit, ...(sign === '%' && { percent: true }) }
}

export function missingSpellings({ builder }: ReadTable): Reading['missingSpellings'] {
  return merge(builder.readers.flatMap(({ missing, words, numbers, dates }) => [missing, words, numbers, dates]))
}

/** What the user should know of the reading, the worst first. `slots` are the columns that hold something. */
export function readingNotices(table: ReadTable, source: Source, slots: number[]): Notice[] {
  const { frame, builder, sorter, verdict, types } = table
  const { readers, summaries, rows } = builder
  const notices: Notice[] = []
  const about = (some: number[], notice: Omit<Notice, 'columns'>): void => {
    if (some.length) notices.push({ ...notice, columns: some.map((slot) => frame.names[slot]) })
  }
  const numbers = slots.filter((slot) => readers[slot].plan.kind === 'number')

  for (const [decimal, some] of Map.groupBy(verdict.guessedDecimal, (slot) => verdict.plans[slot].decimal)) {
    const example = some.map((slot) => readers[slot].marks.example).find(Boolean) ?? `1${decimal}250`
    const values = { example, decimal, read: example.includes(decimal) ? 'decimals' : 'thousands' }
    about(some, { code: 'ambiguous-number', values })
  }
  for (const [order, some] of Map.groupBy(verdict.guessedOrder, (slot) => verdict.plans[slot].dateOrder))
    about(some, {
      code: 'ambiguous-date',
      values: { example: readers[some[0]].orders.example, first: order.split('-')[0] },
    })
  notices.push(...sentinelNotices(numbers.map((slot) => ({ name: frame.names[slot], summary: summaries[slot] }))))

  const straysOf = (slot: number): Tally[] =>
    [readers[slot].words, readers[slot].dates, readers[slot].numbers].filter(({ counts }) => counts)
  const strayed = slots.filter((slot) => straysOf(slot).length)
  const strays = strayed.flatMap(straysOf)
  const words = merge(strays).map(({ text }) => ({ text }))
  about(strayed, {
    code: 'stray-words',
    quotes: words.slice(0, MOST_QUOTES),
    values: { cells: strays.reduce((sum, { total }) => sum + total, 0) },
  })
  const mostlyNumbers = (slot: number): boolean =>
    !!readers[slot].dictionary &&
    !types[slot] &&
    !readers[slot].padded &&
    readers[slot].words.total > readers[slot].dates.total &&
    numberCount(readers[slot], rows) > 0.6 * summaries[slot].count
  about(slots.filter(mostlyNumbers), { code: 'mostly-numbers' })
  const mixesUnits = (slot: number): boolean => {
    const { counts } = readers[slot].units
    // A bare 15 among percentages may mean 15% or 1,500%.
    const bareAmongPercents =
      counts?.has('%') && readers[slot].units.total < summaries[slot].count && summaries[slot].max > 1
    return (counts?.size ?? 0) > 1 || !!bareAmongPercents
  }
  about(numbers.filter(mixesUnits), { code: 'mixed-units' })

  if (sorter.otherTable) notices.push({ code: 'other-table', columns: [], values: { line: String(sorter.otherTable) } })
  if (sorter.doubtful)
    notices.push({
      code: 'total-kept',
      columns: [],
      values: { ...sorter.doubtful, line: String(sorter.doubtful.line) },
    })
  if (!frame.header) notices.push({ code: 'no-header', columns: [] })
  if (sorter.short.count)
    notices.push({ code: 'short-rows', columns: [], values: { rows: sorter.short.count, line: sorter.short.line } })
  const { asideCount, emptyRows } = sorter
  if (asideCount) {
    const lines = sorter.aside
      .map(({ line }) => line)
      .sort((a, b) => a - b)
      .map(String)
    notices.push({
      code: 'rows-set-aside',
      kind: asideCount > lines.length ? 'many' : undefined,
      columns: [],
      values: { rows: asideCount, line: lines[0], lines, empty: emptyRows },
    })
  } else if (emptyRows)
    notices.push({ code: 'rows-set-aside', kind: 'empty', columns: [], values: { rows: emptyRows } })
  const kept = new Set(slots)
  about(
    [...frame.names.keys()].filter((slot) => !kept.has(slot) && frame.named[slot]),
    { code: 'empty-columns' },
  )
  about(
    [...frame.names.keys()].filter((slot) => !kept.has(slot) && summaries[slot].count && standsBeside(frame, slot)),
    { code: 'other-table', kind: 'beside' },
  )

  const spelled = slots.filter((slot) => readers[slot].missing.counts)
  const spellings = merge(spelled.map((slot) => readers[slot].missing))
  about(spelled, { code: 'read-as-missing', quotes: spellings.slice(0, MOST_QUOTES) })
  const { sheet, sheets } = source.about
  if (sheet !== null && sheets.length > 1)
    notices.push({
      code: 'other-sheets',
      columns: [],
      values: { sheet, others: sheets.filter((name) => name !== sheet) },
    })
  return notices
}
