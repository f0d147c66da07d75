import type { Scale } from '../../drivers'
import type { Driver, Reading } from '../../drivers/driver'
import { t } from '../../wording'
import type { Chart } from '../parts'
import { curveChart } from './curve'
import { levelsChart } from './levels'

/** One driver on its model's scale. */
export function driverChart(driver: Driver, scale: Scale): Chart {
  return driver.kind === 'curve' ? curveChart(driver, scale) : levelsChart(driver, scale)
}

export function driverFigures(driver: Driver): (string | number | null)[][] {
  const { lines, columns } = driver
  const hasBand = lines[0].readings[0].band !== null
  const cellsOf = ({ value, band }: Reading): number[] => [value, ...(band ?? [])]
  const headings = lines.flatMap(({ label }) => [
    label === null ? t('driver.effect') : t('effect.level', { column: columns[1], level: label }),
    ...(hasBand ? [t('driver.band.low'), t('driver.band.high')] : []),
  ])
  const rowAt = (at: number): number[] => lines.flatMap(({ readings }) => cellsOf(readings[at]))
  if (driver.kind === 'levels') {
    const rows = driver.all?.map((level) => [level.label, ...cellsOf(level), level.share])
    return [
      [columns[0], ...headings, t('driver.rows.heading')],
      ...(rows ?? driver.levels.map(({ label, share }, at) => [label, ...rowAt(at), share])),
    ]
  }
  const blank = driver.blank ? [[t('errors.blank'), ...cellsOf(driver.blank)]] : []
  return [
    [columns[0], ...headings],
    ...driver.places.map((x, at) => [driver.ruler.isDate ? driver.ruler.write(x) : x, ...rowAt(at)]),
    ...blank,
  ]
}
