import { beforeAll, describe, expect, it } from 'vitest'
import { Predictor } from '@electron/prediction/predictor'
import { predictCases } from '@electron/what-if/cases'
import { byKey, valueIn } from '@shared/what-if'
import { compareInTime, seriesTable, SPACINGS } from '../engine/series-tables'
import { expectClose, KINDS, predicting, shops, STEPS, TOWN } from './shops'

const { json, succeed, project, preparedProject, predict } = predicting()
const rows = shops(1, 200)
const AREA = 'Floor area'

/** Exactly 10 + 2 × Price + 30 × Card, and 5 more in the north, but for a little noise. One row is on an isle. */
const sales = Array.from({ length: 126 }, (_, row) => {
  const [Price, Card, Region] = [row % 21, row % 2, row === 7 ? 'Isle' : row % 9 < 3 ? 'North' : 'South']
  const premium = { South: 0, North: 5, Isle: 20 }[Region]
  return { Price, Card, Region, Sales: 10 + 2 * Price + 30 * Card + premium + ((row % 5) - 2) / 100 }
})

describe('what would it take', () => {
  let saved
  beforeAll(() => void (saved = project(sales, ['--target', 'Sales', '--models', 'ols', '--shuffle'])))
  const START = ['Price=4', 'card=0', 'Region=south'].flatMap((one) => ['--set', one])
  const reach = (...options) => succeed('what-if', saved, ...START, ...options).goal

  it('is the smallest change in the columns named', () => {
    expect(reach('--at-least', '29', '--change', 'Price')).toMatchObject({
      reached: true,
      changes: [{ column: 'Price', from: 4, to: 10 }],
    })
    // Two standard deviations of Card give 30, and as many of Price give 24.
    expect(reach('--at-least', '47', '--change', 'Price,Card').changes).toEqual([{ column: 'Card', from: 0, to: 1 }])
    expect(reach('--at-most', '13', '--change', 'Price,Card').changes).toEqual([{ column: 'Price', from: 4, to: 1 }])
  })

  it('stays within what the data has seen more than once, and then gives the nearest', () => {
    const { reached, changes, prediction } = reach('--at-least', '100', '--change', 'Price,Region')
    expect([reached, changes.map(({ to }) => to)]).toEqual([false, [20, 'North']])
    expect(prediction.value).toBeCloseTo(55, 1)
  })

  it.each([
    ['unknown-column', '--set', 'Cost=1'],
    ['unknown-column', '--at-least', '1', '--change', 'Cost'],
    ['bad-option', '--set', 'Price=cheap'],
    ['bad-option', '--at-least', '1'],
    ['bad-option', '--row', '127'],
    ['bad-option', '--scenario', 'None'],
  ])('refuses as %s: %s %s', (code, ...options) => {
    expect(json('what-if', saved, ...options).error.code).toBe(code)
  })
})

it.each(['curves', 'boosting', 'knn'])('a change found for %s meets its goal when the row is scored', (model) => {
  const saved = project(rows, ['--target', 'Sales', '--exclude', 'Thrives', '--models', model, '--folds', '3'])
  const row = rows.findIndex((one) => one[AREA] < 1200)
  const value = predict(saved, [rows[row]]).predictions[0].value + 30
  const options = ['--row', `${row + 1}`, '--at-least', `${value}`, '--change', `${AREA},${TOWN}`]
  const { goal } = succeed('what-if', saved, ...options)
  const changed = { ...rows[row], ...Object.fromEntries(goal.changes.map(({ column, to }) => [column, to])) }
  expect(goal.reached).toBe(true)
  expect(predict(saved, [changed]).predictions[0].value).toBeGreaterThanOrEqual(value)
})

it('a row of a prepared table is predicted as its line of the file is', async () => {
  const steps = [
    ...STEPS,
    { kind: 'merge-levels', column: TOWN, changes: [{ from: 'Évry', to: 'Paris' }] },
    { kind: 'rename-column', from: 'Postcode', to: 'Zip' },
  ]
  const saved = await preparedProject(rows, [...KINDS.amount, '--where', 'Noise > 100'], steps)
  const numbers = [(one) => one[TOWN] === 'Évry', (one) => one.Rent === -999].map(
    (test) => 1 + rows.findLastIndex((one) => one.Noise > 100 && test(one)),
  )
  const scored = predict(
    saved,
    numbers.map((number) => rows[number - 1]),
  )
  expectClose(
    numbers.map((number) => succeed('what-if', saved, '--row', `${number}`).case.value),
    scored.predictions.map(({ value }) => value),
  )
})

it('scenarios do not reach each other, though an effect carries over', async () => {
  const { result } = await compareInTime(seriesTable(1, { effect: 3, rate: 0.6 }))
  const predictor = new Predictor(result, 'time-series', 0.9)
  const cases = [150, 151, 151].map((week, at) =>
    predictor.recipe.inputs.map(({ name }) => ({ a: SPACINGS.week(week), spend: 4 - at })[name] ?? 0),
  )
  expect(predictor.responder.overTime.carriesOver).toBe(true)
  expectClose(
    predictCases(predictor, 3, (place) => cases.map((own) => own[place])).map(({ value }) => value),
    cases.map((own) => predictor.predictCase(own).value),
  )
})

it('a scenario follows a column and a level that were renamed, both ways', () => {
  const renames = [
    { kind: 'column', from: 'Area', to: 'Region' },
    { kind: 'level', column: 'Region', from: 'N', to: 'North' },
  ]
  const [old, current] = [
    { name: 'Area', levels: ['S', 'N'], usual: 'S' },
    { name: 'Zone', source: 'Region', levels: ['S', 'North'], usual: 'S' },
  ]
  expect(valueIn(byKey([['Area', 'N']], renames), current, renames)).toBe('North')
  expect(valueIn(byKey([['Region', 'North']], renames), old, renames)).toBe('N')
  expect(valueIn(byKey([['Rent', 1]], renames), old, renames)).toBe('S')
})
