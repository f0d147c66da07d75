import type { HeatMap } from '../correlation'
import { formatFixed } from '../format'
import { t } from '../wording'
import { frame, shortened, tooltip, tooltipText, type Chart } from './parts'

/** In pixels: a cell with room for its figure, a row with room for its name, and what the names and the scale take. */
const LABELLED_CELL = { width: 32, height: 16 }
const NAMED_ROW = 14
const AROUND = { width: 190, height: 90 }
const FEWEST_COLUMNS = 8

export interface Pair {
  names: [string, string]
  r: number
}

/** Each pair once, closest first. */
export function pairsOf({ names, r }: HeatMap): Pair[] {
  return r
    .flatMap((row, i) =>
      row.flatMap((value, j): Pair[] => (j > i && value !== null ? [{ names: [names[i], names[j]], r: value }] : [])),
    )
    .sort((a, b) => Math.abs(b.r) - Math.abs(a.r))
}

/** As much of a map as a chart of this height can name, taking the `strongest` columns first. */
export function mapWithin({ names, r }: HeatMap, strongest: readonly string[], height: number): HeatMap {
  const kept = new Set(strongest.slice(0, Math.max(FEWEST_COLUMNS, (height - AROUND.height) / NAMED_ROW)))
  const isKept = (_: unknown, at: number): boolean => kept.has(names[at])
  return { names: names.filter(isKept), r: r.filter(isKept).map((row) => row.filter(isKept)) }
}

export function heatMapChart({ names, r }: HeatMap, twins: string[][] = []): Chart {
  const groups = names.map((name) => twins.find((group) => group.includes(name)))
  // Twins come last, or their neighbours would be drawn over their outlines.
  const cells = r
    .flatMap((row, y) =>
      row.flatMap((value, x) =>
        value === null ? [] : { value, x, y, isTwin: !!groups[x] && groups[x] === groups[y] },
      ),
    )
    .sort((a, b) => Number(a.isTwin) - Number(b.isTwin))
  type Point = { value: [number, number, number] }
  const formatter = ({ value: [x, y, value] }: Point): string =>
    tooltipText(t('between.r', { r: formatFixed(value, 2) }), names[y], names[x])
  return (palette, size) => {
    const side = (rotate: number, letters: number): object => ({
      type: 'category',
      data: names,
      axisLine: { show: false },
      axisTick: { show: false },
      axisLabel: {
        color: palette.muted,
        interval: 0,
        rotate,
        fontSize: 11,
        formatter: (name: string) => shortened(name, letters),
      },
    })
    const labelled = (['width', 'height'] as const).every(
      (way) => size[way] - AROUND[way] >= names.length * LABELLED_CELL[way],
    )
    const cell = ({ value, x, y, isTwin }: (typeof cells)[number]): object => {
      if (!labelled && !isTwin) return [x, y, value]
      const label = { color: Math.abs(value) > 0.7 ? palette.surface : palette.text }
      return { value: [x, y, value], label, itemStyle: isTwin ? { borderColor: palette.text, borderWidth: 1.5 } : {} }
    }
    return {
      ...frame(palette, { right: 58 }),
      tooltip: { ...tooltip(palette), formatter } as object,
      xAxis: side(55, size.height < 500 ? 16 : 22),
      yAxis: { ...side(0, 22), inverse: true },
      visualMap: {
        min: -1,
        max: 1,
        right: 0,
        top: 4,
        itemWidth: 10,
        text: [t('between.r', { r: '1' }), t('between.r', { r: '−1' })],
        textStyle: { color: palette.muted, fontSize: 11 },
        hoverLink: false,
        inRange: { color: [palette.negative, palette.line, palette.accent] },
      },
      series: {
        type: 'heatmap',
        data: cells.map(cell),
        itemStyle: { borderColor: palette.surface, borderWidth: 1 },
        label: {
          show: labelled,
          fontSize: 10.5,
          formatter: ({ value }: Point) => formatFixed(value[2], 2),
        },
        progressive: 150,
        progressiveThreshold: 150,
      } as object,
    }
  }
}
