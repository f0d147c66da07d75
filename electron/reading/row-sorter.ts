import { foldWord } from '@shared/dataset'
import { Fault } from '@shared/fault'
import { LIMITS, type AsideRow } from '@shared/reading'
import type { Cell, PlainRows, Row, RowSink, Source } from '../formats/source'
import { isBlank, isValue, meaningOf, textOf } from './cells'
import type { ChunkBuilder } from './chunk-builder'
import type { Frame } from './find-table'
import { filledCount, firstWords, LABEL_CELLS, NOTE, Notes, type Placed } from './notes'
import {
  isBareTotalLabel,
  isStatisticLabel,
  isSumLabel,
  mayLabelTotal,
  standsApart,
  sumsTheRest,
  Totals,
} from './totals'

const LISTED = { rows: 200, length: 160 }
const MOST_HELD = 200

/** A row that is data if data follow it, and may be a note or a total if it is among the last. */
interface Held extends Placed {
  label?: string
}

export interface RowChoices {
  /** Lines that the user says are data. */
  keep: ReadonlySet<number>
  /** Lines that an earlier pass found to be totals. */
  totals: ReadonlySet<number>
  /** For rows to predict: the levels of training, folded. Such rows may be few and alike, so a total needs surer signs. */
  knownLevels?: ReadonlySet<string>
}

/** Sorts a source's rows into data, which it passes on, and titles, totals and notes, which it sets aside. */
export class RowSorter implements RowSink {
  readonly plain: PlainRows
  readonly aside: AsideRow[] = []
  asideCount = 0
  emptyRows = 0
  readonly short = { count: 0, line: 0 }
  private held: Held[] = []
  private readonly reasons = new Map<number, AsideRow['reason']>()
  private readonly totals = new Totals()
  private readonly labelled: { line: number; label: string; numbers: number[] }[] = []
  private lastLine: number
  private lastDataLine = 0
  /** Of those with separators: blank lines at the end of a file are not worth a word. */
  private lastEmptyLine = 0
  private readonly firstName: string
  private readonly notes: Notes
  /** The line at which another table starts. */
  otherTable?: number
  /** A last row that is called a total, and was kept because its figures are not. */
  doubtful?: { line: number; label: string }

  constructor(
    private readonly file: string,
    private readonly source: Source,
    private readonly frame: Frame,
    private readonly choices: RowChoices,
    private readonly builder: ChunkBuilder,
  ) {
    this.lastLine = frame.lastLineAbove
    this.firstName = textOf(frame.header?.cells.find((cell) => !isBlank(cell)))
    const { marks, evidence, values, stride } = builder
    this.notes = new Notes(frame, marks, source)
    this.plain = {
      ...{ marks, evidence, values, stride },
      begin: (line) =>
        line > frame.lastLineAbove &&
        line === this.lastLine + 1 &&
        !this.held.length &&
        !this.otherTable &&
        !choices.totals.has(line)
          ? builder.begin()
          : -1,
      end: (line, columns, texts, count) => this.endPlain(line, columns, texts, count),
    }
  }

  add(row: Row): void {
    const { line, cells } = row
    const { frame } = this
    if (this.source.strict) return this.accept(row)
    if (cells.every(isBlank)) {
      if (cells.length > 1) this.lastEmptyLine = line
      return
    }
    if (line <= frame.lastLineAbove) {
      if (line !== frame.header?.line) this.setAside(row, line === frame.unitsLine ? 'units' : 'title')
      return
    }
    const afterGap = line > this.lastLine + 1
    this.emptyRows += line - this.lastLine - 1
    // A cell of a text file may hold line breaks.
    const breaks = this.source.width ? 0 : cells.reduce<number>((sum, cell) => sum + breaksIn(cell), 0)
    this.lastLine = line + breaks
    if (!this.choices.keep.has(line)) {
      if (this.otherTable) return this.setAside(row, 'below')
      if (this.choices.totals.has(line)) return this.setAside(row, 'total')
      if (this.repeatsHeader(cells)) return this.setAside(row, 'header')
      const isApart = afterGap || this.held.some((held) => held.afterGap)
      if (isApart && this.builder.rows > 1 && this.notes.startsAnotherTable(row)) {
        this.otherTable = line
        return this.setAside(row, 'below')
      }
      const words = firstWords(cells.slice(0, frame.sideStart))
      const label = words.find(mayLabelTotal)
      if (label && this.mayBeSum(label) && this.totals.addsUp(this.numbersOf(row), this.builder.summarise()))
        return this.setAside(row, 'total')
      if (
        (label || this.notes.mayBeNote({ ...row, afterGap }, words, this.held.length > 0)) &&
        this.held.length < MOST_HELD
      )
        return void this.held.push({ ...row, label, afterGap })
    }
    this.release()
    this.accept(row)
  }

