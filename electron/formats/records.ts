import Papa from 'papaparse'

export const BYTE = { lf: 10, cr: 13, space: 32, quote: 34 }

/**
 * Where the record that starts at `start` ends: at its line break, at the end of the bytes, or -1 inside a quote.
 * Records are cut apart here, so that only those that need it go to the parser, and each knows its line.
 */
export function recordEnd(bytes: Buffer, start: number, separator: number): number {
  let mayOpenQuote = true
  for (let at = start; at < bytes.length; at++) {
    const byte = bytes[at]
    if (byte === BYTE.lf || byte === BYTE.cr) return at
    if (byte === BYTE.quote && mayOpenQuote) {
      at = bytes.indexOf(BYTE.quote, at + 1)
      if (at < 0) return -1
      mayOpenQuote = bytes[at + 1] === BYTE.quote
    } else mayOpenQuote = byte === separator || (mayOpenQuote && byte === BYTE.space)
  }
  return bytes.length
}

/** The cells of one record; null if a quote in it was never closed, and has swallowed the next lines. */
export function cellsOf(record: string, separator: string): string[] | null {
  if (!record.includes('"')) return separator === ' ' ? record.trim().split(/[ \t]+/) : record.split(separator)
  // The parser knows neither columns aligned with spaces, nor spaces around a quoted cell.
  const padding =
    separator === ' ' ? /("[^"]*")|^ +| +(?= |$)/g : new RegExp(`("[^"]*")|(?<=^|\\${separator}) +(?=")|(?<=") +$`, 'g')
  const tidy = (separator === ' ' ? record.replaceAll('\t', ' ') : record)
    .replace(padding, '$1')
    .replace(/\r\n?/g, '\n')
  const { data, errors } = new Papa.Parser({ delimiter: separator, newline: '\n' }).parse(tidy, 0, false)
  if (!errors.length && data.length === 1) return data[0]
  // On one line, quotes that enclose no cell are part of its text: "Big" Joe.
  return tidy.includes('\n') ? null : record.split(separator)
}
