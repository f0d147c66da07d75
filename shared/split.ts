import { z } from 'zod'
import { t } from './wording'

/** How the rows depend on each other, and so which question the folds answer. */
export const rowSplitSchema = z.object({
  kind: z.enum(['random', 'group', 'time', 'column']),
  /** The key, the date or the fold column. Null when shuffled, and for groups that no column names. */
  column: z.string().nullable(),
  /** Lariat chose it from the data. */
  automatic: z.boolean().optional(),
  /** Columns that are constant within a group. They tell the group of a row that has no key. */
  facts: z.array(z.string()).optional(),
  /** Shuffled for want of a date: the rows seem to follow this period, which does not put them in order. */
  undated: z.string().optional(),
  /** In time order: the month, week or quarter within the year that `column` holds. */
  subperiod: z.string().optional(),
  /** The `subperiod` with which a fiscal year opens. */
  opening: z.int().optional(),
  /** In time order: the columns that tell one series from another. */
  series: z.array(z.string()).optional(),
  /** In time order: forecasts start again from the latest rows after so many periods. Absent for a whole block. */
  ahead: z.int().optional(),
})
export type RowSplit = z.infer<typeof rowSplitSchema>

export const SHUFFLED: RowSplit = { kind: 'random', column: null }

export const baselineRuleSchema = z.enum(['mean', 'last', 'drift', 'season'])
export type BaselineRule = z.infer<typeof baselineRuleSchema>

/** The part of the settings that says what the folds follow. */
export interface Question {
  by: RowSplit['kind'] | 'auto'
  column: string | null
  series?: string
  ahead?: number
}

/** Another seed, or more folds, is the same question. */
export function questionOf({ by, column, series, ahead }: Question): Question {
  return { by, column, series, ahead }
}

/** What a run's folds followed. One that does not say was made before Lariat could choose. */
export function splitOf({ by, column }: Question, used: RowSplit | undefined): RowSplit {
  return used ?? (by === 'auto' ? SHUFFLED : { kind: by, column })
}

/** In time order, the columns that say when a row is, and of which series. */
export function datingColumns(split: RowSplit | undefined): string[] {
  return split?.kind === 'time' ? [split.column ?? [], split.subperiod ?? [], split.series ?? []].flat() : []
}

/** Its rows tell less than as many independent ones. */
export function isDependent({ kind }: RowSplit): boolean {
  return kind === 'group' || kind === 'time'
}

/** What a score is of, in the user's words: "new values of Store". */
export function describeQuestion({ kind, column, subperiod }: RowSplit): string {
  if (column === null) return t(kind === 'group' ? 'question.unnamedGroup' : 'question.random')
  return t(`question.${kind}`, { column: subperiod ? t('question.period', { column, subperiod }) : column })
}

/** Why the question is this one, and what follows from it. */
export function explainQuestion(split: RowSplit): string {
  const { kind, column, automatic, subperiod, facts = [], series = [] } = split
  const cause = kind === 'group' && column === null ? 'unnamedGroup' : kind
  const values = { column: subperiod ?? column ?? '', facts, series, count: facts.length }
  return [
    automatic && cause !== 'column' && t(`question.why.${cause}`, values),
    t(`question.how.${kind}`, values),
    series.length > 0 && t('question.series', values),
  ]
    .filter(Boolean)
    .join(' ')
}
