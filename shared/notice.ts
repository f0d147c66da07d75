import { z } from 'zod'
import { describeStep, preparationStepSchema } from './preparation'
import { english } from './wording/en'
import { LONGEST_LIST, t, type MessageKey } from './wording'

type Suffix<Key> = Key extends `notice.${infer Rest}` ? Rest : never
type NoticeCode = Exclude<Suffix<MessageKey>, `${string}.${string}`>

const noticeFields = z.object({
  code: z.custom<NoticeCode>((code) => typeof code === 'string'),
  /** Picks the message `notice.CODE.KIND`, where one code has several causes. */
  kind: z.string().optional(),
  columns: z.array(z.string()),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.array(z.string())])).optional(),
  /** Cells of the user's to quote, each with how often it occurs if that matters. The first few are enough. */
  quotes: z.array(z.object({ text: z.string(), count: z.int().optional() })).optional(),
  steps: z.array(preparationStepSchema).optional(),
})
export type Notice = z.infer<typeof noticeFields>

function keyOf({ code, kind }: Notice): MessageKey {
  return (kind ? `notice.${code}.${kind}` : `notice.${code}`) as MessageKey
}

export const noticeSchema = noticeFields.refine((notice) => keyOf(notice) in english)

function inQuotes(quotes: NonNullable<Notice['quotes']>): string[] {
  const all = quotes.map(({ text, count }) => (count ? t('quote.counted', { text, count }) : t('quote', { text })))
  return all.length > LONGEST_LIST ? [...all.slice(0, LONGEST_LIST - 1), t('list.others')] : all
}

/** The one place where a notice becomes a sentence. Its message may use its lists, its values, and `count` columns. */
export function describeNotice(notice: Notice): string {
  const { columns, quotes = [], steps = [], values } = notice
  const lists = {
    columns,
    quotes: inQuotes(quotes),
    steps: steps.map((step) => t('quote', { text: describeStep(step) })),
  }
  return t(keyOf(notice), { ...lists, count: columns.length, ...values })
}
