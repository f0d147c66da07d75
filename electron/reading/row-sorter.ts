import { foldWord } from '@shared/dataset'
import { Fault } from '@shared/fault'
import { LIMITS, type AsideRow } from '@shared/reading'
import type { Cell, PlainRows, Row, RowSink, Source, Stretch } from '../formats/source'
import { alignUnder } from './aligned'
import { AsideRows } from './aside-rows'
import { isBlank, isValue, textOf } from './cells'
import type { ChunkBuilder } from './chunk-builder'
import type { Frame } from './find-table'
import { judgeLastRows, numberIn, type Held } from './last-rows'
import { filledCount, firstWords, LABEL_CELLS, NOTE, Notes, type Placed } from './notes'
import { repeatsHeader } from './repeated-header'
import {
  headsTheRest,
  isBareTotalLabel,
  isSumLabel,
  mayLabelTotal,
  sumsTheRest,
  Totals,
  towersOverTheRest,
} from './totals'

const MOST_HELD = 200

export interface RowChoices {
  /** Lines that the user says are data. */
  keep: ReadonlySet<number>
  /** Lines that an earlier pass found to be totals. */
  totals: ReadonlySet<number>
  skipHidden?: boolean
  /** For rows to predict: the levels of training, folded. Such rows may be few and alike, so a total needs surer signs. */
  knownLevels?: ReadonlySet<string>
}

