import type { Database } from 'better-sqlite3'
import { foldWord } from '@shared/dataset'
import { Fault } from '@shared/fault'
import type { Notice } from '@shared/notice'
import type { Lacking } from '@shared/prediction'
import type { Decimal, ReadingOptions } from '@shared/reading'
import { narrowRecipe, type Input, type Recipe } from '@shared/recipe'
import { laterColumnNames, type Rename } from '@shared/renames'
import type { Row, Source } from '../formats/source'
import { looksBack } from '../prediction/feedback'
import { neededInputs, unmatchedRows } from '../prediction/lookups'
import type { Predictor } from '../prediction/predictor'
import type { Values } from '../prediction/series'
import type { Series } from '../preparation/steps'
import { meaningOf, textOf } from '../reading/cells'
import { readingNotices } from '../reading/describe'
import type { Frame } from '../reading/find-table'
import { readTable, type ReadTable } from '../reading/read-table'
import { multiplierOf } from '../reading/suffixes'
import { BlockReader, BlockWriter } from '../storage/blocks'
import { carriedOn } from './carried-on'
import { frameFor, matchColumns } from './columns'
import { formerColumns, formerLevels } from './former-names'
import { keysOf } from './held-out-errors'
import { lackingOf, usualValueNotice } from './lacking'
import { otherUnits } from './units'

/** What matters of a table to learn from, but not of one to predict. */
const BESIDE_THE_POINT: Notice['code'][] = ['sentinel', 'empty-columns', 'day-counts', 'joined-header']

export interface NewRows {
  table: ReadTable
  seriesOf: (name: string) => Series
  /** By row, where predictions stood in for earlier outcomes: what that adds to each side of its range. */
  reaches?: Float64Array
  hasTarget: boolean
  /** The columns that the file lacks, of those that the model or its range follows. */
  absent: string[]
  /** The file's column for one of the run's. */
  slotOf: (name: string) => number | undefined
  /** For the test of a weighted run, if the file has them. */
  weights: Series | null
  notices: Notice[]
}

/** The decimal mark that puts the numbers with two readings, such as 1,250, nearer to those of training. */
function likelierDecimal(rows: readonly Row[], inputs: ReadonlyMap<number, Input>): Decimal | undefined {
  let lean = 0
  for (const [slot, { type, min, max }] of inputs) {
    if (type !== 'number' || min === null || max === null) continue
    const isNear = (value: number): number =>
      Number(value >= min - Math.abs(min) * 0.9 && value <= max + Math.abs(max) * 9)
    for (const { cells } of rows) {
      const meaning = meaningOf(cells[slot])
      if (
        meaning.kind === 'number' &&
        !multiplierOf(meaning.suffix ?? '') &&
        !Number.isNaN(meaning.point + meaning.comma)
      )
        lean += isNear(meaning.point) - isNear(meaning.comma)
    }
  }
  return lean > 0 ? '.' : lean < 0 ? ',' : undefined
}

/** The project's own mark, where it says something of this file: a workbook has none, and a separator has its own. */
function usualDecimal({ reading }: Recipe, { about: { separator } }: Source): Decimal | undefined {
  const isAlike = separator === reading.separator || (separator !== ',' && separator !== ';')
  return reading.separator !== null && isAlike ? reading.decimal : undefined
}

/** A header that stands twice is read as Cost and Cost (2), and the model takes the first. */
function repeatedNotices({ header, names }: Frame, used: ReadonlyMap<number, Input>): Notice[] {
  const written = Map.groupBy(header?.cells.map(textOf).entries() ?? [], ([, text]) => text)
  const isRepeated = (slot: number): boolean => !!written.get(names[slot])?.some(([other]) => !used.has(other))
  const columns = [...used.keys()].filter(isRepeated).map((slot) => names[slot])
  return columns.length ? [{ code: 'repeated-column', columns }] : []
}

/**
 * Reads a file as the run's own was read, and keeps in `database` just the columns that are needed. It stops at the
 * header if some are lacking, unless their `usual` values are to stand in.
 */
