import { formatNumber } from '@shared/format'
import { t } from '@shared/wording'
import { readDocument } from '../storage/documents'
import { orBlank, type Report } from './output'
import type { OpenedData } from './source'

export function profile({ dataset: { rows, columns, notices }, session }: OpenedData): Report {
  const described = columns.map(({ name, type, missing, mean, unit, identifier }) => ({
    name,
    type,
    missing,
    unit,
    identifier,
    mean: type === 'number' ? mean : null,
  }))
  const { format, sheet, sheets, separator, encoding, headerRow, decimal, dateOrder, asideRows, missingSpellings } =
    readDocument(session.project.database, 'reading')
  const reading = {
    format,
    sheet,
    sheets,
    separator,
    encoding,
    headerRow,
    decimal,
    dateOrder,
    asideRows,
    missingSpellings,
  }
  return {
    notices,
    json: () => ({ rows, columns: described, reading }),
    text: () => [
      t('cli.profile.headline', { rows, columns: columns.length }),
      [
        [t('cli.heading.column'), t('cli.heading.type'), t('cli.heading.missing'), t('cli.heading.mean')],
        ...described.map(({ name, type, missing, mean }) => [
          name,
          t(`data.type.${type}`),
          formatNumber(missing),
          orBlank(mean, (value) => formatNumber(value, 4)),
        ]),
      ],
    ],
  }
}
