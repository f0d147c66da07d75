import { InvalidArgumentError, Option } from 'commander'
import { columnTypeSchema } from '@shared/dataset'
import { decimalSchema, type ReadingOptions } from '@shared/reading'
import { t } from '@shared/wording'
import { wholeNumber } from './values'

export type ReadingFlags = Omit<ReadingOptions, 'types'> & { type?: ReadingOptions['types'] }

function columnType(text: string, earlier: ReadingOptions['types'] = []): ReadingOptions['types'] {
  const at = text.lastIndexOf('=')
  const type = columnTypeSchema.safeParse(text.slice(at + 1).toLowerCase())
  if (at < 1 || !type.success) throw new InvalidArgumentError(t('cli.fault.type'))
  return [...earlier, { column: text.slice(0, at), type: type.data }]
}

export function readingFlags(): Option[] {
  return [
    new Option('--sheet <name>', t('cli.option.sheet')),
    new Option('--header-row <n>', t('cli.option.headerRow')).argParser(wholeNumber(0)),
    new Option('--decimal <mark>', t('cli.option.decimal')).choices(decimalSchema.options),
    new Option('--missing <a,b>', t('cli.option.missing')).argParser((text) => text.split(',')),
    new Option('--type <column=type>', t('cli.option.type')).argParser(columnType),
  ]
}

export function readingOptionsOf({ sheet, headerRow, decimal, missing, type }: ReadingFlags): ReadingOptions {
  return { sheet, headerRow, decimal, missing, types: type }
}