  /** Settles the last rows. Returns the lines that were taken as data, and turn out to be totals. */
  finish(): number[] {
    const { builder, held } = this
    this.emptyRows += Math.max(0, this.lastEmptyLine - this.lastLine)
    const summaries = builder.summarise()
    const cautious = !!this.choices.knownLevels
    // In a sorted table, all the rows of a level such as Average may come last.
    const isLastLevel = (label: string): boolean => {
      const rows = held.filter((row) => row.label === label)
      return rows.length > 1 && !rows.some(({ afterGap }) => afterGap)
    }
    const inDoubt = held.filter(({ label }) => label && !this.isLevel(label) && !isLastLevel(label))
    const isTotal = (row: Held): boolean => {
      const { label = '', cells, afterGap } = row
      if (!builder.rows || !inDoubt.includes(row)) return false
      if (isStatisticLabel(label)) return afterGap || inDoubt.length > 1
      if (cautious && !isBareTotalLabel(label) && !afterGap) return false
      const hasGaps = summaries.some(({ count, rows }, column) => count === rows && isBlank(cells[column]))
      return standsApart(label, this.numbersOf(row), summaries) || (isBareTotalLabel(label) && (hasGaps || afterGap))
    }
    const reasons = held.map((row) =>
      isTotal(row) ? 'total' : !row.label && this.notes.readsAsNote(row) ? 'note' : null,
    )
    const first = reasons.findIndex(Boolean)
    const sure = reasons.findIndex((reason, at) => reason && this.notes.hasWordForValue(held[at]))
    held.forEach((row, at) => {
      // One note that cannot be data gives away the rest of its block.
      const trails = !row.label && ((first >= 0 && at > first) || (sure >= 0 && filledCount(row) === 1))
      if (reasons[at] || trails) this.setAside(row, reasons[at] ?? 'note')
      else {
        const { line, label = '' } = row
        if (isBareTotalLabel(label) && (inDoubt.includes(row) || (isSumLabel(label) && !this.isLevel(label))))
          this.doubtful = { line, label }
        this.acceptHeld(row)
      }
    })
    if (!builder.rows || this.source.strict) return []
    const last = builder.lastRow()
    const numbers = last.map((value, column) => (builder.marks[column] ? value : NaN))
    const unnamed = last.some((value, column) => Number.isNaN(value) && builder.readers[column].plan.kind !== 'number')
    builder.summarise()
    const sums = this.labelled.filter(({ label }) => isSumLabel(label) && !this.isKnownLevel(label))
    return [...sums, { line: this.lastDataLine, numbers, label: unnamed && !cautious }]
      .filter(({ line, numbers, label }) => !this.choices.keep.has(line) && sumsTheRest(numbers, summaries, !!label))
      .map(({ line }) => line)
  }

  /** What became of a row, once all have been sorted. */
  fateOf({ line, cells }: Row): 'data' | 'empty' | AsideRow['reason'] {
    if (this.source.strict) return 'data'
    if (cells.every(isBlank)) return 'empty'
    if (line <= this.frame.lastLineAbove) return 'title'
    const isBelow = this.otherTable !== undefined && line >= this.otherTable && !this.choices.keep.has(line)
    return isBelow ? 'below' : (this.reasons.get(line) ?? 'data')
  }