export async function readNewRows(
  source: Source,
  request: { file: string; options: ReadingOptions; renames?: Rename[]; usual?: boolean },
  predictor: Predictor,
  database: Database,
  report: (share: number) => void,
): Promise<NewRows | Lacking> {
  const { neededRecipe: recipe, wholeRecipe, features, responder, comparison } = predictor
  const { file, renames = [] } = request
  const namesOf = ({ inputs }: Recipe): string[] => inputs.map(({ name }) => name)
  const options = {
    ...request.options,
    missing: [...recipe.missing, ...(request.options.missing ?? [])],
  }
  const sought = namesOf(wholeRecipe).flatMap((name) => [name, ...laterColumnNames(name, renames)])
  const frame = frameFor(source, file, options, sought)
  const found = formerColumns(frame.names, namesOf(wholeRecipe), renames)
  const slots = matchColumns(file, found, namesOf(wholeRecipe), new Set())
  const isGiven = (name: string): boolean => slots.has(name)
  const fedBack = looksBack(predictor) ? comparison.target : undefined
  const isAtHand = (name: string): boolean => isGiven(name) || name === fedBack
  const needed = [
    ...neededInputs(
      recipe,
      responder.features.map(({ column }) => column),
      isGiven,
    ),
    ...namesOf(recipe).filter(isGiven),
  ]
  // Says what is in doubt.
  matchColumns(file, found, namesOf(wholeRecipe), new Set(needed))
  const lacking = lackingOf(predictor, { file, found }, isAtHand)
  if (lacking && !request.usual) return lacking
  const has = (column: string): boolean => neededInputs(wholeRecipe, [column], isGiven).every(isAtHand)
  const hasTarget = fedBack ? isGiven(fedBack) : has(comparison.target)
  const weighting = hasTarget && wholeRecipe.weights && has(wholeRecipe.weights) ? [wholeRecipe.weights] : []
  const wanted = features.map(({ column }) => column)
  const absent = wanted.filter((column) => !has(column))
  const ofRange = wanted.slice(responder.features.length).filter((column) => !has(column))
  const given = wanted.filter((column) => !absent.includes(column))
  const used = narrowRecipe(wholeRecipe, hasTarget ? [comparison.target, ...weighting, ...given] : given)
  const slotOf = (name: string): number => slots.get(name) ?? -1
  const inputs = new Map(used.inputs.filter(({ name }) => isGiven(name)).map((input) => [slotOf(input.name), input]))

  const decimal = likelierDecimal(source.head, inputs) ?? usualDecimal(recipe, source)
  const levels = new Set(
    comparison.terms.flatMap(({ level, reference }) => [level ?? '', reference ?? '']).map(foldWord),
  )
  const known = { frame, inputs, levels, habits: { decimal, dateOrder: recipe.reading.dateOrder } }
  const writer = new BlockWriter(database, new Set(inputs.keys()))
  const readingShare = fedBack ? 0.3 : 1
  const table = await readTable(source, { file, options, known }, writer, (share) => report(readingShare * share))
  const unlike = otherUnits(inputs, table, source)
  if (unlike.length && !options.anyUnit) throw new Fault('other-unit', 'fault.otherUnit', { file, ...unlike[0] })
  const unitNotices = unlike.map((one): Notice => ({
    code: 'mixed-units',
    kind: 'other',
    columns: [one.column],
    values: one,
  }))
  const blocks = new BlockReader(database)
  const { chunkSizes } = table.builder
  const blank: Values = { read: (chunk) => new Float64Array(chunkSizes[chunk]).fill(NaN), levels: () => [] }
  const stored = (name: string): Values => ({
    read: (chunk) => blocks.chunk(slotOf(name), chunk),
    levels: () => formerLevels(blocks.allWords(slotOf(name)), name, comparison, renames),
  })
  const valuesOf = ({ name }: Input): Values => (isGiven(name) ? stored(name) : blank)
  const { seriesOf, reaches } = carriedOn(predictor, { recipe: used, valuesOf, chunkSizes, absent }, (share) =>
    report(readingShare + share * (1 - readingShare)),
  )
  const unmatched = unmatchedRows(narrowRecipe(recipe, given), seriesOf, chunkSizes.length)

  const others = matchColumns(file, found, [...new Set([...namesOf(wholeRecipe), ...keysOf(predictor)])], new Set())
  const usedNames = new Set([...inputs.keys()].map((slot) => frame.names[slot]))
  const notices = readingNotices(table, source, [...inputs.keys()]).flatMap((notice) => {
    const columns = notice.columns.filter((name) => usedNames.has(name))
    const isSettled = notice.code === 'other-sheets' && options.sheet !== undefined
    const matters = !BESIDE_THE_POINT.includes(notice.code) && (columns.length || !notice.columns.length)
    return matters && !isSettled ? [{ ...notice, columns }] : []
  })
  return {
    table,
    seriesOf,
    reaches,
    hasTarget,
    absent,
    slotOf: (name) => others.get(name),
    weights: weighting.map(seriesOf).at(0) ?? null,
    notices: [
      ...unitNotices,
      ...unmatched,
      ...(lacking ? [usualValueNotice(lacking, predictor)] : []),
      ...(ofRange.length ? [{ code: 'range-column' as const, columns: ofRange }] : []),
      ...repeatedNotices(frame, inputs),
      ...notices,
    ],
  }
}
