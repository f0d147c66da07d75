import { expect, test } from 'vitest'
import { judgeDrift } from '@electron/scoring/drift-verdict'
import { defaultSettings } from '@shared/settings'
import { withStep } from '@shared/step-edits'
import { expectClose, predicting } from '../scoring/shops'

const { json, succeed, save, project } = predicting()
const columnOf = ({ columns }, name) => columns.find((column) => column.name === name)
const noticeOf = ({ notices }, ...codes) => notices.find(({ code }) => codes.includes(code))

function normals(seed) {
  const uniform = () => (seed = (seed * 48271) % 2147483647) / 2147483647
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform())
}

function month(count, seed, shift = () => 0) {
  const draw = normals(seed)
  return Array.from({ length: count }, (_, row) => {
    const [Region, Ads] = [['North', 'South', 'East', 'West'][row % 4], Number((50 + 10 * draw()).toFixed(3))]
    return { Region, Ads, Sales: Number((2 * Ads + 3 * draw() + shift(Region)).toFixed(3)) }
  })
}

test('files appended across chunks give the fit of one long file', () => {
  const parts = [month(17_000, 1), month(16_000, 2), month(7, 3)]
  parts[2][0].Region = 'Isles'
  const reordered = (rows) =>
    rows.map(({ Region, Ads, Sales }) => ({ sales: Sales, Ads, Region: Region.toUpperCase() }))
  const fit = (...source) => succeed('fit', ...source, '--target', 'Sales', '--model', 'ols', '--where', 'Ads > 40')
  const whole = fit(save(parts.flat()))
  const stacked = fit(save(parts[0]), '--append', save(reordered(parts[1])), '--append', save(parts[2]))
  expect(stacked.rows).toBe(whole.rows)
  const estimates = ({ coefficients }) => Object.values(coefficients).map(({ estimate }) => estimate)
  expect(estimates(whole)).toHaveLength(6)
  expectClose(estimates(stacked), estimates(whole))
})

test('a short file is read as the table was, and its odd columns are told', () => {
  const first = save('Day,Code,Cost,Tip\n01/25/2024,A1,5,1\n01/26/2024,7,6,2\n01/27/2024,A1,7,3\n01/28/2024,7,7,5\n')
  const more = save('Day,Code,Cost,Other\n03/02/2024,7,10,4\n')
  const profile = succeed('profile', first, '--append', more, '--add', 'Month=MONTH(Day)')
  expect(columnOf(profile, 'Month').mean).toBeCloseTo((4 + 3) / 5)
  expect(columnOf(profile, 'Code').missing).toBe(0)
  expect([columnOf(profile, 'Cost').mean, columnOf(profile, 'Tip').missing]).toEqual([7, 1])
  expect(profile.notices.filter(({ code }) => code === 'appended').map(({ columns }) => columns)).toEqual([
    ['Tip'],
    ['Other'],
  ])
})

test('another currency, or another table altogether, is refused', () => {
  const first = save('Shop,Cost\nA,€5\nB,€6\nA,€8\n')
  expect(json('profile', first, '--append', save('Shop,Cost\nA,$5\nB,$7\n')).error.code).toBe('other-unit')
  expect(json('profile', first, '--append', save('X,Y\n1,2\n3,5\n')).error.code).toBe('unknown-column')
})

test('rows that are already there are told, or left out, and never tested on', () => {
  const first = month(200, 4)
  const name = project(first, ['--target', 'Sales', '--models', 'ols'])
  const more = save([...first.slice(-30), ...month(60, 5)])
  const all = succeed('profile', name, '--append', more)
  expect([all.rows, succeed('profile', name, '--append', more, '--new-only').rows]).toEqual([290, 260])
  expect(noticeOf(all, 'repeated-rows').message).toMatch(/^30 rows/)
  expect(noticeOf(all, 'tested').message).toMatch(/still holds\. On 60 new rows/)

  const moved = save(month(80, 6, (region) => (region === 'East' ? -15 : 0)))
  expect(noticeOf(succeed('profile', name, '--append', more, '--append', moved), 'drifted').message).toMatch(
    /Where Region is East, Sales runs 1[3-6][.\d]* below/,
  )
  expect(noticeOf(succeed('profile', name, '--where', 'Ads > 45', '--append', moved), 'tested').message).toContain(
    'not tested',
  )
})

test('a yes/no run is tested by its chances, and a drift is told in percentage points', () => {
  const customers = (count, seed, shift = () => 0) => {
    const draw = normals(seed + 100)
    return month(count, seed).map(({ Region, Ads }) => {
      const leaves = (Ads - 55) / 10 + draw() + shift(Region) > 0
      return { Region, Ads, Left: leaves ? 'Yes' : 'No' }
    })
  }
  const name = project(customers(600, 8), ['--target', 'Left', '--models', 'logistic'])
  const outcome = (rows) => noticeOf(succeed('profile', name, '--append', save(rows)), 'tested', 'drifted').message
  expect(outcome(customers(400, 9))).toMatch(/still holds\. On 400 new rows its log loss/)
  // Φ(1.5 / √2) − Φ(−0.5 / √2) is 49 points.
  expect(outcome(customers(400, 10, (region) => (region === 'East' ? 2 : 0)))).toMatch(
    /Where Region is East, the share of “Yes” runs [45]\d percentage points above/,
  )
})

test('a weighted run is tested with its weights', () => {
  const weighted = (rows) => rows.map((row, at) => ({ ...row, Weight: row.Region === 'East' ? 0.001 : 1 + (at % 3) }))
  const options = ['--target', 'Sales', '--features', 'Ads', '--weights', 'Weight', '--models', 'ols']
  const name = project(weighted(month(300, 11)), options)
  const shifted = (moved) => {
    const rows = weighted(month(200, 12, (region) => (region === moved ? 15 : 0)))
    return noticeOf(succeed('profile', name, '--append', save(rows)), 'tested', 'drifted').message
  }
  expect(shifted('East')).toMatch(/still holds/)
  expect(shifted('West')).toMatch(/Where Region is West, Sales runs 1[3-6][.\d]* above/)
})

test('a sound model is seldom said to drift, and a shifted or a noisier one nearly always', () => {
  const draw = normals(7)
  const drifts = (rows, errorOf) =>
    Array.from({ length: 200 }).filter(() => {
      const errors = Array.from({ length: rows }, errorOf)
      const columns = [errors.map((_, row) => row % 6), ...[1, 2, 3].map(() => errors.map(draw))]
      const tested = { errors, columns, losses: errors.map((error) => error ** 2), weights: errors.map(() => 1) }
      return judgeDrift(tested, 1, [true, false, false, false]).verdict === 'drifted'
    }).length
  for (const rows of [15, 60, 400]) expect(drifts(rows, draw)).toBeLessThanOrEqual(6)
  expect(drifts(60, () => draw() + 1)).toBeGreaterThan(190)
  expect(drifts(60, () => 2 * draw())).toBeGreaterThan(190)
})

test('picked rows stay the same rows when an append is taken out', () => {
  const preparation = [
    { kind: 'append', start: 10, rows: 5 },
    { kind: 'append', start: 15, rows: 5 },
    {
      kind: 'drop-picked',
      ranges: [
        [2, 3],
        [9, 11],
        [13, 13],
        [14, 16],
      ],
    },
  ]
  expect(withStep({ ...defaultSettings, preparation }, null, 0).preparation).toEqual([
    { kind: 'append', start: 10, rows: 5 },
    {
      kind: 'drop-picked',
      ranges: [
        [2, 3],
        [9, 9],
        [10, 11],
      ],
    },
  ])
})
