import { foldWord, type ColumnType } from '@shared/dataset'
import { Fault } from '@shared/fault'
import { LIMITS, type ReadingOptions } from '@shared/reading'
import type { Input } from '@shared/recipe'
import type { Cell, Source } from '../formats/source'
import type { BlockWriter } from '../storage/blocks'
import { SpilledWords } from '../storage/spilled-words'
import { unitInName } from './cells'
import { ChunkBuilder } from './chunk-builder'
import { ColumnReader, type Plan } from './column-reader'
import { holdsNumberedDates } from './day-counts'
import { findTable, type Frame } from './find-table'
import { declaredNumbers } from './numbers'
import { countsPeriods, mayCountPeriods } from './period-labels'
import { agrees, judge, type Habits, type Hints, type Verdict } from './plans'
import { RowSorter } from './row-sorter'
import { NO_SCALE } from './scale'
import { mayLabelTotal } from './totals'

const WORD_BYTES_IN_MEMORY = 1_500_000_000
/** Plans settle in the second pass, and a total that shows only at the end may cost one more. */
const MOST_PASSES = 4

export interface ReadTable {
  frame: Frame
  builder: ChunkBuilder
  sorter: RowSorter
  verdict: Verdict
  /** The types that the user chose, or that a header calls for, by slot. */
  types: (ColumnType | undefined)[]
}

/** What a project already knows of a file to predict. */
interface Known {
  frame: Frame
  /** By slot. The words of other columns are not kept. */
  inputs: ReadonlyMap<number, Input>
  /** Folded. */
  levels: ReadonlySet<string>
  habits: Habits
}

export interface ReadRequest {
  file: string
  options: ReadingOptions
  /** The options were made for another file or layout, so those that name a column may not apply. */
  lenient?: boolean
  known?: Known
}

function chosenTypes({ names }: Frame, { file, options, lenient }: ReadRequest): (ColumnType | undefined)[] {
  const asInFile = (typed: string): string =>
    names.includes(typed) ? typed : (names.find((name) => foldWord(name) === foldWord(typed)) ?? typed)
  const types = new Map(options.types?.map(({ column, type }) => [asInFile(column), type]))
  const unknown = [...types.keys()].find((column) => !names.includes(column))
  if (unknown !== undefined && !lenient)
    throw new Fault('unknown-column', 'fault.typeOfUnknown', { file, column: unknown, columns: names })
  return names.map((name) => types.get(name))
}

function hintsOf({ names, units }: Frame, types: (ColumnType | undefined)[], known?: Known): Hints[] {
  return names.map((name, slot) => {
    const input = known?.inputs.get(slot)
    const takesPeriods = types[slot] === 'number' && mayCountPeriods(name)
    if (!input) return { name, type: types[slot], unit: units[slot] ?? unitInName(name), takesPeriods }
    const { type, unit, mean, min, max, blankWords } = input
    const takesFlags = type === 'number' && min === 0 && max === 1
    return { name, type, unit, typical: mean, spellsBlanks: !!blankWords, takesFlags, takesPeriods }
  })
}

/**
 * Streams a source into chunks. Columns are read by plans made from the head; if all the rows then call for other
 * plans, the source is read again. So a type comes from every row, in bounded memory, and mostly in one pass.
 */
export async function readTable(
  source: Source,
  request: ReadRequest,
  blocks: BlockWriter,
  report: (share: number) => void,
): Promise<ReadTable> {
  const { file, options, known } = request
  const frame = known?.frame ?? findTable(source, file, options)
  if (frame.names.length > LIMITS.columns)
    throw new Fault('too-large', 'fault.manyColumns', { file, limit: LIMITS.columns })
  const types = known ? frame.names.map((_, slot) => known.inputs.get(slot)?.type) : chosenTypes(frame, request)
  const missing = new Set(options.missing?.map((text) => text.trim().toLowerCase()))
  const missingNumbers = new Set(declaredNumbers(options))

  const anyPlan: Plan = { kind: 'number', decimal: '.', dateOrder: 'day-first', scale: NO_SCALE }
  const scouts = frame.names.map(() => new ColumnReader(anyPlan, missing))
  const sample = source.head
    .filter(({ line, cells }) => line > frame.lastLineAbove && !mayLabelTotal(String(cells[0])))
    .slice(0, Math.max(2, 30_000 / scouts.length))
  if (!known)
    frame.names.forEach((name, slot) => {
      if (types[slot]) return
      const first = sample[0]?.cells[slot]
      const cellsOf = (): (Cell | undefined)[] => sample.map(({ cells }) => cells[slot])
      if (holdsNumberedDates(name, first, cellsOf)) types[slot] = 'date'
      else if (countsPeriods(name, frame.names, first, cellsOf)) types[slot] = 'number'
    })
  const hints = hintsOf(frame, types, known)
  const decide = (readers: ColumnReader[], rows: number): Verdict =>
    judge(readers, rows, hints, options, source.about.separator, known?.habits)
  for (const { cells } of sample) scouts.forEach((scout, column) => scout.read(cells[column] ?? ''))
  let { plans } = decide(scouts, sample.length)

  const choices = {
    keep: new Set(options.keepRows),
    totals: new Set<number>(),
    skipHidden: options.skipHidden,
    knownLevels: known?.levels,
  }
  for (let pass = 1; ; pass++) {
    const budget = { left: WORD_BYTES_IN_MEMORY, spill: new SpilledWords() }
    try {
      const readers = plans.map(
        (plan, slot) => new ColumnReader(plan, missing, known && !types[slot] ? undefined : { slot, budget }),
      )
      const builder = new ChunkBuilder(readers, missingNumbers, blocks)
      const sorter = new RowSorter(file, source, frame, choices, builder)
      await source.feed(sorter, report)
      const totals = sorter.finish()
      builder.finish()
      if (!builder.rows) throw new Fault('no-data', 'fault.noRows', { file })
      const verdict = decide(readers, builder.rows)
      const plansHold = readers.every((reader, slot) => agrees(reader, verdict.plans[slot]))
      const newTotals = choices.totals.size ? [] : totals
      if ((plansHold && !newTotals.length) || pass === MOST_PASSES) {
        readers.forEach(({ dictionary }, slot) => dictionary && blocks.allWords(slot, dictionary.words()))
        return { frame, builder, sorter, verdict, types }
      }
      for (const line of newTotals) choices.totals.add(line)
      plans = verdict.plans
      blocks.clear()
    } finally {
      budget.spill.close()
    }
  }
}
