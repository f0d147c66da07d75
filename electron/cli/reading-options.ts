import { InvalidArgumentError, Option } from 'commander'
import { columnTypeSchema } from '@shared/dataset'
import { dateOrderSchema, decimalSchema, readingOptionsSchema, type ReadingOptions } from '@shared/reading'
import { t } from '@shared/wording'
import { wholeNumber } from './values'

export type ReadingFlags = Omit<ReadingOptions, 'types' | 'keepRows'> & {
  type?: ReadingOptions['types']
  keepRow?: number[]
}

/** From `Column=type`. Undefined if that is not its form. */
export function typeGiven(text: string): NonNullable<ReadingOptions['types']>[number] | undefined {
  const at = text.lastIndexOf('=')
  const type = columnTypeSchema.safeParse(
    text
      .slice(at + 1)
      .trim()
      .toLowerCase(),
  )
  return at > 0 && type.success ? { column: text.slice(0, at), type: type.data } : undefined
}

function columnType(text: string, earlier: ReadingOptions['types'] = []): ReadingOptions['types'] {
  const given = typeGiven(text)
  if (!given) throw new InvalidArgumentError(t('cli.fault.type'))
  return [...earlier, given]
}

function separatorOf(text: string): string {
  const character = /^(tab|\\t)$/i.test(text) ? '\t' : /^space$/i.test(text) ? ' ' : text
  if (readingOptionsSchema.shape.separator.safeParse(character).success) return character
  throw new InvalidArgumentError(t('reading.fault.separator'))
}

export function readingFlags(): Option[] {
  return [
    new Option('--sheet <name>', t('cli.option.sheet')),
    new Option('--header-row <n>', t('cli.option.headerRow')).argParser(wholeNumber(0)),
    new Option('--separator <character>', t('reading.option.separator')).argParser(separatorOf),
    new Option('--encoding <name>', t('reading.option.encoding')),
    new Option('--decimal <mark>', t('cli.option.decimal')).choices(decimalSchema.options),
    new Option('--date-order <order>', t('reading.option.dateOrder')).choices(dateOrderSchema.options),
    new Option('--missing <a,b>', t('cli.option.missing')).argParser((text, earlier: string[] = []) => [
      ...earlier,
      ...text.split(','),
    ]),
    new Option('--type <column=type>', t('cli.option.type')).argParser(columnType),
    new Option('--keep-row <n>', t('reading.option.keepRow')).argParser((text, earlier: number[] = []) => [
      ...earlier,
      wholeNumber(1)(text),
    ]),
    new Option('--skip-hidden', t('reading.option.skipHidden')),
  ]
}

export function readingOptionsOf(flags: ReadingFlags): ReadingOptions {
  const { sheet, headerRow, separator, encoding, decimal, dateOrder, missing, type, keepRow, skipHidden, anyUnit } =
    flags
  return {
    sheet,
    headerRow,
    separator,
    encoding,
    decimal,
    dateOrder,
    missing,
    types: type,
    keepRows: keepRow,
    skipHidden,
    anyUnit,
  }
}
