import type { EChartsOption } from 'echarts'
import { formatCompact, formatNumber } from '../format'
import { levelName } from '../level'
import { abridged, shortName } from '../long-names'

export interface Palette {
  surface: string
  text: string
  muted: string
  line: string
  neutral: string
  accent: string
  negative: string
  series: string[]
}

export const palettes: Record<'light' | 'dark', Palette> = {
  light: {
    surface: '#ffffff',
    text: '#1c2333',
    muted: '#5d667c',
    line: '#eef0f4',
    neutral: '#c3c9d6',
    accent: '#3853d8',
    negative: '#d9730d',
    series: ['#3853d8', '#0b8457', '#9747d6', '#0a7ba3', '#c2334a', '#7a6200'],
  },
  dark: {
    surface: '#1c202b',
    text: '#e8ebf2',
    muted: '#9ea7bb',
    line: '#2a303e',
    neutral: '#525a6e',
    accent: '#8b9eff',
    negative: '#f0a04b',
    series: ['#8b9eff', '#4fd1a0', '#cd98f7', '#58c4ea', '#ff8e9e', '#d9c25c'],
  },
}

export const LETTER_WIDTH = 6.2
/** The most of a chart's width that the names of levels take. */
export const LEVELS_SHARE = 0.36

/** In pixels. */
export interface Size {
  width: number
  height: number
}

/** A chart, ready to be drawn in any palette and at any size. */
export type Chart = (palette: Palette, size: Size) => EChartsOption

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)
}

/**
 * A tooltip is HTML, and a label given as a string is a template. So users' text reaches the first only through this,
 * and the second only as the result of a function.
 */
export function tooltipText(title: string, ...lines: string[]): string {
  return [`<b>${escapeHtml(title)}</b>`, ...lines.map(escapeHtml)].join('<br>')
}

/** Users' text as a chart may draw it: on one line, and at most so long. */
export function shortened(text: string, length: number): string {
  const line = shortName(text, length)
  // ECharts caches each line's width in a plain object, so drawing "__proto__" would write to every object.
  return line in Object.prototype ? `${line}\u200b` : line
}

/** Broken at the space nearest its middle. */
export function onTwoLines(name: string): string {
  const offMiddle = (at: number): number => Math.abs(at - name.length / 2)
  const [at] = [...name.matchAll(/ /g)].map(({ index }) => index).sort((a, b) => offMiddle(a) - offMiddle(b))
  return at ? [name.slice(0, at), name.slice(at + 1)].map((line) => shortened(line, Infinity)).join('\n') : name
}

export function withUnit(name: string, unit: string | null): string {
  return unit && !name.includes(unit) ? `${name} (${unit})` : name
}

export function frame(palette: Palette, margins: { top?: number; left?: number; right?: number } = {}): EChartsOption {
  return {
    animation: false,
    textStyle: { fontFamily: "'Inter Variable', Inter, system-ui, sans-serif", color: palette.muted },
    grid: { left: 2, right: 12, top: 10, bottom: 2, outerBoundsMode: 'same', outerBoundsContain: 'all', ...margins },
  }
}

export function tooltip(palette: Palette): object {
  return {
    confine: true,
    transitionDuration: 0,
    backgroundColor: palette.surface,
    borderColor: palette.neutral,
    textStyle: { color: palette.text, fontSize: 12 },
  }
}

type Ends = { min: number; max: number }

/** A named axis of numbers. `label` adds to the style of its ticks' labels. */
export function axis(palette: Palette, name: string, label: object = {}): object {
  // One notation for the whole axis, so that 1M never follows 800,000.
  let reach: number | undefined
  function formatter(value: number): string {
    const size = reach ?? Math.abs(value)
    return size >= 5e4 && size < 1e15 ? formatCompact(value) : formatNumber(value, 10)
  }
  return {
    type: 'value',
    scale: true,
    // A zero that rounding left just under 0 must not open a negative range.
    min: ({ min, max }: Ends) => (min < 0 && -min < 1e-12 * max ? 0 : null),
    max({ min, max }: Ends): null {
      reach = Math.max(-min, max)
      return null
    },
    name: shortened(name, 200),
    nameLocation: 'middle',
    nameGap: 24,
    nameTextStyle: { color: palette.muted, lineHeight: 14 },
    axisLine: { show: false },
    axisTick: { show: false },
    axisLabel: {
      color: palette.muted,
      hideOverlap: true,
      formatter,
      ...label,
    },
    splitLine: { lineStyle: { color: palette.line } },
  }
}

/** An axis of a category's levels. */
export function levelAxis(palette: Palette, name: string, levels: readonly { level: string }[], size: Size): object {
  const letters = Math.floor((LEVELS_SHARE * size.width) / LETTER_WIDTH)
  const longest = (size.height - 60) / levels.length >= 26 ? Math.max(letters, 2 * letters - 6) : letters
  const names = abridged(
    levels.map(({ level }) => levelName(level)),
    longest,
  )
  const label = {
    formatter: (_: string, place: number) => {
      const line = shortened(names[place], longest)
      return line.length > letters ? onTwoLines(line) : line
    },
    fontSize: 11,
    interval: 0,
    hideOverlap: false,
  }
  return { ...axis(palette, name, label), type: 'category', data: levels.map(({ level }) => level) }
}

/** Points that fade and shrink as they grow in number, so that the dense parts still show. */
export function cloud(palette: Palette, x: readonly number[], y: readonly number[]): object {
  const many = x.length > 600
  return {
    type: 'scatter',
    data: x.map((value, index) => [value, y[index]]),
    // Under 4 pixels, ECharts draws a large series as plain dots, many times faster.
    large: many,
    largeThreshold: 0,
    symbolSize: many ? 3.5 : x.length > 100 ? 5.5 : 7,
    itemStyle: { color: palette.accent, opacity: many ? 0.45 : x.length > 100 ? 0.4 : 0.65 },
    progressive: 0,
  }
}

export function straightLine(palette: Palette, ends: number[][], type: 'solid' | 'dashed' = 'solid'): object {
  return {
    type: 'line',
    data: ends,
    symbol: 'none',
    silent: true,
    z: 3,
    lineStyle: { color: palette.text, width: 1.8, type },
  }
}

export function extent(values: readonly number[]): [number, number] {
  return [values.reduce((a, b) => Math.min(a, b), Infinity), values.reduce((a, b) => Math.max(a, b), -Infinity)]
}
