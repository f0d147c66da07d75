import type { Database } from 'better-sqlite3'
import type { Notice } from '@shared/notice'
import type { PreparationStep } from '@shared/preparation'
import { listTables, readDocument } from '../storage/documents'

/** A table's notices, and the codes for "missing" that only a joined or an appended table made Lariat suspect. */
export function withOthersCodes(own: Notice[], steps: readonly PreparationStep[], database: Database): Notice[] {
  const [notices, tables] = [[...own], listTables(database)]
  for (const step of steps) {
    if (!('table' in step) || !tables.includes(step.table)) continue
    const names = step.kind === 'join' ? step.brings : step.pairs
    for (const notice of readDocument(database, 'dataset', step.table).notices) {
      if (notice.code !== 'sentinel') continue
      const alike = notices.filter(({ code, values }) => code === 'sentinel' && values?.value === notice.values?.value)
      const columns = names
        .filter(({ from, name }) => notice.columns.includes(from) && !alike.some((one) => one.columns.includes(name)))
        .map(({ name }) => name)
      if (columns.length) notices.push({ ...notice, columns })
    }
  }
  return notices
}
