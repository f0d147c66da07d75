import type { Column } from '@shared/dataset'
import type { Notice } from '@shared/notice'
import { MOST_ANSWERS, scaleOf } from '@shared/scales'
import type { Reading } from '@shared/reading'
import type { Source } from '../formats/source'
import { countValues, FEW_LEVELS, isCategory } from './categories'
import { unitInName } from './cells'
import type { Tally } from './column-reader'
import { mayBeDayCounts } from './day-counts'
import { isYear } from './find-header'
import { standsBeside } from './find-table'
import { areDistinctWholeNumbers, namesIdentifier } from './identifier'
import { hasNamedCodes, numberCount } from './plans'
import type { ReadTable } from './read-table'
import { rowNotices } from './row-notices'
import { sentinelNotices } from './sentinels'
import { unitNotices } from './unit-notices'

const MOST_QUOTES = 20
const PRICE = /price|prix|tarif|\bfees?\b/i

/** It holds words only because too many of its cells are not numbers. */
function isMostlyNumbers(
  { builder: { readers, summaries, rows }, frame, verdict, types }: ReadTable,
  slot: number,
): boolean {
  return (
    !hasNamedCodes(readers[slot], frame.names[slot]) &&
    !!readers[slot].dictionary &&
    !types[slot] &&
    !readers[slot].padded &&
    readers[slot].longIntegers < summaries[slot].count / 2 &&
    readers[slot].words.total + readers[slot].suffixes.size > readers[slot].dates.total &&
    numberCount(readers[slot], rows, verdict.plans[slot].scale) > 0.6 * summaries[slot].count
  )
}

/** The texts of several tallies, commonest first. */
function merge(tallies: Tally[]): Reading['missingSpellings'] {
  const all = new Map<string, number>()
  for (const { counts = [] } of tallies) for (const [text, count] of counts) all.set(text, (all.get(text) ?? 0) + count)
  return [...all].map(([text, count]) => ({ text, count })).sort((a, b) => b.count - a.count)
}

/** A number column's unit, and whether its cells are percentages. */
export function columnUnit(
  { frame, builder, verdict }: ReadTable,
  source: Source,
  slot: number,
): Pick<Column, 'unit' | 'percent'> {
  const { units } = builder.readers[slot]
  const { unit: own } = verdict.plans[slot].scale
  const sign = (units.total ? merge([units])[0].text : null) ?? source.units?.[slot]
  if (sign === '%') return { unit: sign, percent: true }
  // Durations are held in seconds, whatever the header says.
  return { unit: own === 's' ? own : (frame.units[slot] ?? unitInName(frame.names[slot]) ?? own ?? sign ?? null) }
}

export function describeColumn(table: ReadTable, source: Source, slot: number, allValues: () => Float64Array): Column {
  const { frame, builder, types } = table
  const { plan, dictionary, padded, noAnswers, dates } = builder.readers[slot]
  const summary = builder.summaries[slot]
  const name = frame.names[slot]
  const { missing, ...figures } = summary.figures()
  if (dictionary) {
    const commonest = (): number => Math.max(...(countValues(allValues())?.values() ?? []))
    const isMisread = dictionary.size > FEW_LEVELS && (isMostlyNumbers(table, slot) || 2 * dates.total > summary.count)
    const type =
      types[slot] ?? (!isMisread && isCategory(dictionary.size, summary.count, commonest) ? 'category' : 'text')
    const scale = type === 'category' && dictionary.size <= MOST_ANSWERS && scaleOf([...dictionary.words()])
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
      ...(scale && { scale }),
      ...(plan.spellsBlanks && noAnswers.size > 0 && { blankWords: [...noAnswers] }),
    }
  }
  const column = { name, missing, ...figures, levelCount: null }
  if (plan.kind === 'date') return { ...column, type: 'date', identifier: false, unit: null }
  // R and pandas write row numbers first, under no name. They have gaps once rows were filtered. Years are a measure.
  const labelsRows = slot === 0 && !frame.named[0] && frame.named[1] && !(isYear(summary.min) && isYear(summary.max))
  const identifier =
    summary.count > 1 &&
    (summary.countsUp || ((labelsRows || namesIdentifier(name, frame.names)) && areDistinctWholeNumbers(allValues())))
  const labels = [...builder.readers[slot].periodLabels]
  return {
    ...column,
    type: 'number',
    identifier,
    ...columnUnit(table, source, slot),
    ...(labels.length > 0 && { labels }),
  }
}

