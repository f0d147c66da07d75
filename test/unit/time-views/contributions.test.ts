import { expect, test } from 'vitest'
import { contributionsFrom } from '@electron/forecasting/contributions'
import { randomness } from '../engine/support'
import { estimatesOf, historyOf, mean, shuffled } from './support'

const total = (values) => values.reduce((a, b) => a + b)
const split = (history, series = null) => contributionsFrom(history, series, () => {})
const partOf = ({ parts }, name) => parts.find(({ column, kind }) => (column ?? kind) === name)

/** Each row, and what its adverts and the season truly added. */
function market(rate, sizes = [1000, 1500, 1200]) {
  const { uniform, normal, times } = randomness(1)
  return sizes.flatMap((size, shop) => {
    let carried = 0
    return times(156, (week) => {
      const [advert, sale, price] = [uniform() < 0.3 ? 100 * uniform() : 0, uniform() < 0.2, 10 + normal()]
      carried = advert + rate * carried
      const season = rate && 80 * Math.sin((2 * Math.PI * 7 * week) / 365.25)
      const y = size + 2 * carried + 60 * sale - 15 * price + season + 10 * normal()
      const row = { date: 7 * week, shop: `s${shop}`, advert, sale: sale ? 'yes' : 'no', price, y }
      return { row, added: 2 * carried, season }
    })
  })
}

test('a straight line’s parts are its estimates times the distance from nothing, the usual level or the mean', async () => {
  const rows = shuffled(market(0).map(({ row }) => row))
  const history = await historyOf(rows, 'ols')
  const [by, own, found] = [estimatesOf(history), rows.filter(({ shop }) => shop === 's1'), split(history, 's1')]
  const meanPrice = mean(rows.map(({ price }) => price))
  const expected = {
    advert: [0, (row) => by.advert * row.advert],
    sale: ['no', (row) => by['sale=yes'] * (row.sale === 'yes')],
    price: [undefined, (row) => by.price * (row.price - meanPrice)],
  }
  for (const [name, [from, valueOf]] of Object.entries(expected)) {
    expect(partOf(found, name).from).toBe(from)
    expect(partOf(found, name).total).toBeCloseTo(total(own.map(valueOf)), 5)
    for (const row of own) expect(partOf(found, name).values[row.date / 7]).toBeCloseTo(valueOf(row), 5)
  }
  expect(found.parts).toHaveLength(5)
})

test.each([
  ['ols', { logTarget: true }],
  ['boosting', {}],
  ['time-series', {}],
  ['time-series', { logTarget: true }],
])('the parts of %s %o add up to each period’s actual value', async (model, spec) => {
  const rows = market(0.6).map(({ row }) => row)
  const { parts } = split(await historyOf(rows, model, spec))
  for (let week = 0; week < 156; week++)
    expect(total(parts.map(({ values }) => values[week]))).toBeCloseTo(
      mean(rows.filter(({ date }) => date === 7 * week).map(({ y }) => y)),
      4,
    )
  expect(total(parts.map((part) => part.total))).toBeCloseTo(total(rows.map(({ y }) => y)), 2)
})

test.each([false, true])('an advert is credited with what it carries over (logarithm: %s)', async (logTarget) => {
  const truth = market(0.6, [1200, 1200, 1200])
  const found = split(await historyOf(shuffled(truth.map(({ row }) => row)), 'time-series', { logTarget }), 's0')
  const own = truth.slice(0, 156)
  expect(Math.abs(partOf(found, 'advert').total / total(own.map(({ added }) => added)) - 1)).toBeLessThan(0.07)
  const missOf = (name, key) => mean(own.map((row, week) => Math.abs(partOf(found, name).values[week] - row[key])))
  expect(missOf('advert', 'added')).toBeLessThan(8)
  expect(missOf('season', 'season')).toBeLessThan(8)
})
