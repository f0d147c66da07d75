import { z } from 'zod'
import { english } from './wording/en'
import { t, type MessageKey } from './wording'

type Suffix<Key> = Key extends `notice.${infer Rest}` ? Rest : never
type NoticeCode = Exclude<Suffix<MessageKey>, `${string}.${string}`>

const noticeFields = z.object({
  code: z.custom<NoticeCode>((code) => typeof code === 'string'),
  /** Picks the message `notice.CODE.KIND`, where one code has several causes. */
  kind: z.string().optional(),
  columns: z.array(z.string()),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.array(z.string())])).optional(),
})
export type Notice = z.infer<typeof noticeFields>

function keyOf({ code, kind }: Notice): MessageKey {
  return (kind ? `notice.${code}.${kind}` : `notice.${code}`) as MessageKey
}

export const noticeSchema = noticeFields.refine((notice) => keyOf(notice) in english)

/** The one place where a notice becomes a sentence. Its message may use `columns`, their `count`, and its values. */
export function describeNotice(notice: Notice): string {
  return t(keyOf(notice), { columns: notice.columns, count: notice.columns.length, ...notice.values })
}