/** Sorts a source's rows into data, which it passes on, and titles, totals and notes, which it sets aside. */
export class RowSorter implements RowSink {
  readonly plain: PlainRows
  readonly aside = new AsideRows()
  hiddenRows = 0
  readonly skipsHidden: boolean
  readonly remarks = { count: 0, line: 0 }
  emptyRows = 0
  readonly short = { count: 0, line: 0 }
  private held: Held[] = []
  private firstRow = { line: 0, values: [] as number[] }
  /** The user kept a header that stood apart: such tables are one. */
  private joinsTables = false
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
    this.skipsHidden = !!choices.skipHidden
    this.firstName = textOf(frame.header?.cells.find((cell) => !isBlank(cell)))
    const { marks, evidence, grouped, values, stride } = builder
    this.notes = new Notes(frame, marks, source)
    this.plain = {
      ...{ marks, evidence, grouped, values, stride },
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
      if (!frame.headerRows.some((header) => header.line === line))
        this.aside.add(row, line > (frame.header?.line ?? line) ? 'units' : 'title')
      return
    }
    const afterGap = line > this.lastLine + 1
    this.emptyRows += line - this.lastLine - 1
    // A cell of a text file may hold line breaks.
    const breaks = this.source.width ? 0 : cells.reduce<number>((sum, cell) => sum + breaksIn(cell), 0)
    this.lastLine = line + breaks
    if (row.hidden && !this.otherTable && ++this.hiddenRows && this.skipsHidden) return
    if (!this.otherTable && repeatsHeader(frame, row)) return this.meetHeader({ ...row, afterGap })
    if (!this.choices.keep.has(line)) {
      if (this.otherTable) return this.aside.add(row, 'below')
      if (this.choices.totals.has(line)) return this.aside.add(row, 'total')
      const isApart = afterGap || this.held.some((held) => held.afterGap)
      if (isApart && this.builder.rows > 1 && this.notes.startsAnotherTable(row)) return this.startOtherTable(row)
      const words = firstWords(cells.slice(0, frame.sideStart))
      const label = words.find(mayLabelTotal)
      if (label && this.mayBeSum(label) && this.totals.addsUp(this.numbersOf(row), this.builder.summarise()))
        return this.aside.add(row, 'total')
      if (
        (label || this.notes.mayBeNote({ ...row, afterGap }, words, this.held.length > 0)) &&
        this.held.length < MOST_HELD
      )
        return void this.held.push({ ...row, label, afterGap })
    }
    this.take(row)
  }

  addColumns(columns: Stretch[], rows: number): void {
    this.builder.addColumns(columns, rows)
    this.count(this.builder.rows + 1)
  }

  /** Settles the last rows. Returns the lines that were taken as data, and turn out to be totals. */
  finish(): number[] {
    const { builder, held } = this
    this.emptyRows += Math.max(0, this.lastEmptyLine - this.lastLine)
    const summaries = builder.summarise()
    const cautious = !!this.choices.knownLevels
    const judged = judgeLastRows(held, summaries, this.notes, {
      cautious,
      isLevel: (label) => this.isLevel(label),
      numbersOf: (row) => this.numbersOf(row),
    })
    held.forEach((row, at) => {
      const fate = judged[at]
      if (fate === 'total' || fate === 'note') return this.aside.add(row, fate)
      if (fate === 'doubtful') this.doubtful = { line: row.line, label: row.label ?? '' }
      this.acceptHeld(row)
    })
    if (!builder.rows || this.source.strict) return []
    builder.summarise()
    const atEdge = (line: number, values: number[]): { line: number; numbers: number[]; label: boolean } => ({
      line,
      numbers: values.map((value, column) => (builder.marks[column] ? value : NaN)),
      label: !cautious && values.some((value, column) => Number.isNaN(value) && !builder.marks[column]),
    })
    const sums = this.labelled.filter(({ label }) => isSumLabel(label) && !this.isKnownLevel(label))
    const totals = [...sums, atEdge(this.lastDataLine, builder.lastRow())].filter(({ numbers, label }) =>
      sumsTheRest(numbers, summaries, !!label),
    )
    const first = atEdge(this.firstRow.line, this.firstRow.values)
    const label = this.labelled.find(({ line }) => line === first.line)?.label ?? ''
    const isCalledTotal = isBareTotalLabel(label) && this.labelled.filter((row) => row.label === label).length === 1
    if (!cautious && headsTheRest(first.numbers, summaries, first.label || isCalledTotal)) totals.push(first)
    else if (!cautious && isCalledTotal && isSumLabel(label) && !totals.length) {
      if (towersOverTheRest(first.numbers, summaries)) totals.push(first)
      else this.doubtful ??= { line: first.line, label }
    }
    return totals.map(({ line }) => line).filter((line) => !this.choices.keep.has(line))
  }

  /** What became of a row, once all have been sorted. */
  fateOf({ line, cells, hidden }: Row): 'data' | 'empty' | 'hidden' | AsideRow['reason'] {
    if (this.source.strict) return 'data'
    if (cells.every(isBlank)) return 'empty'
    if (line <= this.frame.lastLineAbove) return 'title'
    if (hidden && this.skipsHidden) return 'hidden'
    const isBelow = this.otherTable !== undefined && line >= this.otherTable && !this.choices.keep.has(line)
    return isBelow ? 'below' : (this.aside.reasonOf(line) ?? 'data')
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

  /** The header again is a new page; after a gap or a title of its own, it starts another table. */
  private meetHeader(row: Placed): void {
    const { keep, knownLevels } = this.choices
    const titles = this.held.filter((held) => filledCount(held) === 1 && this.frame.names.length > 1)
    const isApart = row.afterGap || titles.length > 0
    if (keep.has(row.line) && !isApart && !this.joinsTables) return this.take(row)
    this.joinsTables ||= keep.has(row.line)
    const isPage = this.held.some((held) => this.aside.startsPage(held)) || !!row.record?.includes('\f')
    // Rows to predict are wanted whichever table they are in.
    if (isApart && !isPage && !this.joinsTables && !knownLevels && this.builder.rows > 1)
      return this.startOtherTable(row)
    for (const title of titles) this.aside.add(title, 'note')
    this.held = this.held.filter((held) => !titles.includes(held))
    this.aside.add(row, 'header')
  }

  private startOtherTable(row: Row): void {
    this.otherTable = row.line
    const title = this.held.at(-1)
    if (title && title.line === row.line - 1 && filledCount(title) === 1)
      this.aside.add(this.held.pop() ?? title, 'note')
    this.aside.add(row, 'below')
  }

  /** Takes a row as data, unless the row that was held above it turns out to be its header. */
  private take(row: Row): void {
    const last = this.held.at(-1)
    const isApart = this.held.some(({ afterGap }) => afterGap) && this.builder.rows > 1 && !this.choices.knownLevels
    if (last && isApart && !last.label && !this.choices.keep.has(row.line) && this.notes.mayNameColumns(last)) {
      this.held.pop()
      this.startOtherTable(last)
      return this.aside.add(row, 'below')
    }
    this.release()
    this.accept(row)
  }

  private numbersOf({ cells }: Row): number[] {
    return this.builder.readers.map(({ plan }, column) => numberIn(cells[column], plan))
  }

  /** Data follow the held rows, so they are data too, but for comments and headings of sections. */
  private release(): void {
    if (!this.held.length) return
    for (const row of this.held.splice(0)) {
      const isLone = filledCount(row) === 1 && this.frame.names.length > 1
      const isComment = /^#\s/.test(textOf(row.cells[0])) && !row.cells.some(isValue)
      if (isComment || (isLone && this.notes.readsAsNote({ ...row, afterGap: false }))) this.aside.add(row, 'note')
      else this.acceptHeld(row)
    }
  }

  private acceptHeld(row: Held): void {
    const { line, label } = row
    if (label && this.labelled.length < MOST_HELD) this.labelled.push({ line, label, numbers: this.numbersOf(row) })
    this.accept(row)
  }

  private accept(row: Row): void {
    const { file, frame } = this
    const { line, cells, unfinished } = this.source.about.separator === ' ' ? alignUnder(frame.header, row) : row
    const width = frame.names.length
    if (cells.length > width && !cells.slice(width).every(isBlank)) {
      if (!this.notes.endsInRemark(row))
        throw new Fault('unreadable', 'fault.manyCellsInRow', { file, line, cells: cells.length, width })
      if (this.remarks.count++ === 0) this.remarks.line = line
    }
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
    if (this.builder.rows === 1) this.firstRow = { line, values: this.builder.lastRow() }
    if (this.builder.rows > LIMITS.rows)
      throw new Fault('too-large', 'fault.manyRows', { file: this.file, limit: LIMITS.rows })
  }
}

function breaksIn(cell: Cell): number {
  return typeof cell === 'string' && cell.includes('\n') ? cell.split('\n').length - 1 : 0
}
