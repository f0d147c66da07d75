import stringWidth from 'fast-string-width'
import type { FaultData } from '@shared/fault'
import { describeNotice, type Notice } from '@shared/notice'
import { inOrder, toneOf } from '@shared/notice-tone'
import { t } from '@shared/wording'

/** A command's answer, in both forms. Only the one that is printed is worked out. */
export interface Report {
  json(): object
  /** Paragraphs and tables. */
  text(): (string | string[][])[]
  notices: Notice[]
  /** What went wrong once the answer was known. */
  fault?: FaultData
}

/** A name from the user's file must not move the cursor, or break a row. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ')
}

/** The first row is the header. A column of figures is aligned to the right. */
function layOutTable(table: string[][]): string {
  const rows = table.map((row) => row.map(printable))
  const columns = rows[0].map((_, j) => ({
    width: rows.reduce((widest, row) => Math.max(widest, stringWidth(row[j])), 0),
    isFigures: j > 0 && rows.slice(1).every((row) => /^([\d−<]|η |$)/.test(row[j])),
  }))
  const rule = columns.map(({ width }) => '─'.repeat(width))
  const lineOf = (row: string[]): string =>
    row
      .map((cell, j) => {
        const padding = ' '.repeat(columns[j].width - stringWidth(cell))
        return columns[j].isFigures ? padding + cell : cell + padding
      })
      .join('  ')
      .trimEnd()
  return [rows[0], rule, ...rows.slice(1)].map(lineOf).join('\n')
}

export function render(report: Report, asJson: boolean): string {
  const ordered = inOrder(report.notices)
  const notices = ordered.map((notice) => ({
    code: notice.code,
    columns: notice.columns,
    message: describeNotice(notice),
  }))
  const error = report.fault && { code: report.fault.code, message: t(report.fault.key, report.fault.values) }
  if (asJson) return JSON.stringify({ ...report.json(), notices, error })
  const blocks = report.text().map((block) => (typeof block === 'string' ? printable(block) : layOutTable(block)))
  const notes = notices.map(({ message }, at) =>
    printable(t(toneOf(ordered[at]) === 'warning' ? 'cli.warning' : 'cli.note', { message })),
  )
  return [...blocks, notes.join('\n')].filter(Boolean).join('\n\n')
}

export function orBlank(value: number | null, format: (value: number) => string): string {
  return value === null ? '' : format(value)
}
