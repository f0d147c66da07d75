// What a driver's curves and bars are both made of.
import type { Scale } from '../../drivers'
import type { Driver, Reading } from '../../drivers/driver'
import { t } from '../../wording'
import { shortened, type Palette } from '../parts'

export const FONT_SIZE = 11

export const coloursOf = (palette: Palette): string[] => [palette.accent, palette.negative]
export const bare = { axisLine: { show: false }, splitLine: { show: false }, axisTick: { show: false } }
export const stroke = (data: number[][], color: string, width: number): object => ({
  type: 'line',
  data,
  symbol: 'none',
  silent: true,
  lineStyle: { color, width },
})
export const filled = (outline: number[][], color: string, opacity: number): object => ({
  ...stroke(outline, color, 0),
  z: 1,
  areaStyle: { color, opacity, origin: outline.at(0)?.[1] ?? 0 },
})

export function describe({ gauge }: Scale, { value, band }: Reading, label: string | null): string {
  const effect = gauge.mark(value)
  const text = band ? t('driver.reading', { effect, low: gauge.mark(band[0]), high: gauge.mark(band[1]) }) : effect
  return label === null ? text : t('effect.level', { column: label, level: text })
}

/** The column is cut before its level is. */
export function lineName({ columns }: Driver, label: string | null): string {
  return label === null ? '' : t('effect.level', { column: shortened(columns[1], 16), level: shortened(label, 24) })
}
