import { describe, expect, test } from 'vitest'
import { forecastFrom } from '@electron/forecasting/forecast'
import { isoDate } from '@shared/dataset'
import { pastedCells, readPlanned } from '@shared/time-views/plan'
import { randomness } from '../engine/support'
import { estimatesOf, historyOf, IN_TIME, mean, shuffled } from './support'

const next = (history, periods, cells = []) => forecastFrom(history, { periods, cells }, () => {})
const inputOf = ({ drivers, series }, name, column) =>
  series.find((own) => own.name === name).inputs[drivers.findIndex((driver) => driver.name === column)]

function shops(days = 140) {
  const { uniform, normal, times } = randomness(1)
  return ['a', 'b'].flatMap((shop, s) =>
    times(days, (date) => {
      const [advert, sale] = [Math.round((100 + 400 * s) * uniform()), uniform() < 0.2 ? 'yes' : 'no']
      const [price, weekday] = [10 + s + Math.floor(date / 50), date % 7]
      const y = 500 + 50 * s + 0.3 * advert - 9 * price + 20 * (sale === 'yes') + 4 * weekday + normal()
      return { date, shop, advert, sale, price, weekday, y }
    }),
  )
}

describe('the next periods', () => {
  test('take what is usual for each series: its mean, its commonest level, its latest price, the right weekday', async () => {
    const rows = shops()
    const found = next(await historyOf(shuffled(rows), 'ols'), 3)
    expect(found.next.starts).toEqual([140, 141, 142])
    const adverts = Math.round(mean(rows.filter(({ shop }) => shop === 'b').map(({ advert }) => advert)))
    expect(['advert', 'sale', 'price', 'weekday'].map((column) => inputOf(found, 'b', column))).toEqual([
      [adverts, adverts, adverts],
      ['no', 'no', 'no'],
      [13, 13, 13],
      [0, 1, 2],
    ])
    expect(found.drivers.at(-1).name).toBe('weekday')
  })

  test('are the model’s equation, with a series’ own plan before the one for all', async () => {
    const history = await historyOf(shops(), 'ols')
    const found = next(history, 2, [
      { column: 'advert', series: null, moment: 141, value: 80 },
      { column: 'advert', series: 'b', moment: 141, value: 9000 },
      { column: 'sale', series: 'a', moment: 141, value: 'yes' },
      { column: 'gone', series: null, moment: 141, value: 1 },
    ])
    const by = estimatesOf(history)
    const common = history.predictor.model.intercept + by.weekday
    const a = common + (by['shop=a'] ?? 0) + 80 * by.advert + by['sale=yes'] + 12 * by.price
    const b = common + (by['shop=b'] ?? 0) + 9000 * by.advert + 13 * by.price
    expect(found.series[0].values[1]).toBeCloseTo(a, 6)
    expect(found.series[1].values[1]).toBeCloseTo(b, 6)
    expect(found.overall.values[1]).toBeCloseTo((a + b) / 2, 6)
    expect(found.flags).toEqual([{ code: 'outside-range', column: 'advert' }])
  })

  test('follow the ends of months, and leave out a series that has stopped', async () => {
    const { normal, times } = randomness(2)
    const months = (shop, count) =>
      times(count, (month) => ({ date: Date.UTC(2019, month + 1, 0) / 864e5, shop, x: normal(), y: normal() }))
    const found = next(await historyOf([...months('a', 60), ...months('b', 60), ...months('c', 55)], 'ols'), 3)
    expect(found.next.starts.map(isoDate)).toEqual(['2024-01-31', '2024-02-29', '2024-03-31'])
    expect([found.series.map(({ name }) => name), found.ended]).toEqual([['a', 'b'], 1])
  })

  test('add up to a total only where each series has one row in a period', async () => {
    const rows = shops()
    const orders = [...rows, ...rows.filter(({ advert }) => advert % 2).map((row) => ({ ...row, y: row.y + 1 }))]
    const bySeries = { validation: { ...IN_TIME, series: 'shop' } }
    const addsUp = async (own) => next(await historyOf(own, 'ols', bySeries), 3).overall.hasOneRowEach
    expect([await addsUp(rows), await addsUp(orders)]).toEqual([true, false])
  })

  test.each(['ols', 'time-series'])(
    'of %s lie in their 90% range as often as that, whether or not a driver is planned',
    async (model) => {
      const hits = { usual: [], planned: [], mean: [] }
      for (let seed = 0; seed < 40; seed++) {
        const { normal, times } = randomness(seed)
        const [weather, shock] = [times(106, normal), times(106, normal)]
        const rows = times(4 * 106, (i) => {
          const [week, x] = [i % 106, Number((weather[i % 106] + normal()).toFixed(2))]
          return { date: 7 * week, shop: `s${Math.floor(i / 106)}`, x, y: 100 + 3 * x + shock[week] + normal() }
        })
        const later = rows.filter(({ date }) => date >= 700)
        const history = await historyOf(
          rows.filter(({ date }) => date < 700),
          model,
        )
        const cells = later.map(({ date, shop, x }) => ({ column: 'x', series: shop, moment: date, value: x }))
        const [usual, planned] = [next(history, 6), next(history, 6, cells)]
        expect([usual.overall.isWidened, planned.overall.isWidened]).toEqual([true, false])
        const holds = ({ range }, at, y) => Number(range.low[at] <= y && y <= range.high[at])
        later.forEach(({ y }, i) => {
          hits.usual.push(holds(usual.series[Math.floor(i / 6)], i % 6, y))
          hits.planned.push(holds(planned.series[Math.floor(i / 6)], i % 6, y))
        })
        for (const found of [usual, planned])
          times(6, (at) =>
            hits.mean.push(holds(found.overall, at, mean(later.filter((_, i) => i % 6 === at).map(({ y }) => y)))),
          )
      }
      for (const [kind, own] of Object.entries(hits)) expect(Math.abs(mean(own) - 0.9), kind).toBeLessThan(0.05)
    },
    120_000,
  )
})

describe('a plan', () => {
  const amount = { name: 'Adverts', unit: '€', levels: null }
  const answer = { name: 'Sale', unit: null, levels: ['no', 'yes'] }

  test.each([
    ['€1,200.50', amount, 1200.5],
    ['1 200,5 €', amount, 1200.5],
    ['1,200', amount, 1200],
    ['1.200', amount, 1.2],
    [' -   € ', amount, 0],
    ['$12', amount, undefined],
    ['lots', amount, undefined],
    ['', amount, null],
    ['12.5%', { ...amount, unit: '%', percent: true }, 0.125],
    [' YES ', answer, 'yes'],
    ['VRAI', answer, 'yes'],
    ['maybe', answer, undefined],
  ])('reads “%s”', (text, column, value) => expect(readPlanned(text, column)).toBe(value))

  test('is pasted from the chosen cell on, or else by its headings', () => {
    const paste = (text, column) => pastedCells(text, ['Adverts', 'Sale'], column).map(Object.values)
    expect(paste('yes\t7\r\n\r\nno\r\n', 1)).toEqual([
      [0, 1, 'yes'],
      [1, 1, ''],
      [2, 1, 'no'],
    ])
    expect(paste('Week\tsale\tAdverts\n1\tno\t5', 1)).toEqual([
      [0, 1, 'no'],
      [0, 0, '5'],
    ])
  })
})
