import type { Row } from '../formats/source'

const piecesOf = (record: string): RegExpExecArray[] => [...record.matchAll(/"[^"]*"|\S+/g)]

/** In text aligned with spaces, puts the cells of a short row under the names that they stand under, if each does. */
export function alignUnder(header: Row | null, row: Row): Row {
  const { record, cells } = row
  if (!header?.record || !record || cells.length >= header.cells.length || /\t/.test(header.record + record)) return row
  const [names, pieces] = [piecesOf(header.record), piecesOf(record)]
  // Single spaces merely separate.
  if (names.length !== header.cells.length || pieces.length !== cells.length || !/ {2}/.test(record)) return row
  const end = (piece: RegExpExecArray): number => piece.index + piece[0].length
  const columns = pieces.map((piece) => names.findIndex((name) => name.index < end(piece) && piece.index < end(name)))
  if (columns.some((column, at) => column <= (columns[at - 1] ?? -1))) return row
  return { ...row, cells: names.map((_, column) => cells[columns.indexOf(column)] ?? '') }
}
