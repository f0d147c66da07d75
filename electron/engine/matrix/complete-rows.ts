import type { Table } from '../compute/table'
import type { Target } from '../families/target'

/** The same target, without a response wherever one of some columns is blank. */
export function onCompleteRows(table: Table, target: Target, columns: readonly number[]): Target {
  if (!columns.length) return target
  let rows = 0
  const chunks = table.chunkSizes.map((_, chunk) => {
    const responses = target.read(chunk).slice()
    for (const column of columns) {
      const cells = table.read(column, chunk)
      for (let row = 0; row < cells.length; row++) if (Number.isNaN(cells[row])) responses[row] = NaN
    }
    for (const response of responses) if (!Number.isNaN(response)) rows++
    return responses
  })
  return { ...target, rows, read: (chunk) => chunks[chunk] }
}
