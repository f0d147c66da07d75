import { BarChart, LineChart, ScatterChart } from 'echarts/charts'
import { GridComponent, LegendPlainComponent } from 'echarts/components'
import { init, use } from 'echarts/core'
import { LabelLayout } from 'echarts/features'
import { SVGRenderer } from 'echarts/renderers'
import { fitted } from '@shared/charts/fit'
import { palettes, type Chart, type Size } from '@shared/charts/parts'
import { legible, TEXT_WIDTH } from './document'

use([BarChart, LineChart, ScatterChart, GridComponent, LegendPlainComponent, LabelLayout, SVGRenderer])

export function svgOf(chart: Chart, size: Size): string {
  const drawing = init(null, null, { ...size, renderer: 'svg', ssr: true })
  const option = fitted(chart, palettes.light, size)
  delete option.tooltip
  // Half a page has no room for more labels, nor a whole one for more dates, and ECharts would drop some unevenly.
  const isDated = !!option.xAxis && 'type' in option.xAxis && option.xAxis.type === 'time'
  if (option.xAxis && (isDated || size.width < TEXT_WIDTH)) option.xAxis = { ...option.xAxis, splitNumber: 3 }
  drawing.setOption(option)
  const svg = drawing.renderToSVGString({ useViewBox: true })
  drawing.dispose()
  return legible(svg)
}
