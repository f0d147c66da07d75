import { Fault } from '@shared/fault'
import type { ReadingOptions } from '@shared/reading'
import { openDelimited } from './delimited'
import type { Input } from './input'
import { otherFormat, refuseOtherFormat } from './other-formats'
import type { Expected, Source } from './source'
import { Text } from './text'

/** A compound file (xls, and any workbook with a password), and Excel's files from before those. */
const OLD_WORKBOOK = /^(d0cf11e0|09(00|02|04|08)(04|06|08|10)00)/
const XML_WORKBOOK = /<(\w+:)?Workbook\s[^>]*office:spreadsheet|<office:document\s/
const WEB_PAGE = /^\s*<[^]*?(?<=<)(!doctype html|html|head|body|table|meta|style|div)\b/i
const JSON_START = /^\s*(\[\s*[[{]|\{\s*")/
/** A zip may hold a gzip that holds a workbook, but an archive that holds itself must end somewhere. */
const DEEPEST_PACKING = 3

/** Goes by a file's content, whatever its extension. The larger libraries are loaded only when they are needed. */
export async function openSource(
  input: Input,
  options: ReadingOptions,
  expected: Expected = {},
  depth = 0,
): Promise<Source> {
  const { file } = input
  if (depth > DEEPEST_PACKING) throw new Fault('unreadable', 'fault.notTable', { file })
  const bytes = input.read(0, 1024)
  const [hex, signature] = [bytes.toString('hex', 0, 4), bytes.toString('latin1')]
  const openInner = (inner: Input, own: ReadingOptions): Promise<Source> => openSource(inner, own, expected, depth + 1)
  const asWorkbook = async (): Promise<Source> => (await import('./workbook')).openWorkbook(input, options, expected)
  const withoutSheets = (): void => {
    if (options.sheet !== undefined) throw new Fault('bad-option', 'fault.noSheets', { file })
  }

  if (hex.startsWith('1f8b')) return openInner(await (await import('./gzip')).gunzipped(input), options)
  if (hex === '504b0304')
    return (await (await import('./zip')).openZip(input, options, expected, openInner)) ?? asWorkbook()
  refuseOtherFormat(signature, file)
  if (OLD_WORKBOOK.test(hex)) return asWorkbook()
  if (signature.startsWith('PAR1') && !/^PAR1[\w ,;\t|.-]{2}/.test(signature)) {
    withoutSheets()
    return (await import('./parquet')).openParquet(input, expected)
  }
  if (signature.startsWith('$FL2')) {
    withoutSheets()
    return (await import('./spss')).openSpss(input, options, expected)
  }

  const text = new Text(input, options.encoding)
  const first: Buffer = (await text.blocks().next()).value?.bytes ?? Buffer.alloc(0)
  const start = first.toString('utf8', 0, 8192)
  if (/^\s*</.test(start) && XML_WORKBOOK.test(start)) return asWorkbook()
  if (WEB_PAGE.test(start)) return (await import('./web-page')).openWebPage(text, options, expected)
  if (/^\s*<\?xml/.test(start)) throw otherFormat('XML', file)
  withoutSheets()
  if (JSON_START.test(start)) return (await import('./json')).openJson(text, first)
  return openDelimited(text, first, options)
}
