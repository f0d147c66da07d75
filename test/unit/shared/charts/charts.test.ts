import { init } from 'echarts'
import { expect, test } from 'vitest'
import { errorsAgainstChart, errorsByLevelChart, predictionChart, residualChart } from '@shared/charts/errors'
import { featureChart } from '@shared/charts/feature'
import { heatMapChart, pairsOf } from '@shared/charts/heat-map'
import { importanceChart } from '@shared/charts/importance'
import { palettes } from '@shared/charts/parts'
import { pathChart } from '@shared/charts/penalty'
import { treeChart } from '@shared/charts/tree'

function chartsOf(name) {
  const sampled = { target: name, unit: null, actual: [10, 20], predicted: [12, 17], errors: [-2, 3] }
  const boxes = [{ level: name, n: 3, low: 1, q1: 2, median: 3, q3: 4, high: 5 }]
  const scatter = { slope: 2, intercept: 1, picture: { kind: 'scatter', x: [3, 1], y: [6, 4] } }
  const leaf = { rows: 1, prediction: 2, split: null }
  const split = { column: name, level: null, threshold: 1, yes: leaf, no: leaf }
  return {
    tree: treeChart({ ...leaf, split: { ...split, yes: { ...leaf, split } } }, null),
    importance: importanceChart([{ column: name, rise: 1, se: 0.1 }]),
    scatter: featureChart(scatter, { feature: name, target: name }),
    boxes: featureChart({ picture: { kind: 'boxes', boxes } }, { feature: 'a', target: 'b' }),
    heatMap: heatMapChart({
      names: [name, 'b'],
      r: [
        [1, null],
        [null, 1],
      ],
    }),
    path: pathChart([{ name, effects: [2, 0] }], [{ lambda: 0.1 }, { lambda: 10 }], 'Effect'),
    predictions: predictionChart(sampled),
    residuals: residualChart(sampled),
    byNumber: errorsAgainstChart(sampled, { name, type: 'number', unit: null }, [1, 2]),
    byLevel: errorsByLevelChart(sampled, 'a', [{ name, rows: 2, bias: 1, rmse: 2 }]),
  }
}

function svgOf(chart) {
  const drawing = init(null, null, { renderer: 'svg', ssr: true, width: 800, height: 500 })
  drawing.setOption(chart(palettes.light))
  const svg = drawing.renderToSVGString()
  drawing.dispose()
  return svg
}

const charts = chartsOf('<i>{a|x}{c}')

test.each(Object.keys(charts))('a name is drawn as it is written in the %s chart', (name) => {
  expect(svgOf(charts[name])).toContain('&lt;i&gt;{a|x}{c}')
})

test.each(['__proto__', 'constructor', 'a\n__proto__'])('%j is a name like any other', (name) => {
  for (const chart of Object.values(chartsOf(name))) {
    const svg = svgOf(chart)
    expect([Object.keys(Object.prototype), Object.keys(Object)]).toEqual([[], []])
    expect(svg).toContain(name.replace('\n', ' '))
  }
})

test.each(['scatter', 'boxes', 'importance', 'heatMap'])(
  'a name is no markup in the tooltip of the %s chart',
  (name) => {
    const html = charts[name](palettes.dark).tooltip.formatter({ dataIndex: 0, value: [0, 0, 1] })
    expect(html).toContain('&#60;i&#62;{a|x}{c}')
    expect(html).not.toContain('<i>')
  },
)

test('the fitted line stays among the points', () => {
  expect(charts.scatter(palettes.light).series[1].data).toEqual([
    [1.5, 4],
    [2.5, 6],
  ])
})

test('a residual is the actual value less the prediction', () => {
  expect(charts.residuals(palettes.light).series[0].data).toEqual([
    [12, -2],
    [17, 3],
  ])
})

test('pairs come once each, closest first', () => {
  const r = [
    [1, 0.2, -0.9],
    [0.2, 1, null],
    [-0.9, null, 1],
  ]
  expect(pairsOf({ names: ['a', 'b', 'c'], r })).toEqual([
    { names: ['a', 'c'], r: -0.9 },
    { names: ['a', 'b'], r: 0.2 },
  ])
})
