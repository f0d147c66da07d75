import { compare } from '@electron/engine/analyses/compare'
import { fit } from '@electron/engine/analyses/fit'
import { rank } from '@electron/engine/analyses/ranking/rank'
import { screen } from '@electron/engine/analyses/screening/screen'
import { wordNotice } from '@shared/notice'
import { expect, test } from 'vitest'
import { strongAmount, strongSign } from './strong-columns'
import { executorOf, randomness, specOf } from './support'

const { normal, uniform, times } = randomness(5)
const ROWS = 600
const [a, b] = times(2, () => times(ROWS, normal))
const y = a.map((value) => Math.exp(4 + value / 2 + normal()))
const left = a.map((value) => Number(value + normal() > 1))
const area = times(ROWS, () => 30 + 100 * uniform())
const cents = (value) => Math.round(100 * value) / 100
const ridge = (choice = {}) => specOf({ models: ['ridge'], ...choice })
const leaksOf = ({ notices }) => notices.filter(({ code }) => code === 'leak')

const cases = {
  'a logarithm': ['shape', { y }, { leak: y.map((value) => cents(Math.log(value))) }],
  'an inverse with blanks': ['shape', { y }, { leak: y.map((value, i) => (i % 3 ? 1 / value : null)) }],
  'a price range': ['band', { y }, { leak: y.map((value) => (value < 40 ? 'low' : value < 100 ? 'usual' : 'high')) }],
  'a pass mark': ['band', { y: area.map(Math.round) }, { leak: area.map((value) => Number(Math.round(value) >= 70)) }],
  'a product': ['product', { y }, { area, each: y.map((value, i) => cents(value / area[i])) }],
  'a product with a discount': [
    'product',
    { y: area.map((value, i) => cents((1 + (i % 7)) * value * (1 - (i % 4) / 10))) },
    { area, count: times(ROWS, (i) => 1 + (i % 7)), off: times(ROWS, (i) => 10 * (i % 4) || null) },
  ],
  'the average of each customer': [
    'average',
    { y: area.map((value, i) => (i % 20 ? value : null)) },
    { leak: area.map((_, i) => Math.round([0, 1, 2].reduce((all, at) => all + area[i - (i % 3) + at] / 3, 0))) },
  ],
  'a total': ['sum', { y }, { area, rest: y.map((value, i) => cents(value - area[i])) }],
  'a growth rate': ['product', { y }, { area, later: y.map((value, i) => cents(area[i] * (1 + value / 100))) }],
  'a reason': ['outcome', { y: left }, { leak: left.map((yes, i) => (yes ? `reason ${i % 7}` : null)) }],
  'a date that half the leavers have': [
    'outcome',
    { y: left },
    { leak: left.map((yes, i) => (yes && i % 2 ? i : null)) },
  ],
  'the mark behind a pass': ['outcome', { y: y.map((value) => Number(value > 90)) }, { leak: y }],
  'a refund': ['outcome', { y: left }, { leak: left.map((yes, i) => yes * y[i]) }],
  'a status with a few slips': [
    'outcome',
    { y: left },
    {
      leak: left.map((yes, i) =>
        i % 150
          ? [
              ['new', 'active'],
              ['closed', 'lost'],
            ][yes][i % 2]
          : 'new',
      ),
    },
  ],
}

test.each(Object.keys(cases))('%s is left out, as if the table lacked it, and is suspect', async (name) => {
  const [how, target, leaks] = cases[name]
  const [executor, columns] = [executorOf({ a, b, ...leaks, ...target }), Object.keys(leaks)]
  const [result, clean] = [await compare(executor, ridge()), await compare(executorOf({ a, b, ...target }), ridge())]
  const told = [{ kind: 'out', columns, values: { how } }]
  expect(leaksOf(result)).toMatchObject(told)
  expect(wordNotice(leaksOf(result)[0])).toContain('left out')
  expect(result.models[0].rmse).toBeCloseTo(clean.models[0].rmse, 8)
  expect(leaksOf(await rank(executor, { ...ridge(), spearman: false }))).toMatchObject(told)
  expect((await fit(executor, ridge())).coefficients.map((own) => own.name)).toEqual(['(Intercept)', 'a', 'b'])
  const verdicts = (await screen(executor, ridge({ known: columns }))).columns
  expect(verdicts.filter(({ verdict }) => verdict === 'suspect').map((own) => own.name)).toEqual(columns)
})

