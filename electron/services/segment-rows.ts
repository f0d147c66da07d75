import type { CallInput } from '@shared/calls'
import type { ReportShare } from '@shared/progress'
import type { SegmentRows } from '@shared/segments'
import { membersOf } from '../engine/analyses/segments/members'
import { findColumn, holdsWords } from '../engine/compute/table'
import { targetOf } from '../engine/families/target'
import { openTable, type TableRef } from '../storage/table'

/** As in a segment's count, a row without a target is left out. */
export function segmentRows(request: CallInput<'segments.rows'> & { ref: TableRef }, report: ReportShare): SegmentRows {
  report(0)
  const table = openTable(request.ref)
  try {
    const { conditions } = request
    const target = targetOf(table, request)
    const ruled = conditions.map(({ column }) => column).map(findColumn(table))
    const columns = [...new Set([target.column, ...ruled, ...table.columns.keys()])].slice(0, request.columns)
    const rows: SegmentRows['rows'] = []
    for (const [chunk, size] of table.chunkSizes.entries()) {
      if (rows.length === request.rows) break
      report(chunk / table.chunkSizes.length)
      const members = membersOf(table, conditions, size, (column) => table.read(column, chunk))
      const targets = target.read(chunk)
      const own = [...members.keys()].filter((row) => members[row] && !Number.isNaN(targets[row]))
      const added = own.slice(0, request.rows - rows.length)
      if (!added.length) continue
      const cells = columns.map((column) => {
        const [values, isWords] = [table.read(column, chunk), holdsWords(table.columns[column])]
        return added.map((row) =>
          Number.isNaN(values[row]) ? null : isWords ? table.word(column, values[row]) : values[row],
        )
      })
      added.forEach((row, at) =>
        rows.push({ number: table.positionOf(chunk, row) + 1, cells: cells.map((column) => column[at]) }),
      )
    }
    return { columns: columns.map((column) => table.columns[column].name), rows }
  } finally {
    table.close()
  }
}
