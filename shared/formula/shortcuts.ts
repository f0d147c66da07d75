// The formulas that one click writes.
import type { ColumnType } from '../dataset'
import { writeName, writeText } from './tokens'

type Write = (a: string, b: string, levels: string) => string

/** Each with the types of the columns that it takes. */
export const SHORTCUTS = {
  log: { takes: ['number'], write: (a) => `LN(${a})` },
  square: { takes: ['number'], write: (a) => `${a} ^ 2` },
  product: { takes: ['number', 'number'], write: (a, b) => `${a} * ${b}` },
  ratio: { takes: ['number', 'number'], write: (a, b) => `${a} / ${b}` },
  year: { takes: ['date'], write: (a) => `YEAR(${a})` },
  // December is not twelve times January, so months are words.
  month: { takes: ['date'], write: (a, _, levels) => `CHOOSE(MONTH(${a}), ${levels})` },
  weekday: { takes: ['date'], write: (a, _, levels) => `CHOOSE(WEEKDAY(${a}, 2), ${levels})` },
} satisfies Record<string, { takes: ColumnType[]; write: Write }>
export type Shortcut = keyof typeof SHORTCUTS

export function shortcutFormula(shortcut: Shortcut, [a, b = a]: readonly string[], levels: readonly string[]): string {
  const write: Write = SHORTCUTS[shortcut].write
  return write(writeName(a), writeName(b), levels.map(writeText).join(', '))
}

export type RowTest = 'below' | 'above' | 'equal' | 'different' | 'blank'

/** A blank meets no test but `blank`. A date is written as 2024-03-09, and counts without its time of day. */
export function testFormula(column: string, type: ColumnType, test: RowTest, value: string | number): string {
  const name = writeName(column)
  if (test === 'blank') return `ISBLANK(${name})`
  const isWords = type === 'category' || type === 'text'
  const written = isWords || typeof value === 'string' ? writeText(String(value)) : String(value)
  const sign = { below: '<', above: '>', equal: '=', different: '<>' }[test]
  const formula = `${type === 'date' ? `INT(${name})` : name} ${sign} ${written}`
  return isWords && test === 'different' ? `AND(${formula}, ${name} <> "")` : formula
}

/** Cuts a range at a few round numbers. */
export function bandsFormula(column: string, min: number, max: number): string {
  const power = 10 ** Math.floor(Math.log10((max - min) / 5))
  const width = power * ([1, 2, 5].find((some) => some * power >= (max - min) / 5) ?? 10)
  const all = [1, 2, 3, 4, 5].map((place) => Number(((Math.floor(min / width) + place) * width).toPrecision(12)))
  return `BANDS(${writeName(column)}, ${all.filter((edge, place) => !place || edge < max).join(', ')})`
}
