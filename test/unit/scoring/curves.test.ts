import { readFileSync } from 'node:fs'
import Database from 'better-sqlite3'
import { beforeAll, describe, expect, test } from 'vitest'
import { Predictor } from '@electron/prediction/predictor'
import { readResult } from '@electron/storage/runs'
import { BENT } from './bent-shops'
import { expectClose, newShops, predicting, shops } from './shops'

const { pathOf, predict, project, succeed } = predicting()
const INVERSES = { identity: Number, log: Math.exp, logit: (sum) => 1 / (1 + Math.exp(-sum)) }

/** As docs/predict.md has it: the cells that a value falls on, each with its weight. */
function cellsOf({ knots, levels }, value) {
  if (levels) return [[levels.includes(value) ? levels.indexOf(value) : levels.length, 1]]
  if (value === null) return [[knots.length, 1]]
  const next = knots.findIndex((knot) => knot >= value)
  if (next <= 0) return [[next ? knots.length - 1 : 0, 1]]
  const share = (value - knots[next - 1]) / (knots[next] - knots[next - 1])
  return [
    [next - 1, 1 - share],
    [next, share],
  ]
}

describe.each(Object.entries(BENT))('%s', (_, { rows: training, options, link }) => {
  let name
  beforeAll(() => void (name = project(training(), options)), 60_000)
  function exported(file) {
    succeed('export', name, '--out', file, '--force')
    return readFileSync(pathOf(file), 'utf8')
  }
  const predicted = (rows) => predict(name, rows).predictions.map(({ value }) => value)

  test('SQLite gives the predictions, for blanks, new levels and far values too', () => {
    const rows = newShops()
    const columns = Object.keys(rows[0])
    const database = new Database(':memory:')
    database.exec(`CREATE TABLE shops (${columns.map((column) => `"${column.replaceAll('"', '""')}" NUMERIC`)})`)
    for (const row of rows)
      database.prepare(`INSERT INTO shops VALUES (${columns.map(() => '?')})`).run(Object.values(row))
    expectClose(
      database
        .prepare(`SELECT\n${exported('model.sql')}FROM shops`)
        .pluck()
        .all(),
      predicted(rows),
    )
  })

  test('the JSON gives the predictions, by the documented rule', () => {
    const model = JSON.parse(exported('model.json'))
    expect(model.link).toBe(link)
    const kinds = model.parts.map(({ axes }) =>
      axes
        .map(({ levels }) => (levels ? 'words' : 'number'))
        .sort()
        .join(),
    )
    if (link !== 'logit')
      expect(kinds).toEqual(expect.arrayContaining(['number,number', 'number,words', 'words,words']))
    const rows = shops(2, 40).filter(({ Rent }) => Rent !== -999)
    const valueOf = (row, column) => (column === 'Opened' ? Date.parse(row.Opened) / 86_400_000 : row[column])
    const sums = rows.map((row) => {
      let sum = model.centre
      for (const { axes, values } of model.parts) {
        const [first, second = [[0, 1]]] = axes.map((axis) => cellsOf(axis, valueOf(row, axis.column)))
        const width = axes[1] ? (axes[1].knots ?? axes[1].levels).length + 1 : 1
        for (const [i, a] of first) for (const [j, b] of second) sum += a * b * values[i * width + j]
      }
      return sum
    })
    expectClose(sums.map(INVERSES[link]), predicted(rows))
  })

  test.runIf(link === 'identity')('the columns’ shares add up to a prediction’s distance from the average', () => {
    const database = new Database(pathOf(name), { readonly: true })
    const predictor = new Predictor(readResult(database, 1), 'curves', 0.9)
    database.close()
    const rows = training()
    const average = rows.reduce((total, { Sales }) => total + Sales, 0) / rows.length
    const shop = { ...rows[0], 'Floor area': 2700, Rent: 45, Postcode: '75001', Opened: 18_500 }
    const { value, shares } = predictor.predictCase(predictor.recipe.inputs.map((input) => shop[input.name]))
    expect(Math.abs(value - average)).toBeGreaterThan(20)
    expect(shares.reduce((total, { share }) => total + share, 0)).toBeCloseTo(value - average, 1)
  })
})