test('kinds that merely lie apart are no bands', async () => {
  for (const rows of [60, 120, 600])
    for (const gap of [5, 6, 7, 20]) {
      const kinds = times(rows, (row) => row % (rows > 60 ? 2 : 3))
      const data = {
        a: a.slice(0, rows),
        kind: kinds.map((kind) => `k${kind}`),
        y: kinds.map((kind) => gap * kind + normal()),
      }
      expect(leaksOf(await compare(executorOf(data), ridge()))).toEqual([])
    }
})

test('a total of many parts is a leak, and the other columns stay', async () => {
  const parts = Object.fromEntries(times(12, (month) => [`month ${month}`, times(ROWS, () => cents(50 * uniform()))]))
  const total = a.map((_, row) => Math.round(Object.values(parts).reduce((all, part) => all + part[row], 0)))
  const result = await compare(executorOf({ a, ...parts, b, y: total }), ridge())
  expect(leaksOf(result)).toMatchObject([{ kind: 'out', columns: Object.keys(parts), values: { how: 'sum' } }])
  const strong = total.map((value) => value + 2 * normal())
  expect(leaksOf(await compare(executorOf({ a, ...parts, y: strong }), ridge()))).toEqual([])
})

test('a leak stays if it is named, known in advance, or all that there is', async () => {
  const leak = y.map(Math.log)
  const outcome = async (data, choice) => {
    const result = await compare(executorOf({ ...data, leak, y }), ridge(choice))
    return [leaksOf(result).map(({ kind }) => kind), result.terms.map(({ name }) => name)]
  }
  expect(await outcome({ a }, { features: ['a', 'leak'] })).toEqual([['in'], ['a', 'leak']])
  expect(await outcome({ a, copy: y }, { known: ['leak'] })).toEqual([
    ['out', 'known'],
    ['a', 'leak'],
  ])
  expect(await outcome({ same: y.map(() => 1) })).toEqual([['in'], ['leak']])
})

test('neither a strong column, nor the year of a steady growth, nor a precondition is a leak', async () => {
  const year = times(40, (i) => 1980 + i)
  const tables = [
    ...times(20, strongAmount),
    ...times(35, strongSign),
    ...times(20, () => ({ forecast: area.map(Math.round), y: area.map((value) => value + 10 * normal()) })),
    { year, a: a.slice(0, 40), y: year.map((_, i) => 1.1 ** i) },
    { year, a: a.slice(0, 40), y: year.map((_, i) => 10 * i + b[i] / 10) },
    { a, loan: left.map((yes, i) => (yes || i % 3 === 0 ? area[i] : null)), y: left },
  ]
  for (const data of tables) expect(leaksOf(await rank(executorOf(data), { ...ridge(), spearman: false }))).toEqual([])
})

test.each([{ logTarget: true }, { countTarget: true }])(
  'a customer’s own average is a leak with %o',
  async (choice) => {
    const spent = y.map(Math.ceil)
    const leak = spent.map((_, i) => cents([0, 1, 2].reduce((all, at) => all + spent[i - (i % 3) + at] / 3, 0)))
    const honest = a.map((value) => Math.round(Math.exp(4.5 + value / 2)))
    const result = await compare(executorOf({ honest, b, leak, y: spent }), ridge(choice))
    expect(leaksOf(result)).toMatchObject([{ kind: 'out', columns: ['leak'], values: { how: 'average' } }])
  },
)
