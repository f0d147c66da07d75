import type { HeatMap } from '../correlation'
import { formatFixed } from '../format'
import { t } from '../wording'
import { frame, shortened, tooltip, tooltipText, type Chart } from './parts'

/** Up to this many columns, each cell has room for its figure. */
const LABELLED_COLUMNS = 12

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

export function heatMapChart({ names, r }: HeatMap, twins: string[][] = []): Chart {
  const groups = names.map((name) => twins.find((group) => group.includes(name)))
  type Point = { value: [number, number, number] }
  const formatter = ({ value: [x, y, value] }: Point): string =>
    tooltipText(t('between.r', { r: formatFixed(value, 2) }), names[y], names[x])
  return (palette) => {
    const side = (rotate: number): object => ({
      type: 'category',
      data: names,
      axisLine: { show: false },
      axisTick: { show: false },
      axisLabel: {
        color: palette.muted,
        interval: 0,
        rotate,
        fontSize: 11,
        formatter: (name: string) => shortened(name, 22),
      },
    })
    const labelled = names.length <= LABELLED_COLUMNS
    const cell = (value: number, x: number, y: number): object => {
      const isTwin = groups[x] && groups[x] === groups[y]
      if (!labelled && !isTwin) return [x, y, value]
      const label = { color: Math.abs(value) > 0.7 ? palette.surface : palette.text }
      return { value: [x, y, value], label, itemStyle: isTwin ? { borderColor: palette.text, borderWidth: 1.5 } : {} }
    }
    return {
      ...frame(palette, { right: 58 }),
      tooltip: { ...tooltip(palette), formatter } as object,
      xAxis: side(50),
      yAxis: { ...side(0), inverse: true },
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
        data: r.flatMap((row, y) => row.flatMap((value, x) => (value === null ? [] : [cell(value, x, y)]))),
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
