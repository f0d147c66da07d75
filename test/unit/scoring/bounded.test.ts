import { readFileSync } from 'node:fs'
import Database from 'better-sqlite3'
import { sum } from 'simple-statistics'
import { expect, test } from 'vitest'
import { randomness } from '../engine/support'
import { expectClose, predicting } from './shops'
import { channels, coverageByGroup, factorOf, GROUPINGS, NEW_CHANNELS } from './uneven-noise'

const { pathOf, predict, project, succeed } = predicting()

function exported(name, file) {
  succeed('export', name, '--out', file, '--force')
  return readFileSync(pathOf(file), 'utf8')
}

test('a share stays between 0 and 100%, in its range and in SQL too', () => {
  const rows = Array.from({ length: 80 }, (_, row) => (row * 37) % 80).map((Ads) => ({
    Ads,
    Full: `${5 + Ads + ((Ads * 7) % 11)}%`,
  }))
  const name = project(rows, ['--target', 'Full', '--features', 'Ads', '--models', 'ols'])
  const { predictions } = predict(name, [{ Ads: -50 }, { Ads: 190 }])
  expect(predictions.map(({ value, low, high }) => [value, low >= 0, high <= 1])).toEqual([
    [0, true, true],
    [1, true, true],
  ])
  const query = `SELECT\n${exported(name, 'full.sql')}FROM (SELECT -50 AS Ads UNION ALL SELECT 190)`
  expect(new Database(':memory:').prepare(query).pluck().all()).toEqual([0, 1])
})

test('predictions of a logarithm add up', () => {
  const { normal, times } = randomness(1)
  const draw = () => times(3000, normal).map((Size) => ({ Size, Sales: Math.exp(3 + 0.5 * Size + normal()) }))
  const name = project(draw(), ['--target', 'Sales', '--log-target', '--models', 'ols'])
  const fresh = draw()
  const { total, predictions } = predict(name, fresh)
  expectClose([total.value], [sum(predictions.map(({ value }) => value))])
  expect(Math.abs(total.value / sum(fresh.map(({ Sales }) => Sales)) - 1)).toBeLessThan(0.1)
})

test.each(Object.entries(GROUPINGS))('the range holds in each group: %s', async (_, grouping) => {
  const tables = []
  for (let seed = 1; seed <= 10; seed++) tables.push(await coverageByGroup(seed, grouping))
  for (const group of grouping.shares.keys()) {
    const share = sum(tables.map((shares) => shares[group])) / tables.length
    expect(Math.abs(share - 0.9)).toBeLessThan(0.05)
  }
})

test('the range follows columns that the model leaves out, which a file may lack', () => {
  const name = project(channels(), ['--target', 'Sales', '--models', 'lasso', '--param', 'lambda=8'])
  const { predictions } = predict(name, NEW_CHANNELS)
  const widths = predictions.map(({ low, high }) => high - low)
  expect(widths[1] / widths[0]).toBeGreaterThan(4)

  const { below, above, spread, columns } = JSON.parse(exported(name, 'channels.json')).range
  expect(columns.map(({ column }) => column)).toEqual(expect.arrayContaining(['Channel', 'Distance']))
  const sizeAt = (p) =>
    Math.max(
      spread.least,
      spread.base + spread.slope * p + sum(spread.bends.map(({ at, slope }) => slope * Math.max(0, p - at))),
    )
  expectClose(
    widths,
    NEW_CHANNELS.map((row, at) =>
      columns.reduce(
        (width, own) => width * factorOf(own, row[own.column]),
        (above - below) * sizeAt(predictions[at].value),
      ),
    ),
  )

  const bare = predict(name, [{ Ads: 0.5 }])
  expect(bare.predictions[0].value).toBe(predictions[0].value)
  expect(bare.notices).toContainEqual(
    expect.objectContaining({ code: 'range-column', columns: ['Channel', 'Distance'] }),
  )
})

test('a scale’s predictions and ranges stay on the scale', () => {
  const answers = ['Strongly disagree', 'Disagree', 'Neutral', 'Agree', 'Strongly agree']
  const rows = Array.from({ length: 200 }, (_, row) => ({
    x: row / 2,
    Q: answers[Math.max(0, Math.min(4, Math.round(row / 30 - 1 + Math.sin(row * row))))],
  }))
  const name = project(rows, ['--score', 'Q', '--target', 'Q', '--models', 'ols'])
  const [first, last] = predict(name, [{ x: 0 }, { x: 99 }]).predictions
  expect([first.low, first.value, last.value, last.high]).toEqual([1, 1, 5, 5])
})
