import type { Notice } from '../1/data'
import type { Upgrade } from './upgrade'

/** By format 1's key, `CODE` or `CODE.KIND`: today's key, and today's name for each value that was renamed. */
type Renamings = Record<string, { key?: string; values?: Record<string, string> }>

/** Such as `'few-rows.outcome': { key: 'rare-outcome', values: { rows: 'rarer' } }`. */
export const RENAMED_NOTICES: Renamings = {}

export function renameNotices(renamings: Renamings): Upgrade {
  function rename(notice: Notice): void {
    const { key, values: names } = renamings[notice.kind ? `${notice.code}.${notice.kind}` : notice.code] ?? {}
    if (key) [notice.code, notice.kind] = key.split('.')
    if (names && notice.values)
      notice.values = Object.fromEntries(
        Object.entries(notice.values).map(([old, value]) => [names[old] ?? old, value]),
      )
  }
  return {
    project: ({ dataset }) => dataset.notices.forEach(rename),
    run: ({ result }) => result.notices.forEach(rename),
  }
}
