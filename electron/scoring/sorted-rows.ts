import type { Database } from 'better-sqlite3'
import type { Cell } from '../formats/source'
import type { RowWriter } from './output'

type Held = [cells: (Cell | null)[], record: string | null, added: (string | number | null)[]]

/**
 * Writes the rows of data from the highest prediction to the lowest. What stood among or below them, such as a total,
 * comes last. They wait in `database`, so memory does not grow with them.
 */
export function sortedRows(writer: RowWriter, database: Database, report: () => void): RowWriter {
  database.exec('CREATE TABLE waiting (value REAL, row TEXT)')
  const hold = database.prepare('INSERT INTO waiting VALUES (?, ?)')
  let hasData = false
  return {
    write(row, added, kind) {
      hasData ||= kind === 'data'
      if (!hasData) writer.write(row, added, kind)
      else if (added.length) hold.run(kind === 'data' ? added[0] : null, JSON.stringify([row.cells, row.record, added]))
    },
    end() {
      const waiting = database.prepare<[], [number | null, string]>(
        'SELECT value, row FROM waiting ORDER BY value DESC NULLS LAST, rowid',
      )
      for (const [value, json] of waiting.raw().iterate()) {
        const [cells, record, added] = JSON.parse(json) as Held
        // With no line of its own, a row follows the one before.
        const row = { line: -1, cells: cells.map((cell) => cell ?? ''), record: record ?? undefined }
        writer.write(row, added, value === null ? 'other' : 'data')
        report()
      }
      writer.end()
    },
  }
}
