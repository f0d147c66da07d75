import type { Chart } from '@shared/charts/parts'

/** Plain text, or a bar whose length is a share of the longest. */
export type Cell = string | { bar: number }

export interface TableColumn {
  heading: string
  /** Beside the other columns' widths. */
  width: number
  isNumber?: boolean
}

export interface Table {
  kind: 'table'
  columns: TableColumn[]
  rows: Cell[][]
  markedRow?: number
}

export interface Figure {
  title: string
  detail: string
  chart: Chart
}

/** Side by side, across the page. */
export interface Figures {
  kind: 'figures'
  figures: Figure[]
  /** Of the charts, in pixels. */
  height?: number
}

/** What a report is made of, whatever its format. Every string is plain text. */
export type Block =
  | { kind: 'title' | 'lead' | 'text' | 'note' | 'heading' | 'colophon'; text: string }
  | { kind: 'section'; text: string }
  | { kind: 'list'; items: string[] }
  | { kind: 'tiles'; tiles: { value: string; label: string }[] }
  | Table
  | Figures

export interface ReportDocument {
  title: string
  pageOne: Block[]
  /** From the top of page two. */
  rest: Block[]
}

/** In pixels of 1/96 inch: A4, less its margins. */
export const PAGE = { width: 794, height: 1123, margin: 64, gap: 18 }
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.margin
export const TEXT_HEIGHT = PAGE.height - 2 * PAGE.margin
/** In letters: a column's name is whole up to here, where it stands alone. */
export const LONGEST_TITLE = 120
export const TINT = '#eef1ff'
export const RULE = '#dfe3ea'

export function sizeOf({ figures, height = 220 }: Figures): { width: number; height: number } {
  return { width: (TEXT_WIDTH - PAGE.gap * (figures.length - 1)) / figures.length, height }
}

/** So many of a long table's last rows stay together, lest one be alone on a page. */
export const LAST_ROWS = 4

/** A short table is kept on one page. */
export function isShort({ rows }: Table): boolean {
  return rows.length <= 12
}

/** Without the characters that XML forbids, one of which would keep Word from opening the file. */
export function legible(text: string): string {
  return text.toWellFormed().replace(/[^\P{Cc}\n]|[\ufffe\uffff]/gu, ' ')
}