  private endPlain(line: number, columns: Int32Array, texts: string[], count: number): boolean {
    if (count === this.frame.names.length) return false
    for (let at = 0, words = 0; at < count && words < LABEL_CELLS; at++) {
      if (texts[at] === '') continue
      const text = texts[at].trim()
      if (mayLabelTotal(text) || (words++ === 0 && (NOTE.test(text) || text === this.firstName))) return false
    }
    for (let at = 0; at < count; at++) this.builder.set(columns[at], texts[at])
    this.builder.end()
    this.count((this.lastLine = line))
    return true
  }

  /** A label that already names a row of data is a level, as Total is beside Men and Women. */
  private isLevel(label: string): boolean {
    return this.labelled.some((other) => other.label === label) || this.isKnownLevel(label)
  }

  private isKnownLevel(label: string): boolean {
    return !!this.choices.knownLevels?.has(foldWord(label))
  }

  private mayBeSum(label: string): boolean {
    // Two cases to predict often differ in a cell or two, and any row is the sum of itself.
    const hasEnoughAbove = !this.choices.knownLevels || this.builder.rows > 1 || isBareTotalLabel(label)
    return hasEnoughAbove && isSumLabel(label) && !this.isLevel(label)
  }

  private repeatsHeader(cells: Cell[]): boolean {
    const header = this.frame.header?.cells
    return (
      !!header &&
      header.every((name, at) => foldWord(textOf(name)) === foldWord(textOf(cells[at]))) &&
      !header.every(isValue)
    )
  }

  private numbersOf({ cells }: Row): number[] {
    return this.builder.readers.map(({ plan }, column) => {
      const meaning = meaningOf(cells[column])
      if (meaning.kind !== 'number' || plan.kind !== 'number') return NaN
      return plan.decimal === '.' ? meaning.point || meaning.comma : meaning.comma || meaning.point
    })
  }

  /** Data follow the held rows, so they are data too, but for comments and headings of sections. */
  private release(): void {
    if (!this.held.length) return
    for (const row of this.held.splice(0)) {
      const isLone = filledCount(row) === 1 && this.frame.names.length > 1
      const isComment = /^#\s/.test(textOf(row.cells[0])) && !row.cells.some(isValue)
      if (isComment || (isLone && this.notes.readsAsNote({ ...row, afterGap: false }))) this.setAside(row, 'note')
      else this.acceptHeld(row)
    }
  }

  private acceptHeld(row: Held): void {
    const { line, label } = row
    if (label && this.labelled.length < MOST_HELD) this.labelled.push({ line, label, numbers: this.numbersOf(row) })
    this.accept(row)
  }

  private accept({ line, cells, unfinished }: Row): void {
    const { file, frame } = this
    const width = frame.names.length
    if (cells.length > width && !cells.slice(width).every(isBlank))
      throw new Fault('unreadable', 'fault.manyCellsInRow', { file, line, cells: cells.length, width })
    if (!this.source.width && cells.length < width && (!frame.header || frame.named.includes(true, cells.length))) {
      if (unfinished && !this.short.count && this.builder.rows)
        throw new Fault('unreadable', 'fault.cutOff', { file, line, cells: cells.length, width })
      if (this.short.count++ === 0) this.short.line = line
    }
    this.builder.add(cells)
    this.count(line)
  }

  private count(line: number): void {
    this.lastDataLine = line
    if (this.builder.rows > LIMITS.rows)
      throw new Fault('too-large', 'fault.manyRows', { file: this.file, limit: LIMITS.rows })
  }

  private setAside({ line, cells }: Row, reason: AsideRow['reason']): void {
    if (reason !== 'below') this.reasons.set(line, reason)
    if (this.asideCount++ >= LISTED.rows) return
    this.aside.push({ line, reason, text: cells.map(textOf).filter(Boolean).join(' · ').slice(0, LISTED.length) })
  }
}

function breaksIn(cell: Cell): number {
  return typeof cell === 'string' && cell.includes('\n') ? cell.split('\n').length - 1 : 0
}
