import type { CallInput } from '@shared/calls'
import type { ReportShare } from '@shared/progress'
import { nameInFile } from '@shared/recipe'
import type { TableRow } from '@shared/what-if'
import { foldWord } from '@shared/words'
import { findColumn, holdsWords } from '../engine/compute/table'
import { openTable, type StoredTable, type TableRef } from '../storage/table'

type Request = CallInput<'whatIf.row'> & { ref: TableRef }

function withTable<Result>(ref: TableRef, use: (table: StoredTable) => Result): Result {
  const table = openTable(ref)
  try {
    return use(table)
  } finally {
    table.close()
  }
}

function locate(table: StoredTable, { column, value }: Request): { chunk: number; row: number } | null {
  const place = column === null ? null : findColumn(table)(column)
  const word = foldWord(String(value))
  const isWords = place !== null && holdsWords(table.columns[place])
  const sought = isWords ? table.levels(place).findIndex((level) => foldWord(level) === word) : Number(value)
  for (const [chunk, size] of table.chunkSizes.entries()) {
    const values =
      place === null
        ? new Float64Array(size).map((_, row) => table.positionOf(chunk, row) + 1)
        : table.read(place, chunk)
    const row = values.indexOf(sought)
    if (row >= 0) return { chunk, row }
  }
  return null
}

/** A model takes answers as the file gave them, and merges or scores them itself. */
function untidied({ prepared, ...ref }: TableRef): TableRef {
  if (!prepared) return ref
  const steps = prepared.steps.filter(({ kind }) => kind !== 'merge-levels' && kind !== 'score')
  return { ...ref, prepared: { ...prepared, steps, columns: new Map(), keptLevels: new Map() } }
}

/** A row's own cells: those that a formula or a join gives are worked out again. */
export function findRow(request: Request, report: ReportShare): TableRow | null {
  report(0)
  const found = withTable(request.ref, (table) => locate(table, request))
  if (!found) return null
  return withTable(untidied(request.ref), (table) => ({
    number: table.positionOf(found.chunk, found.row) + 1,
    values: table.columns.flatMap((column, place): TableRow['values'] => {
      if (column.madeFrom || column.joinedFrom) return []
      const value = table.read(place, found.chunk)[found.row]
      return [[nameInFile(column), Number.isNaN(value) ? null : holdsWords(column) ? table.word(place, value) : value]]
    }),
  }))
}
