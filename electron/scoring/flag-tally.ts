import type { Notice } from '@shared/notice'
import type { Flag, Prediction } from '@shared/prediction'

const FLAG_CODES: Flag['code'][] = ['unseen-level', 'outside-range', 'unseen-blank']

/** Counts the flagged rows as the predictions go by. */
export class FlagTally {
  flagged = 0
  private readonly byCode = FLAG_CODES.map((code) => ({ code, rows: 0, columns: new Set<string>() }))

  add({ flags }: Prediction): void {
    if (!flags.length) return
    this.flagged++
    for (const tally of this.byCode) {
      const own = flags.filter(({ code }) => code === tally.code)
      if (own.length) tally.rows++
      for (const { column } of own) tally.columns.add(column)
    }
  }

  notices(takesCommonest: boolean): Notice[] {
    return this.byCode.flatMap(({ code, rows, columns }) =>
      rows ? { code, columns: [...columns], values: { rows, commonest: String(takesCommonest) } } : [],
    )
  }
}