export function missingSpellings({ builder }: ReadTable): Reading['missingSpellings'] {
  return merge(
    builder.readers.flatMap(({ missing, words, numbers, misfits, dates }) => [missing, words, numbers, misfits, dates]),
  )
}

/** What the user should know of the reading, the worst first. `slots` hold something; `keys` hold numbers as labels. */
export function readingNotices(table: ReadTable, source: Source, slots: number[], keys = new Set<number>()): Notice[] {
  const { frame, builder, verdict, types } = table
  const { readers, summaries } = builder
  const notices: Notice[] = []
  const about = (some: number[], notice: Omit<Notice, 'columns'>): void => {
    if (some.length) notices.push({ ...notice, columns: some.map((slot) => frame.names[slot]) })
  }
  const numbers = slots.filter((slot) => readers[slot].plan.kind === 'number' && !keys.has(slot))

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
  const coded = numbers.map((slot) => ({
    name: frame.names[slot],
    summary: summaries[slot],
    isPrice: PRICE.test(frame.names[slot]) || /\p{Sc}/u.test(columnUnit(table, source, slot).unit ?? ''),
    // A type that was given to be rid of stray words says nothing of a code.
    isVouchedFor: !!types[slot] && !readers[slot].words.total,
  }))
  notices.push(...sentinelNotices(coded))

  const straysOf = (slot: number): Tally[] =>
    [readers[slot].words, readers[slot].dates, readers[slot].numbers, readers[slot].misfits].filter(
      ({ counts }) => counts,
    )
  const strayed = slots.filter((slot) => straysOf(slot).length)
  const strays = strayed.flatMap(straysOf)
  const words = merge(strays).map(({ text }) => ({ text }))
  about(strayed, {
    code: 'stray-words',
    quotes: words.slice(0, MOST_QUOTES),
    values: { cells: strays.reduce((sum, { total }) => sum + total, 0) },
  })
  about(
    slots.filter((slot) => isMostlyNumbers(table, slot)),
    { code: 'mostly-numbers' },
  )
  notices.push(...unitNotices(table, numbers))
  const isBare = (slot: number): boolean => !types[slot] && !columnUnit(table, source, slot).unit
  about(
    numbers.filter(
      (slot) => mayBeDayCounts(summaries[slot]) && isBare(slot) && !namesIdentifier(frame.names[slot], frame.names),
    ),
    { code: 'day-counts' },
  )

  notices.push(...rowNotices(table))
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
  const { sheet, sheets, format } = source.about
  if (sheet !== null && sheets.length > 1)
    notices.push({
      code: 'other-sheets',
      ...(format !== 'workbook' && { kind: 'archive' }),
      columns: [],
      values: { sheet, others: sheets.filter((name) => name !== sheet) },
    })
  return notices
}

/** Names the columns that no model takes, unless another notice does: identifiers have their own. */
export function textNotices(columns: Column[], notices: Notice[], chosen: ReadonlySet<string>): Notice[] {
  const named = new Set(notices.flatMap(({ code, columns }) => (code === 'mostly-numbers' ? columns : [])))
  const texts = columns.filter(
    ({ name, type, identifier }) => type === 'text' && !identifier && !named.has(name) && !chosen.has(name),
  )
  return texts.length ? [{ code: 'left-as-text', columns: texts.map(({ name }) => name) }] : []
}
