// What each column adds to a model's answer, period by period.
import { formatAmount, formatPercent } from '../format'
import { levelName } from '../level'
import { t } from '../wording'
import type { Write } from './over-time'
import { periodName, type Line, type Periods } from './periods'

export interface Contribution {
  /** `base` is the answer with no season, and every column at its `from`. `unexplained` is the actual value less the answer. */
  kind: 'base' | 'season' | 'column' | 'others' | 'unexplained'
  column?: string
  /** What a column is measured from: 0, a level, or else its average. */
  from?: 0 | string
  /** The mean of each period. */
  values: Line
  /** Over all rows. */
  total: number
}

export interface Contributions {
  periods: Periods
  /** The first and last moments. */
  span: Periods
  /** Every series. Empty if there is only one. */
  names: string[]
  /** They add up to the actual values. */
  parts: Contribution[]
}

export function partName({ kind, column }: Contribution): string {
  return kind === 'column' ? (column ?? '') : t(`parts.${kind}`)
}

export function describeReference({ kind, from }: Contribution): string {
  if (kind !== 'column') return ''
  return from === undefined ? t('parts.from.average') : t('parts.from', { name: levelName(String(from)) })
}

export function actualTotal({ parts }: Contributions): number {
  return parts.reduce((sum, { total }) => sum + total, 0)
}

/** To five digits of the whole, so that the totals can be read down. */
export function totalWriter(contributions: Contributions, unit: string | null): Write {
  const step = 10 ** (Math.floor(Math.log10(Math.abs(actualTotal(contributions)) || 1)) - 4)
  return (total) => formatAmount(Math.round(total / step) * step, unit, 6)
}

export function describeSpan({ span }: Contributions): string {
  const [from, to] = span.starts.map((moment) => periodName(span, moment))
  return t('parts.span', { from, to })
}

/** A column that is measured from its average has no total to speak of, so it never leads. */
export function describeLeader(contributions: Contributions, write: Write): string {
  const [leader] = contributions.parts
    .filter(({ from }) => from !== undefined)
    .sort((a, b) => Math.abs(b.total) - Math.abs(a.total))
  if (!leader) return ''
  return t(leader.total < 0 ? 'parts.leader.down' : 'parts.leader.up', {
    column: partName(leader),
    total: write(Math.abs(leader.total)),
    share: formatPercent(Math.abs(leader.total / actualTotal(contributions)), 1),
  })
}
