import type { EChartsOption } from 'echarts'
import { isoDate, unitOf, type Column } from '../dataset'
import { formatAmount, formatNumber } from '../format'
import { histogramOf, missWithin, quantilePlotOf, type ErrorGroup, type Misses } from '../misses'
import { roughly } from '../verdict'
import { t } from '../wording'
import {
  axis,
  cloud,
  extent,
  frame,
  shortened,
  straightLine,
  tooltip,
  tooltipText,
  withUnit,
  type Chart,
  type Palette,
} from './parts'
import { weightedCloud } from './weighted-cloud'

export const MOST_LEVELS_DRAWN = 10
const LONGEST_LEVEL = 18

/** The grid's number for a place in the sample, if it is known: it is not for a run on earlier data. */
export type NumberOf = (at: number) => number | undefined

export function missName({ isLog, unit }: Misses): string {
  return isLog ? t('errors.residual.log') : withUnit(t('errors.residual'), unit)
}

export function rowsName({ weights }: Misses): string {
  return t(weights ? 'errors.weightedRows' : 'figure.n')
}

/** A frame whose points each tell of their row. `shown` gives a point's place in the sample. */
function ofRows(
  palette: Palette,
  { actual, predicted, unit }: Misses,
  numberOf?: NumberOf,
  shown?: number[],
): EChartsOption {
  const formatter = ({ dataIndex }: { dataIndex: number }): string => {
    const at = shown?.[dataIndex] ?? dataIndex
    const point = t('errors.point', {
      actual: formatAmount(actual[at], unit),
      predicted: formatAmount(predicted[at], unit),
    })
    const row = numberOf?.(at)
    return row ? tooltipText(t('errors.row', { row }), point) : tooltipText(point)
  }
  return { ...frame(palette), tooltip: { ...tooltip(palette), formatter } as object }
}

function predictionAxis(palette: Palette, { target, unit }: Misses): object {
  return axis(palette, withUnit(t('errors.predicted', { target }), unit))
}

function aboutZero(palette: Palette, x: number[], y: number[], weights?: number[]): object[] {
  const zero = x.length ? extent(x).map((value) => [value, 0]) : []
  return [weightedCloud(palette, { x, y, weights }), straightLine(palette, zero, 'dashed')]
}

export function predictionChart(misses: Misses, numberOf?: NumberOf): Chart {
  const { target, unit, actual, predicted, weights } = misses
  const diagonal = extent(predicted).map((value) => [value, value])
  return (palette) => ({
    ...ofRows(palette, misses, numberOf),
    xAxis: predictionAxis(palette, misses),
    yAxis: axis(palette, withUnit(t('errors.actual', { target }), unit)),
    series: [weightedCloud(palette, { x: predicted, y: actual, weights }), straightLine(palette, diagonal, 'dashed')],
  })
}

export function residualChart(misses: Misses, numberOf?: NumberOf): Chart {
  return (palette) => ({
    ...ofRows(palette, misses, numberOf),
    xAxis: predictionAxis(palette, misses),
    yAxis: axis(palette, missName(misses)),
    series: aboutZero(palette, misses.predicted, misses.errors, misses.weights),
  })
}

/** The errors against a column of numbers or dates. */
export function errorsAgainstChart(
  misses: Misses,
  column: Column,
  cells: readonly unknown[],
  numberOf?: NumberOf,
): Chart {
  const shown = [...cells.keys()].filter((at) => typeof cells[at] === 'number')
  const [x, errors] = [shown.map((at) => Number(cells[at])), shown.map((at) => misses.errors[at])]
  const weights = misses.weights?.filter((_, at) => typeof cells[at] === 'number')
  const label = column.type === 'date' ? { formatter: isoDate } : {}
  return (palette) => ({
    ...ofRows(palette, misses, numberOf, shown),
    xAxis: axis(palette, withUnit(column.name, unitOf(column)), label),
    yAxis: axis(palette, missName(misses)),
    series: aboutZero(palette, x, errors, weights),
  })
}

/** Each level's mean error, with two standard errors either side. A grey bar could be chance. */
export function errorsByLevelChart(misses: Misses, column: string, groups: readonly ErrorGroup[]): Chart {
  const shown = groups.slice(0, MOST_LEVELS_DRAWN).sort((a, b) => b.bias - a.bias)
  const spreads = shown.flatMap(({ bias, biasSe }, place) =>
    biasSe === null ? [] : [bias - 2 * biasSe, bias + 2 * biasSe, NaN].map((end) => [end, place]),
  )
  const formatter = (_: string, place: number): string => shortened(shown[place].name, LONGEST_LEVEL)
  return (palette) => ({
    ...frame(palette, { top: 2 }),
    xAxis: { ...axis(palette, missName(misses)), scale: false },
    yAxis: {
      ...axis(palette, column, { formatter, interval: 0, hideOverlap: false, fontSize: 11 }),
      type: 'category',
      inverse: true,
      data: shown.map((_, place) => `#${place}`),
    },
    series: [
      {
        type: 'bar',
        silent: true,
        barMaxWidth: 12,
        data: shown.map(({ bias, biasSe }) => ({
          value: bias,
          itemStyle: { color: Math.abs(bias) > 2 * (biasSe ?? Infinity) ? palette.accent : palette.neutral },
        })),
      },
      { ...straightLine(palette, spreads), lineStyle: { color: palette.text, width: 1 } },
    ],
  })
}

export function describeSpread(misses: Misses): string {
  const [half, most] = [0.5, 0.9].map((share) => formatAmount(roughly(missWithin(misses, share)), misses.unit))
  return t('errors.histogram.detail', { half, most, beyond: histogramOf(misses).beyond })
}

export function histogramChart(misses: Misses): Chart {
  const { bins } = histogramOf(misses)
  const formatter = ({ dataIndex }: { dataIndex: number }): string => {
    const { from, to, rows } = bins[dataIndex]
    return tooltipText(
      t('errors.range', { from: formatNumber(from), to: formatNumber(to) }),
      t('errors.rows', { rows: Number(rows.toFixed(1)) }),
    )
  }
  return (palette) => ({
    ...frame(palette),
    tooltip: { ...tooltip(palette), formatter } as object,
    xAxis: axis(palette, missName(misses)),
    yAxis: { ...axis(palette, rowsName(misses)), scale: false, minInterval: 1 },
    series: {
      type: 'bar',
      barWidth: '90%',
      data: bins.map(({ from, to, rows }) => [(from + to) / 2, rows]),
      itemStyle: { color: palette.accent, opacity: 0.8 },
    },
  })
}

export function quantileChart(misses: Misses): Chart {
  const { normal, sorted, line } = quantilePlotOf(misses)
  return (palette) => ({
    ...frame(palette),
    xAxis: axis(palette, t('errors.normalQuantile')),
    yAxis: axis(palette, missName(misses)),
    series: [{ ...cloud(palette, normal, sorted), silent: true }, straightLine(palette, line, 'dashed')],
  })
}
