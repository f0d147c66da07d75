import type { Column, ColumnType } from '@shared/dataset'
import type { Notice } from '@shared/notice'
import type { ReadingOptions } from '@shared/reading'
import { t } from '@shared/wording'
import type { NoticeAction } from '../../components/notices'
import { reread, withType } from './actions'

/** Past this, a column's words are too many to be worth a term each. */
const MOST_LEVELS = 1000

/** The buttons that answer a notice by reading the file in another way. */
export function readingActions(
  { code, kind, columns: names, values }: Notice,
  options: ReadingOptions,
  columns: readonly Column[],
): NoticeAction[] {
  const readWith = (label: string, change: ReadingOptions): NoticeAction => ({
    label,
    run: () => reread({ ...options, ...change }),
  })
  const readAs = (label: string, type: ColumnType): NoticeAction => readWith(label, withType(options, names, type))
  switch (code) {
    case 'mostly-numbers':
      return [readAs(t('read.asNumbers'), 'number')]
    case 'day-counts':
      return [readAs(t('read.areDates'), 'date'), readAs(t('read.areNumbers'), 'number')]
    case 'left-as-text': {
      const areFew = columns.every(({ name, levelCount }) => (levelCount ?? 0) <= MOST_LEVELS || !names.includes(name))
      return areFew ? [readAs(t('read.asCategories'), 'category')] : []
    }
    case 'hidden-rows':
      return [
        kind
          ? readWith(t('read.takeHidden'), { skipHidden: undefined })
          : readWith(t('read.skipHidden'), { skipHidden: true }),
      ]
    case 'other-table': {
      const line = Number(values?.line)
      if (kind) return []
      return [
        readWith(t('read.sameTable'), { keepRows: [...(options.keepRows ?? []), line] }),
        readWith(t('read.otherTable'), { headerRow: line, keepRows: undefined }),
      ]
    }
    default:
      return []
  }
}
