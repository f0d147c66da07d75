import { Fault } from '@shared/fault'
import type { ReadingOptions } from '@shared/reading'
import { openDelimited } from './delimited'
import type { Input } from './input'
import type { Source } from './source'

/** The first bytes of a zip archive (xlsx, ods) and of a compound file (xls, and any workbook with a password). */
const WORKBOOK_STARTS = ['504b0304', 'd0cf11e0']

/**
 * Goes by a file's content, whatever its extension. The larger libraries are loaded only when they are needed.
 * Of a workbook's sheets, one that `suits` comes before the others.
 */
export async function openSource(
  input: Input,
  options: ReadingOptions,
  suits?: (sheet: Source) => boolean,
): Promise<Source> {
  const { file } = input
  const start = input.read(0, 1024)
  const text = start.toString('latin1')
  // Many programs export a web page or XML, and call it .xls.
  const isMarkup = /\.xls$/i.test(file) && /^\W*<[!?a-z]/i.test(text)
  if (isMarkup || WORKBOOK_STARTS.includes(start.toString('hex', 0, 4)))
    return (await import('./workbook')).openWorkbook(input, options, suits)
  if (options.sheet !== undefined) throw new Fault('bad-option', 'fault.noSheets', { file })
  if (text.startsWith('PAR1') && !/^PAR1[\w ,;\t|.-]{2}/.test(text))
    return (await import('./parquet')).openParquet(input)
  return openDelimited(input, options)
}
