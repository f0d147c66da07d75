import type { Cell, Row, Source } from '../formats/source'
import { isBlank, isValue, meaningOf, textOf } from './cells'
import type { Frame } from './find-table'

export const NOTE = /^(#(\s|$)|\*|©|\(\d+ rows?|(sources?|notes?|quelle|remarques?|hinweis|nb)\b ?[:.])|:$/i
/** What starts a row that describes the columns, under their names. */
export const ROW_LABEL =
  /:$|^(units?|unités?|einheit|(unit )?multiplier|scale|currency|devise|frequency|fréquence|source|description|decimals|(series|data) (id|key|code|type|start|end)|last update)$/i
const RULE = /^[-_]{4,}$/
/** A label is looked for in this many of a row's first words. */
export const LABEL_CELLS = 3

export interface Placed extends Row {
  /** An empty row lies above it. */
  afterGap: boolean
}

export function firstWords(cells: Cell[]): string[] {
  const words: string[] = []
  for (const cell of cells) {
    if (typeof cell === 'string' && /[\p{L}#*]/u.test(cell) && words.push(cell.trim()) === LABEL_CELLS) break
  }
  return words
}

export function filledCount({ cells }: Row): number {
  return cells.reduce<number>((count, cell) => count + (isBlank(cell) ? 0 : 1), 0)
}

/** Tells notes from rows of data, by what the table's columns hold. */
export class Notes {
  constructor(
    private readonly frame: Frame,
    /** Not 0 for the columns of numbers. */
    private readonly marks: Uint8Array,
    private readonly source: Source,
  ) {}

  /** Whether a row after a gap is the header of another table: different names, over columns of values. */
  startsAnotherTable({ cells }: Row): boolean {
    const names = cells.filter((cell, column) => this.frame.holdsValues[column] && meaningOf(cell).kind === 'word')
    const isSentence = NOTE.test(textOf(cells[0])) || cells.some((cell) => typeof cell === 'string' && cell[0] === ' ')
    return new Set(names).size > 1 && !isSentence && !cells.some(isValue)
  }

  /** Whether a row that stands apart, with data under it, names their columns. */
  mayNameColumns(row: Row): boolean {
    const { cells } = row
    const isSentence = NOTE.test(textOf(cells[0])) || cells.some((cell) => typeof cell === 'string' && cell[0] === ' ')
    const namesValues = cells.some((cell, column) => this.frame.holdsValues[column] && meaningOf(cell).kind === 'word')
    return filledCount(row) > 1 && namesValues && !isSentence && !cells.some(isValue) && !this.isProse(row)
  }

  /** Whether what follows a whole row of data is a remark, such as Provisional, and not a cell out of place. */
  endsInRemark({ cells }: Row): boolean {
    const { holdsValues } = this.frame
    const width = holdsValues.length
    return (
      holdsValues[width - 1] &&
      /^[\p{L}*#(]/u.test(textOf(cells[width])) &&
      meaningOf(cells[width]).kind !== 'number' &&
      holdsValues.every((holds, column) => !holds || meaningOf(cells[column]).kind !== 'word') &&
      !isBlank(cells[width - 1])
    )
  }

  hasWordForValue({ cells }: Row): boolean {
    return cells.some((cell, column) => this.frame.holdsValues[column] !== false && meaningOf(cell).kind === 'word')
  }

  private hasDateForNumber({ cells }: Row): boolean {
    return cells.some((cell, column) => this.marks[column] > 0 && meaningOf(cell).kind === 'date')
  }

  /** Where spaces separate cells, a sentence fills a row, and may have a number in it. */
  private isProse(row: Row): boolean {
    const { cells } = row
    if (this.source.about.separator !== ' ' || this.endsInRemark(row)) return false
    const overValues = cells.filter((_, column) => this.frame.holdsValues[column] !== false)
    const words = overValues.filter((cell) => meaningOf(cell).kind === 'word').length
    return words > Math.max(1, overValues.length / 2)
  }

  /** Whether to hold a row back until it is known what follows it. */
  mayBeNote(row: Placed, words: string[], amongNotes: boolean): boolean {
    if (!words.length)
      return (
        filledCount(row) === 1 &&
        (meaningOf(row.cells[0]).kind === 'word' || RULE.test(textOf(row.cells[0]))) &&
        this.frame.names.length > 1
      )
    if (this.isProse(row)) return true
    const { holdsValues } = this.frame
    const suspect = NOTE.test(words[0]) || row.afterGap || amongNotes
    const mostCells = Math.min(holdsValues.length - 1, Math.max(2, holdsValues.length / 2))
    if (suspect && filledCount(row) <= mostCells && this.readsAsNote(row)) return true
    if (!holdsValues.includes(true)) return filledCount(row) === 1 && holdsValues.length > 1
    return !row.cells.some((cell, column) => holdsValues[column] && !isBlank(cell) && meaningOf(cell).kind !== 'word')
  }

  /** For a row that was held back. */
  readsAsNote(row: Placed): boolean {
    if (this.isProse(row)) return true
    const [text = ''] = firstWords(row.cells)
    const width = this.frame.names.length
    const filled = filledCount(row)
    const stopsShort = this.source.width === undefined && row.cells.length < width
    const isMarked = NOTE.test(text) && (text.includes(':') || !row.cells.some(isValue))
    if (isMarked || this.hasWordForValue(row)) return filled < width || row.afterGap || /\s/.test(text)
    if (row.cells.some(isValue)) return /: /.test(text) || (row.afterGap && (stopsShort || this.hasDateForNumber(row)))
    return stopsShort || (filled * 2 <= width && (row.afterGap || /: |(\s\S+){3}/.test(text)))
  }
}
