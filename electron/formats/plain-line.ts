import { LIMITS } from '@shared/reading'
import { MARK, type PlainRows } from './source'

const TAB = 9
const LF = 10
const CR = 13
const SPACE = 32
const QUOTE = 34
const APOSTROPHE = 39
const PLUS = 43
const COMMA = 44
const MINUS = 45
const POINT = 46
const ZERO = 48
const LOWER_E = 101
const { certain, couldGroup } = MARK
/** Up to 15 digits are exact in a float64, as are these powers, so that one division rounds as `Number` does. */
const EXACT_DIGITS = 15
const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`))

/** A cell that is cut from a longer text keeps all of that alive. */
const LONGEST_SHARED = 1024

/** The length of a space or an apostrophe between groups of digits, the non-breaking spaces included; or 0. */
function gapAt(bytes: Buffer, at: number): number {
  const byte = bytes[at]
  if (byte === SPACE || byte === APOSTROPHE) return 1
  if (byte === 0xc2) return bytes[at + 1] === 0xa0 ? 2 : 0
  return byte === 0xe2 && bytes[at + 1] === 0x80 && bytes[at + 2] === 0xaf ? 3 : 0
}

/** Reads lines that have one cell for each column and no quote or line break inside a cell. This is the hot loop. */
export class PlainLineReader {
  private readonly textColumns: Int32Array
  /** Where each of a line's texts starts and ends. */
  private readonly bounds: Int32Array
  private readonly texts: string[] = []
  /** The places in `PlainRows.grouped` to count, if the line is taken. */
  private readonly groupings: Int32Array

  constructor(
    private readonly rows: PlainRows,
    private readonly separator: number,
  ) {
    this.textColumns = new Int32Array(rows.marks.length)
    this.bounds = new Int32Array(2 * rows.marks.length)
    this.groupings = new Int32Array(rows.marks.length)
  }

  /** Returns the place of the line's break, which `bytes` must hold; or -1 if the line is left to the parser. */
  read(bytes: Buffer, start: number, line: number): number {
    const row = this.rows.begin(line)
    if (row < 0) return -1
    const { separator, textColumns, bounds, groupings } = this
    const { marks, evidence, values, stride } = this.rows
    const last = marks.length - 1
    let textCount = 0
    let groupedCount = 0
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
        let whole = at - first
        let groups = 0
        let groupsByMark = false
        if (byte !== mark && whole > 0 && whole < 4 && !leadingZero)
          while (quoted || byte !== separator) {
            const isOtherMark = byte === COMMA + POINT - mark
            const next = at + (isOtherMark ? 1 : gapAt(bytes, at))
            if (next === at) break
            const hundreds = bytes[next] - ZERO
            const tens = bytes[next + 1] - ZERO
            const ones = bytes[next + 2] - ZERO
            if (!(hundreds >>> 0 < 10 && tens >>> 0 < 10 && ones >>> 0 < 10 && next + 3 < bytes.length)) break
            value = value * 1000 + hundreds * 100 + tens * 10 + ones
            groupsByMark ||= isOtherMark
            whole += 3
            groups++
            byte = bytes[(at = next + 3)]
          }
        let decimals = 0
        if (byte === mark && (quoted || mark !== separator)) {
          const markAt = at
          for (byte = bytes[++at]; (byte - ZERO) >>> 0 < 10; byte = bytes[++at]) value = value * 10 + (byte - ZERO)
          decimals = at - markAt - 1
        }
        const hasExponent = (byte | 32) === LOWER_E
        if (hasExponent) {
          byte = bytes[++at]
          if (byte === MINUS || byte === PLUS) byte = bytes[++at]
          while ((byte - ZERO) >>> 0 < 10) byte = bytes[++at]
        }
        const ends = quoted ? byte === QUOTE : byte === separator || byte === LF || byte === CR
        if (groups > 0) {
          // 1.250 and 1 250,500 can be read with either mark, and so are left to be counted as such.
          const isSure = decimals > 0 ? decimals !== 3 : !groupsByMark && bytes[at - 1] !== mark
          isNumber = ends && isSure && !hasExponent && whole + decimals <= EXACT_DIGITS
          values[column * stride + row] = (negative ? -value : value) / POWERS_OF_TEN[decimals]
          if (isNumber) groupings[groupedCount++] = 2 * column + (decimals > 0 ? 1 : 0)
        } else if (ends && whole > 0 && (leadingZero ? whole === 1 : whole <= EXACT_DIGITS || decimals > 0)) {
          // A padded or very long whole number, which may be a code, does not come here.
          if (hasExponent || whole + decimals > EXACT_DIGITS) {
            const text = bytes.toString('latin1', from, at)
            value = Number(mark === COMMA ? text.replace(',', '.') : text)
          } else value = (negative ? 0 - value : value) / POWERS_OF_TEN[decimals]
          isNumber = value - value === 0
          values[column * stride + row] = value
          if (decimals > 0)
            evidence[column] |= decimals === 3 && whole < 4 && !leadingZero && !hasExponent ? couldGroup : certain
        }
      }
      if (!isNumber) {
        const stop = quoted ? QUOTE : separator
        while (byte !== stop && (byte > CR || (byte !== LF && byte !== CR))) byte = bytes[++at]
        if (at - from > LIMITS.cellLength) return -1
        // Among columns aligned with spaces, a tab separates too.
        if (separator === SPACE && bytes.subarray(from, at).includes(TAB)) return -1
        textColumns[textCount] = column
        bounds[2 * textCount] = from
        bounds[2 * textCount++ + 1] = at
      }
      if (quoted) {
        if (byte !== QUOTE) return -1
        byte = bytes[++at]
      }
      if (column === last) {
        while (byte === separator) byte = bytes[++at]
        if (byte !== LF && byte !== CR) return -1
        if (textCount > 0) this.decode(bytes, textCount)
        if (!this.rows.end(line, textColumns, this.texts, textCount)) return -1
        while (groupedCount > 0) this.rows.grouped[groupings[--groupedCount]]++
        return at
      }
      if (byte !== separator) return -1
      at++
    }
  }

  /** Decodes neighbouring texts in one call, which costs more than its bytes do. */
  private decode(bytes: Buffer, count: number): void {
    const { bounds, texts } = this
    for (let text = 0; text < count;) {
      const start = bounds[2 * text]
      let until = text + 1
      while (until < count && bounds[2 * until + 1] - start <= LONGEST_SHARED) until++
      const end = bounds[2 * until - 1]
      const all = start === end ? '' : bytes.toString('utf8', start, end)
      if (all.length === end - start)
        for (; text < until; text++) texts[text] = all.slice(bounds[2 * text] - start, bounds[2 * text + 1] - start)
      else if (until === text + 1) texts[text++] = all
      else for (; text < until; text++) texts[text] = bytes.toString('utf8', bounds[2 * text], bounds[2 * text + 1])
    }
  }
}
