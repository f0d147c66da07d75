import type { AsideRow } from '@shared/reading'
import type { Row } from '../formats/source'
import { textOf } from './cells'

const LISTED = { rows: 200, length: 160 }
const PAGE_MARK = /\b(page|seite|página|pagina)\b ?:? ?\d|continued|\(suite\)/i

const textOfRow = ({ cells }: Row): string => cells.map(textOf).filter(Boolean).join(' · ').slice(0, LISTED.length)

/** The rows that were set aside: all are counted, and the first are listed. */
export class AsideRows {
  readonly listed: AsideRow[] = []
  count = 0
  private readonly reasons = new Map<number, AsideRow['reason']>()

  add(row: Row, reason: AsideRow['reason']): void {
    const { line } = row
    if (reason !== 'below') this.reasons.set(line, reason)
    if (this.count++ < LISTED.rows) this.listed.push({ line, reason, text: textOfRow(row) })
  }

  reasonOf(line: number): AsideRow['reason'] | undefined {
    return this.reasons.get(line)
  }

  /** Whether a row starts a new page of a printed report: it gives the page's number, or the title again. */
  startsPage(row: Row): boolean {
    const text = textOfRow(row)
    return PAGE_MARK.test(text) || this.listed.some((other) => other.reason === 'title' && other.text === text)
  }
}
