import { driverChart } from '@shared/charts/driver'
import { markedName, scaleOf, type Drivers } from '@shared/drivers'
import { formatRate } from '@shared/format'
import { t } from '@shared/wording'
import type { Block } from './document'

const MOST_CHARTS = 8
const ACROSS = 2

/** The strongest drivers' charts, on one scale. */
export function driverCharts({ drivers, count, scale: { gauge }, caption }: Drivers): Block[] {
  // A weak chart alone in the last row would be the largest of all.
  const shown = drivers.slice(
    0,
    Math.min(MOST_CHARTS, drivers.length - (drivers.length > 3 ? drivers.length % ACROSS : 0)),
  )
  const scale = scaleOf(shown, gauge)
  const figures = shown.map((driver) => ({
    title: `${markedName(driver)} (${formatRate(driver.share)})`,
    detail: driver.sentence,
    chart: driverChart(driver, scale),
  }))
  const rows = [...Map.groupBy(figures, (_, at) => Math.floor(at / ACROSS)).values()]
  const weaker = count > shown.length ? [t('driver.weaker', { count: count - shown.length })] : []
  return [
    { kind: 'text', text: caption },
    ...rows.map((row): Block => ({ kind: 'figures', figures: row })),
    { kind: 'note', text: [t('driver.key'), t('driver.key.share'), ...weaker].join(' ') },
  ]
}
