import type { Reading } from '@shared/reading'

/** A cell as its format gives it. A blank is ''. A date is in days since 1970, on a clock `offset` minutes ahead of UTC. */
export type Cell = string | number | { day: number; offset?: number }

export interface Row {
  /** The line of a text file, or the row of a sheet, from 1. */
  line: number
  cells: Cell[]
  /** The file ends in this row, with no line break. */
  unfinished?: boolean
  /** In a text file, the row as it is written. */
  record?: string
  /** A filter hides it, or someone did by hand. */
  hidden?: boolean
  /** The first and last column of each cell that is merged across several. */
  spans?: [number, number][]
}

/** What `PlainRows.evidence` collects of a column's decimal marks. */
export const MARK = { certain: 1, couldGroup: 2 }

/**
 * A short cut for delimited text, whose bulk is plain numbers: they go from bytes to their place in a chunk, without
 * becoming strings. Any row may be sent through `RowSink.add` instead, with the same result.
 */
export interface PlainRows {
  /** For each column, the byte of its decimal mark; 0 if it holds no numbers. */
  readonly marks: Uint8Array
  readonly evidence: Uint8Array
  /** For each column in turn, how many numbers had their digits in groups: whole ones, then those with decimals. */
  readonly grouped: Uint32Array
  /** The value of a column in a row goes to `column * stride + row`. */
  readonly values: Float64Array
  readonly stride: number
  /** The row of `values` to write this line to, or -1 if the line must go through `add`. */
  begin(line: number): number
  /** Completes the row with its first `count` cells that are not plain numbers. False if it must go through `add`. */
  end(line: number, columns: Int32Array, texts: string[], count: number): boolean
}

/** For a sink that needs every row's cells. */
export const NO_SHORT_CUT: PlainRows = {
  marks: new Uint8Array(),
  evidence: new Uint8Array(),
  grouped: new Uint32Array(),
  values: new Float64Array(),
  stride: 0,
  begin: () => -1,
  end: () => false,
}

/**
 * Some rows of one column: numbers, or milliseconds since 1970, where what is not finite is a blank; or else any cells,
 * to be asked for in order.
 */
export type Stretch = { values: Float64Array; areTimes: boolean } | { cellAt(row: number): Cell }

export function cellIn(stretch: Stretch, row: number): Cell {
  if ('cellAt' in stretch) return stretch.cellAt(row)
  const value = stretch.values[row]
  return !Number.isFinite(value) ? '' : stretch.areTimes ? { day: value / MS_PER_DAY } : value
}

export interface RowSink {
  add(row: Row): void
  /** For a strict source that is stored by column: the same as adding the next `rows` rows one by one. */
  addColumns?(columns: Stretch[], rows: number): void
  readonly plain: PlainRows
}

/** A file's cells, before a table has been found in them. */
export interface Source {
  readonly about: Pick<Reading, 'format' | 'sheets' | 'sheet' | 'separator' | 'encoding'>
  /** Of a text file: whether it starts with a byte order mark, and how its lines end. */
  readonly dialect?: { marked: boolean; newline: string }
  /** The first rows that are not empty. */
  readonly head: readonly Row[]
  /** The first row is known to hold the names, and all others data. */
  readonly strict?: boolean
  /** The width of a sheet, whose rows may stop short. */
  readonly width?: number
  /** The signs that cell formats show, by column. */
  readonly units?: readonly (string | null)[]
  /** Sends every row, from the first. It may be called again. */
  feed(sink: RowSink, report: (share: number) => void): Promise<void>
  /** What a project keeps in order to read this source again; undefined if that is too large. */
  copy(): Promise<Buffer | undefined> | Buffer | undefined
}

/** What a model expects of a file to predict. */
export interface Expected {
  /** Of several sheets or files, one that suits comes before the others. */
  suits?: (source: Source) => boolean
  /** Whether a column was read as numbers; undefined if the model does not take it. */
  isNumber?: (name: string) => boolean | undefined
  /** The model learned from zoned times as they are in UTC. */
  utcTimes?: boolean
}

/** A source as one of an archive's files, which are chosen as sheets are. */
export function asEntry(source: Source, sheet: string | null, sheets: string[]): Source {
  return {
    ...source,
    get about() {
      return { ...source.about, sheet, sheets }
    },
  }
}

/** Whether the head holds enough to find the table, which starts at `headerRow` if the user said so. */
export function isHeadFull(rows: number, cells: number, headerRow = 0): boolean {
  return rows >= headerRow + 300 || (rows >= headerRow + 8 && cells >= 40_000)
}

export const MS_PER_DAY = 86_400_000
/** A spreadsheet's serial number for 1 January 1970. */
export const EXCEL_EPOCH = 25_569

/** Lets signals and messages in, between two pieces of long work. */
export function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve))
}
