// What a driver's curves and bars are both made of.
import type { Scale } from '../../drivers'
import type { Driver, Reading } from '../../drivers/driver'
import { abridged } from '../../long-names'
import { t } from '../../wording'
import { LETTER_WIDTH, shortened, type Palette } from '../parts'

export const FONT_SIZE = 11
/** In pixels: a line of the legend, and what an entry takes besides its text. */
const LEGEND = { line: 15, entry: 36 }
/** A column's name that is cut to fewer letters says nothing. */
const FEWEST_LETTERS = 10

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

/** Names a pair's two series, '0' and '1', above the chart. The column is cut, or left to the title, before a level is. */
export function legendOf(
  { columns, lines }: Driver,
  palette: Palette,
  width: number,
): { legend: object; height: number } {
  if (lines.length < 2) return { legend: { show: false }, height: 0 }
  const lettersIn = (entries: number): number => Math.floor((width - entries * LEGEND.entry) / LETTER_WIDTH)
  const levels = abridged(
    lines.map(({ label }) => label ?? ''),
    lettersIn(1),
  ).map((level) => shortened(level, Infinity))
  const spare = lettersIn(2) - levels.join('').length
  const named = (level: string): string => t('effect.level', { column: shortened(columns[1], spare - 2), level })
  // A level in many words needs no column to be understood.
  const areShort = lines.every(({ label }) => (label ?? '').length <= FEWEST_LETTERS)
  const nameCount =
    spare >= 2 * (columns[1].length + 2) ? 2 : Number(spare >= 2 + (areShort ? FEWEST_LETTERS : columns[1].length))
  const isStacked = spare < 0
  const legend = {
    data: ['0', '1'],
    orient: isStacked ? 'vertical' : 'horizontal',
    top: 0,
    padding: [2, 0],
    itemGap: isStacked ? 3 : 12,
    itemWidth: 16,
    itemHeight: 8,
    selectedMode: false,
    textStyle: { color: palette.text, fontSize: FONT_SIZE },
    formatter: (line: string) => (Number(line) < nameCount ? named(levels[Number(line)]) : levels[Number(line)]),
  }
  return { legend, height: LEGEND.line * (isStacked ? 2 : 1) }
}
