import { Fault } from '@shared/fault'
import type { MessageKey } from '@shared/wording'

/** What another separator, encoding, header row or sheet might put right. */
const MENDABLE: readonly MessageKey[] = [
  'fault.manyCellsInRow',
  'fault.cutOff',
  'fault.openQuote',
  'fault.notTable',
  'fault.noRows',
  'fault.emptyHeaderRow',
  'fault.unknownSheet',
]

let refused: string | null = null

/** The data file that was last refused. The window may ask for it again, but never learns its path. */
export function refusedFile(): string | null {
  return refused
}

/** Throws the error again, with `retryAs` among its values if the file is worth reading in another way. */
export function offerRetry(source: string, error: unknown): never {
  if (!(error instanceof Fault) || !MENDABLE.includes(error.data.key) || /\.(parquet|sav|jsonl?|ndjson)$/i.test(source))
    throw error
  const { code, key, values } = error.data
  refused = source
  throw new Fault(code, key, { ...values, retryAs: /\.(xls.?|ods)$/i.test(source) ? 'workbook' : 'text' })
}
