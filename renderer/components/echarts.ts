import { BarChart, BoxplotChart, HeatmapChart, LineChart, ScatterChart, TreeChart } from 'echarts/charts'
import { GridComponent, LegendPlainComponent, TooltipComponent, VisualMapContinuousComponent } from 'echarts/components'
import { init, use } from 'echarts/core'
import { LabelLayout } from 'echarts/features'
import { CanvasRenderer, SVGRenderer } from 'echarts/renderers'
import { fitted } from '@shared/charts/fit'
import { axis, cloud, frame, palettes, straightLine, type Chart } from '@shared/charts/parts'

use([BarChart, BoxplotChart, HeatmapChart, LineChart, ScatterChart, TreeChart, LabelLayout, LegendPlainComponent])
use([GridComponent, TooltipComponent, VisualMapContinuousComponent, CanvasRenderer, SVGRenderer])

export { init }

/** The first chart loads the font and compiles most of ECharts. Unseen ones do that in small steps, while all is idle. */
export async function warmUp(): Promise<void> {
  const idle = (): Promise<unknown> => new Promise((resolve) => requestIdleCallback(resolve))
  const [palette, ends] = [palettes.light, [0, 1]]
  const axes = { ...frame(palette), xAxis: axis(palette, 'x'), yAxis: axis(palette, 'y') }
  await idle()
  const drawing = init(document.createElement('canvas'), null, { width: 200, height: 200 })
  for (const option of [{}, axes, { series: [cloud(palette, ends, ends), straightLine(palette, [ends, ends])] }]) {
    await idle()
    drawing.setOption(option)
  }
  drawing.dispose()
}

const PICTURE = { width: 800, height: 520 }
const MARGIN = 16

/** The chart as a file's content: on white and at one size, whatever the window is like. */
export function pictureOf(chart: Chart, format: 'png' | 'svg'): Uint8Array<ArrayBuffer> {
  const drawing =
    format === 'svg'
      ? init(null, null, { ...PICTURE, renderer: 'svg', ssr: true })
      : init(document.createElement('canvas'), null, { ...PICTURE, devicePixelRatio: 2 })
  const option = fitted(chart, palettes.light, {
    width: PICTURE.width - 2 * MARGIN,
    height: PICTURE.height - 2 * MARGIN,
  })
  const series = [option.series].flat().map((one) => ({ ...one, progressive: 0 }))
  const sides = option.grid as Record<string, number>
  const margins = ['left', 'right', 'top', 'bottom'].map((side) => [side, sides[side] + MARGIN])
  const grid = { ...sides, ...Object.fromEntries(margins) }
  drawing.setOption({ ...option, series, grid, tooltip: undefined, backgroundColor: palettes.light.surface })
  const bytes =
    format === 'svg'
      ? new TextEncoder().encode(drawing.renderToSVGString())
      : Uint8Array.from(atob(drawing.getDataURL().split(',')[1]), (letter) => letter.charCodeAt(0))
  drawing.dispose()
  return bytes
}
