import type { Notice } from '@shared/notice'
import type { ReadTable } from './read-table'

/** What the user should know of the rows that were joined, set aside or in doubt. */
export function rowNotices({ frame, sorter }: ReadTable): Notice[] {
  const notices: Notice[] = []
  if (sorter.otherTable) notices.push({ code: 'other-table', columns: [], values: { line: String(sorter.otherTable) } })
  if (sorter.doubtful)
    notices.push({
      code: 'total-kept',
      columns: [],
      values: { ...sorter.doubtful, line: String(sorter.doubtful.line) },
    })
  if (!frame.header) notices.push({ code: 'no-header', columns: [] })
  if (sorter.short.count)
    notices.push({ code: 'short-rows', columns: [], values: { rows: sorter.short.count, line: sorter.short.line } })
  if (sorter.remarks.count)
    notices.push({
      code: 'remarks',
      columns: [],
      values: { rows: sorter.remarks.count, line: String(sorter.remarks.line) },
    })
  if (sorter.hiddenRows)
    notices.push({
      code: 'hidden-rows',
      ...(sorter.skipsHidden && { kind: 'skipped' }),
      columns: [],
      values: { rows: sorter.hiddenRows },
    })
  if (frame.headerRows.length > 1)
    notices.push({
      code: 'joined-header',
      columns: [],
      values: { lines: frame.headerRows.map(({ line }) => String(line)) },
    })
  const { emptyRows } = sorter
  const { count: asideCount, listed } = sorter.aside
  if (asideCount) {
    const lines = listed
      .map(({ line }) => line)
      .sort((a, b) => a - b)
      .map(String)
    notices.push({
      code: 'rows-set-aside',
      kind: asideCount > lines.length ? 'many' : undefined,
      columns: [],
      values: { rows: asideCount, line: lines[0], lines, empty: emptyRows },
    })
  } else if (emptyRows)
    notices.push({ code: 'rows-set-aside', kind: 'empty', columns: [], values: { rows: emptyRows } })
  return notices
}
