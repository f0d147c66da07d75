import { init } from 'echarts'
import { expect, test } from 'vitest'
import { errorsAgainstChart, errorsByLevelChart, predictionChart, residualChart } from '@shared/charts/errors'
import { featureChart } from '@shared/charts/feature'
import { fitted } from '@shared/charts/fit'
import { heatMapChart, mapWithin, pairsOf } from '@shared/charts/heat-map'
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
    tree: treeChart({ ...leaf, split: { ...split, yes: { ...leaf, split } } }, String),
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
    path: pathChart(
      [{ name, term: { column: name, level: null }, effects: [2, 0] }],
      [{ lambda: 0.1 }, { lambda: 10 }],
      'Effect',
    ),
    predictions: predictionChart(sampled),
    residuals: residualChart(sampled),
    byNumber: errorsAgainstChart(sampled, { name, type: 'number', unit: null }, [1, 2]),
    byLevel: errorsByLevelChart(sampled, 'a', [{ name, rows: 2, bias: 1, rmse: 2 }]),
  }
}

const SIZE = { width: 800, height: 500 }

function draw(chart, size) {
  const drawing = init(null, null, { renderer: 'svg', ssr: true, ...size })
  drawing.setOption(fitted(chart, palettes.light, size))
  return drawing
}

function svgOf(chart) {
  const drawing = draw(chart, SIZE)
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
    const html = charts[name](palettes.dark, SIZE).tooltip.formatter({ dataIndex: 0, value: [0, 0, 1] })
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

test.each(['scatter', 'predictions', 'byNumber'])('a long name leaves the %s chart its room', (kind) => {
  const plotOf = (name) => {
    const drawing = draw(chartsOf(name)[kind], { width: 330, height: 220 })
    const { width, height } = drawing.getModel().getComponent('grid').coordinateSystem.getRect()
    drawing.dispose()
    return { width, height }
  }
  for (const name of ['Concrete compressive strength(MPa, megapascals)', 'W'.repeat(300)]) {
    expect(plotOf(name).height).toBeGreaterThan(0.85 * plotOf('y').height)
    expect(plotOf(name).width).toBeGreaterThan(0.85 * plotOf('y').width)
  }
})

test('a low heat map keeps the strongest columns, in the order of their clusters', () => {
  const places = [...Array(30).keys()]
  const map = { names: places.map(String), r: places.map((i) => places.map((j) => (i * j) / 900)) }
  const strongest = map.names.toReversed()
  expect(mapWithin(map, strongest, 600)).toEqual(map)
  const { names, r } = mapWithin(map, strongest, 300)
  expect(names).toEqual(map.names.slice(15))
  expect(r).toEqual(names.map((i) => names.map((j) => (i * j) / 900)))
})

test.each([
  [900_000, '800K', /\d,000</],
  [9000, '8,000', /\dK</],
])('the ticks of an axis that reaches %d are all written like %s', (most, tick, other) => {
  const ends = [0, most]
  const svg = svgOf(predictionChart({ target: 'y', unit: null, actual: ends, predicted: ends, errors: [0, 0] }))
  expect(svg).toContain(`>${tick}<`)
  expect(svg).not.toMatch(other)
})

test('twins are drawn last in the heat map, so that their outlines are whole', () => {
  const r = [0, 1, 2].map(() => [1, 1, 1])
  const { data } = heatMapChart({ names: ['a', 'b', 'c'], r }, [['a', 'b']])(palettes.light, SIZE).series
  expect(data.map(({ itemStyle }) => 'borderColor' in itemStyle)).toEqual([
    ...Array(5).fill(false),
    ...Array(4).fill(true),
  ])
})

test('a prediction that is 0 but for rounding opens no negative range', () => {
  const ends = [-2e-15, 20]
  const svg = svgOf(predictionChart({ target: 'y', unit: null, actual: [0, 20], predicted: ends, errors: [0, 0] }))
  expect(svg).toContain('>0<')
  expect(svg).not.toContain('>−')
})
