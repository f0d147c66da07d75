import type { EChartsOption } from 'echarts'
import { LETTER_WIDTH, LEVELS_SHARE, onTwoLines, shortened, type Chart, type Palette, type Size } from './parts'

/** What the other axis takes of a chart's width, and of its height. */
const TAKEN = { width: 90, height: 50 }

function withNameWithin(axis: object | undefined, room: number): object | undefined {
  if (Array.isArray(axis)) return axis.map((one: object) => withNameWithin(one, room))
  if (!axis || !('name' in axis) || typeof axis.name !== 'string') return axis
  const letters = Math.floor(room / LETTER_WIDTH)
  // Two lines are seldom of one length.
  const name = axis.name.length > letters ? onTwoLines(shortened(axis.name, Math.max(12, 2 * letters - 8))) : axis.name
  return { ...axis, name, nameTruncate: { maxWidth: room, ellipsis: '…' } }
}

/** A chart whose axes' names fit its size. ECharts would squash the plot to make room for a long one. */
export function fitted(chart: Chart, palette: Palette, size: Size): EChartsOption {
  const option = chart(palette, size)
  if (!option.xAxis) return option
  const hasLevels = (option.yAxis as { type?: string } | undefined)?.type === 'category'
  return {
    ...option,
    xAxis: withNameWithin(option.xAxis, size.width - TAKEN.width - (hasLevels ? LEVELS_SHARE * size.width : 0)),
    yAxis: withNameWithin(option.yAxis, size.height - TAKEN.height),
  }
}
