import { formatNumber } from '@shared/format'
import { t } from '@shared/wording'
import { orBlank, type Report } from './output'
import type { Source } from './source'

export function profile({ dataset: { rows, columns, notices } }: Source): Report {
  const described = columns.map(({ name, type, missing, mean }) => ({
    name,
    type,
    missing,
    mean: type === 'number' ? mean : null,
  }))
  return {
    notices,
    json: () => ({ rows, columns: described }),
    text: () => [
      t('cli.profile.headline', { rows, columns: columns.length }),
      [
        [t('cli.heading.column'), t('cli.heading.type'), t('cli.heading.missing'), t('cli.heading.mean')],
        ...described.map(({ name, type, missing, mean }) => [
          name,
          type,
          formatNumber(missing),
          orBlank(mean, (value) => formatNumber(value, 4)),
        ]),
      ],
    ],
  }
}
