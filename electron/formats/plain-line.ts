import { LIMITS } from '@shared/reading'
import { MARK, type PlainRows } from './source'

const TAB = 9
const LF = 10
const CR = 13
const SPACE = 32
const QUOTE = 34
const PLUS = 43
const MINUS = 45
const ZERO = 48
const LOWER_E = 101
const { certain, couldGroup } = MARK
/** Up to 15 digits are exact in a float64, as are these powers, so that one division rounds as `Number` does. */
const EXACT_DIGITS = 15
const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`))

/** Reads lines that have one cell for each column and no quote or line break inside a cell. This is the hot loop. */
export class PlainLineReader {
  private readonly textColumns: Int32Array
  private readonly texts: string[] = []

  constructor(
    private readonly rows: PlainRows,
    private readonly separator: number,
  ) {
    this.textColumns = new Int32Array(rows.marks.length)
  }

  /** Returns the place of the line's break, which `bytes` must hold; or -1 if the line is left to the parser. */
  read(bytes: Buffer, start: number, line: number): number {
    const row = this.rows.begin(line)
    if (row < 0) return -1
    const { separator, textColumns, texts } = this
    const { marks, evidence, values, stride } = this.rows
    const last = marks.length - 1
    let textCount = 0
    let at = start
    for (let column = 0; ; column++) {
      let byte = bytes[at]
      while (byte === SPACE) byte = bytes[++at]
      const quoted = byte === QUOTE
      if (quoted) byte = bytes[++at]
      const from = at
      const mark = marks[column]
      let isNumber = false
      if (mark !== 0) {
        const negative = byte === MINUS
        if (negative) byte = bytes[++at]
        const first = at
        const leadingZero = byte === ZERO
        let value = 0
        for (; (byte - ZERO) >>> 0 < 10; byte = bytes[++at]) value = value * 10 + (byte - ZERO)
        const whole = at - first
        let decimals = 0
        if (byte === mark && (quoted || mark !== separator)) {
          for (byte = bytes[++at]; (byte - ZERO) >>> 0 < 10; byte = bytes[++at]) value = value * 10 + (byte - ZERO)
          decimals = at - first - whole - 1
        }
        const hasExponent = (byte | 32) === LOWER_E
        if (hasExponent) {
          byte = bytes[++at]
          if (byte === MINUS || byte === PLUS) byte = bytes[++at]
          while ((byte - ZERO) >>> 0 < 10) byte = bytes[++at]
        }
        const ends = quoted ? byte === QUOTE : byte === separator || byte === LF || byte === CR
        // A padded or very long whole number may be a code.
        if (ends && whole > 0 && (leadingZero ? whole === 1 : whole <= EXACT_DIGITS || decimals > 0)) {
          if (hasExponent || whole + decimals > EXACT_DIGITS) {
            const text = bytes.toString('latin1', from, at)
            value = Number(mark === 44 ? text.replace(',', '.') : text)
          } else value = (negative ? 0 - value : value) / POWERS_OF_TEN[decimals]
          isNumber = value - value === 0
          values[column * stride + row] = value
          if (decimals > 0)
            evidence[column] |= decimals === 3 && whole < 4 && !leadingZero && !hasExponent ? couldGroup : certain
        }
      }
      if (!isNumber) {
        const stop = quoted ? QUOTE : separator
        while (byte !== stop && byte !== LF && byte !== CR) byte = bytes[++at]
        if (at - from > LIMITS.cellLength) return -1
        // Among columns aligned with spaces, a tab separates too.
        if (separator === SPACE && bytes.subarray(from, at).includes(TAB)) return -1
        textColumns[textCount] = column
        texts[textCount++] = at === from ? '' : bytes.toString('utf8', from, at)
      }
      if (quoted) {
        if (byte !== QUOTE) return -1
        byte = bytes[++at]
      }
      if (column === last) {
        while (byte === separator) byte = bytes[++at]
        return (byte === LF || byte === CR) && this.rows.end(line, textColumns, texts, textCount) ? at : -1
      }
      if (byte !== separator) return -1
      at++
    }
  }
}
