import { z } from 'zod'
import { describeStep, preparationStepSchema } from './preparation'
import { LONGEST_LIST, t, type MessageKey } from './wording'
import { english } from './wording/en'

type Suffix<Key> = Key extends `notice.${infer Rest}` ? Rest : never
type NoticeCode = Exclude<Suffix<MessageKey>, `${string}.${string}`>

/** Any code passes: a notice is only a remark, and one that this version cannot word must not refuse a project. */
export const noticeSchema = z.object({
  code: z.custom<NoticeCode>((code) => typeof code === 'string'),
  /** Picks the message `notice.CODE.KIND`, where one code has several causes. */
  kind: z.string().optional(),
  columns: z.array(z.string()),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.array(z.string())])).optional(),
  /** Cells of the user's to quote, each with how often it occurs if that matters. The first few are enough. */
  quotes: z.array(z.object({ text: z.string(), count: z.int().optional() })).optional(),
  steps: z.array(preparationStepSchema).optional(),
})
export type Notice = z.infer<typeof noticeSchema>

function keyOf({ code, kind }: Notice): MessageKey {
  return (kind ? `notice.${code}.${kind}` : `notice.${code}`) as MessageKey
}

function inQuotes(quotes: NonNullable<Notice['quotes']>): string[] {
  const all = quotes.map(({ text, count }) => (count ? t('quote.counted', { text, count }) : t('quote', { text })))
  return all.length > LONGEST_LIST ? [...all.slice(0, LONGEST_LIST - 1), t('list.others')] : all
}

/** Its message may use its lists, its values, and `count` columns. Throws if the message or a value is missing. */
export function wordNotice(notice: Notice): string {
  if (!(keyOf(notice) in english)) throw new RangeError(`No message ${keyOf(notice)}`)
  const { columns, quotes = [], steps = [], values } = notice
  const lists = {
    columns,
    quotes: inQuotes(quotes),
    steps: steps.map((step) => t('quote', { text: describeStep(step) })),
  }
  return t(keyOf(notice), { ...lists, count: columns.length, ...values })
}

/** The one place where a notice becomes a sentence. A stored one that the catalogue does not fit is named by its code. */
export function describeNotice(notice: Notice): string {
  try {
    return wordNotice(notice)
  } catch {
    return t('unknownNotice', { code: notice.code, columns: notice.columns, count: notice.columns.length })
  }
}

/** A column that gives the target away is in the model, and the user has not said that it is known in advance. */
export function isOpenLeak({ code, kind }: Notice): boolean {
  return code === 'leak' && kind !== 'out' && kind !== 'known'
}
