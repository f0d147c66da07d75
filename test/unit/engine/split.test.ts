import { compare } from '@electron/engine/analyses/compare'
import { fit } from '@electron/engine/analyses/fit'
import { rank } from '@electron/engine/analyses/ranking/rank'
import { groupsOfRows } from '@electron/engine/matrix/row-keys'
import { splitFor } from '@electron/engine/validation/split'
import { describe, expect, test } from 'vitest'
import { executorWith, groups, houses, measuredAgain, walks, without } from './dependent-tables'
import { rowsAt } from './series-tables'
import { randomness, specOf } from './support'

const { normal, uniform, times } = randomness(3)
const found = (data, dates) => splitFor(executorWith(data, dates), specOf())
const compared = (data, rest = {}) => compare(executorWith(data), specOf({ models: ['ridge'], ...rest }))
const blanked = (values, every) => values.map((value, i) => (i % every === 3 ? null : value))

describe('time order', () => {
  const data = walks(1)
  const [undated, count] = [without(data, 'a'), times(120, (i) => i + 1)]

  test('is found along a date, whatever the order of the rows, and with blanks', async () => {
    const order = times(120, (i) => (i * 37) % 120)
    const mixed = Object.fromEntries(Object.entries(data).map(([name, own]) => [name, order.map((i) => own[i])]))
    const [sorted, unsorted] = [await compared(data), await compared(mixed)]
    expect(unsorted.split).toEqual({ kind: 'time', column: 'a', automatic: true })
    expect(unsorted.baseline.rmse).toBeCloseTo(sorted.baseline.rmse, 10)
    expect((await compared({ ...data, a: blanked(data.a, 20) })).split.kind).toBe('time')
  })

  test('is found along a number only if its header names a period, and the rows are in its order', () => {
    expect(found({ ...undated, Week: count })).toMatchObject({ kind: 'time', column: 'Week' })
    expect(found({ ...undated, Size: count }).kind).toBe('random')
    const [Year, Month] = [times(120, (i) => 2000 + Math.floor(i / 12)), times(120, (i) => 1 + (i % 12))]
    expect(found({ ...undated, Year, Month })).toMatchObject({ column: 'Year', subperiod: 'Month' })
    expect(found(houses(1)).kind).toBe('random')
    expect(found({ ...undated, 'Date of birth': data.a }, ['Date of birth']).kind).toBe('random')
  })

  test('is the same along a year and a month, for a fiscal year and for rows in any order', async () => {
    const [Year, Month] = [times(120, (i) => 2000 + Math.floor((i + 3) / 12)), times(120, (i) => 1 + ((i + 3) % 12))]
    const calendar = { ...undated, Year, Month }
    const fiscal = { ...calendar, Year: times(120, (i) => 2001 + Math.floor(i / 12)) }
    const byTarget = (own) =>
      rowsAt(
        own,
        [...data.y.keys()].sort((a, b) => data.y[a] - data.y[b]),
      )
    const { rmse } = (await compared(data)).baseline
    for (const own of [calendar, fiscal, byTarget(calendar)])
      expect((await compared(own)).baseline.rmse).toBeCloseTo(rmse, 9)
    expect(found(fiscal).opening).toBe(4)
    expect(found(byTarget({ ...undated, Week: count }))).toMatchObject({ kind: 'time', column: 'Week' })
    // A duration is no count of periods.
    expect(
      found({ ...undated, Time: times(120, (i) => 3 * ((i * 37) % 120)), y: times(120, (i) => (i * 37) % 120) }).kind,
    ).toBe('random')
  })

  test('is not found along a date that records the outcome', () => {
    const { uniform, normal, times } = randomness(8)
    const [x, y] = [times(400, normal), times(400, () => Number(uniform() < 0.3))]
    const dayOr = (other) => y.map((left) => (left ? 19_000 + Math.floor(300 * uniform()) : other()))
    const dates = [
      ['End', dayOr(() => 2_932_896)],
      ['End', dayOr(() => -25_567)],
      ['Last order', dayOr(() => 19_280 + Math.floor(60 * uniform()))],
      ['Opened', dayOr(() => 19_280 + Math.floor(60 * uniform()))],
    ]
    const kinds = dates.map(([name, days]) => found({ x, y, [name]: days }, [name]).kind)
    expect(kinds).toEqual(['random', 'random', 'random', 'time'])
  })

  test('is found where the target only repeats each week', () => {
    const a = times(140, (i) => 19_000 + i)
    const weekly = (lifts) => ({ a, x: times(140, normal), y: a.map((day) => lifts[day % 7] + normal()) })
    expect(found(weekly([0, 1, -1, 0, 2, -3, 2])).kind).toBe('time')
    expect(found(weekly(times(7, () => 0))).kind).toBe('random')
  })

  test('is taken where a date is all that there is', () => {
    expect(found({ a: data.a, y: times(120, randomness(1).normal) }).kind).toBe('time')
  })

  test('is found where the target only follows an earlier value of another column', () => {
    const [a, x] = [times(150, (i) => 19_000 + 7 * i), times(150, normal)]
    const late = (lag) => ({ a, x, y: x.map((_, i) => 2 * (x[i - lag] ?? 0) + normal()) })
    expect([0, 1, 4].map((lag) => found(late(lag)).kind)).toEqual(['random', 'time', 'time'])
  })

  test('is found where a strong driver drowns a level that wanders', () => {
    const kindsWith = (wander) =>
      times(20, (seed) => {
        const { normal, times } = randomness(seed)
        const [a, x] = [times(150, (i) => 19_000 + 7 * i), times(150, normal)]
        let level = 0
        return found({ a, x, y: x.map((value) => 100 * value + (level += wander * normal()) + normal()) }).kind
      })
    expect(new Set(kindsWith(1))).toEqual(new Set(['time']))
    expect(kindsWith(0).filter((kind) => kind === 'time').length).toBeLessThanOrEqual(2)
  })

  test('is suspected, in a warning, along weeks that have no year', async () => {
    const Week = times(120, (i) => 1 + (i % 52))
    const codesOf = async (own) => (await compared({ ...own, Week })).notices.map(({ code }) => code)
    expect(await codesOf(undated)).toContain('undated')
    const x = times(120, normal)
    expect(await codesOf({ x, y: x.map((value) => value + normal()) })).toEqual([])
  })

  test('yields to the user, who is told what Lariat would follow', async () => {
    const result = await compared(data, { validation: { by: 'random' } })
    expect(result).toMatchObject({ split: { kind: 'random' }, advisedSplit: { kind: 'time' }, recommended: 'ridge' })
    expect((await compared(data)).recommended).toBeNull()
  })
})

describe('groups', () => {
  const data = groups(1)
  const isEachGroup = (own) => {
    const executor = executorWith(own)
    const keys = groupsOfRows(executor.table, splitFor(executor, specOf()))
    return new Set(keys).size === 40 && keys.every((key, row) => key === keys[row % 40])
  }

  test('are found with a key, with blanks in it, with none, and from yes/no facts among other columns', () => {
    expect(found(data)).toMatchObject({ kind: 'group', column: 'k' })
    const flags = without(groups(2, { facts: 24, fact: (value) => Number(value > 0) }), 'k')
    const daily = { day: times(400, () => Math.floor(7 * uniform())), spend: times(400, normal) }
    const tables = [data, { ...data, k: blanked(data.k, 7) }, without(data, 'k'), { ...flags, ...daily }]
    expect(tables.map(isEachGroup)).toEqual([true, true, true, true])
  })

  test('are not a category with no facts, one with a code, a banded number, twins, or rows that are not alike', () => {
    const bare = { k: data.k.map((key) => `town ${key}`), x: times(400, normal), y: data.y }
    const banded = {
      ...bare,
      k: data.k,
      band: data.k.map((key) => `b${key >> 3}`),
      square: data.k.map((key) => key ** 2),
    }
    const [u, v] = [5, 6].map((count) => times(400, () => Math.floor(count * uniform())))
    const twins = { u, v, u2: u.map(String), v2: v.map(String), y: u.map((value) => value + normal()) }
    const tables = [
      bare,
      { ...bare, code: data.k },
      banded,
      twins,
      { ...data, y: times(400, (i) => Math.floor(i / 40)) },
    ]
    expect(tables.map((own) => found(own).kind)).toEqual(tables.map(() => 'random'))
  })

  test('are found from measures that hardly change within them, unless the key is one more measure', () => {
    const measured = measuredAgain(1)
    expect(found(measured)).toMatchObject({ kind: 'group', column: 'k' })
    expect(found({ ...measured, k: data.k }).kind).toBe('random')
  })

  test('are found in a sample of a large table, in any order', () => {
    expect(found(groups(3, { count: 5000, size: 12, facts: 3 }))).toMatchObject({ kind: 'group', column: 'k' })
  })

  test('are found with no key in a table of several large chunks', () => {
    const tall = without(groups(3, { count: 1000, size: 40, facts: 5 }), 'k')
    const kinds = [1000, 16_384].map((chunkRows) => splitFor(executorWith(tall, [], { chunkRows }), specOf()).kind)
    expect(kinds).toEqual(['group', 'group'])
  })

  test('give as many folds as there are groups, at most', async () => {
    expect((await compared(data, { validation: { folds: 50 } })).folds).toBe(40)
  })

  test('make copies of rows tell nothing more: CR1 is then HC1 on the different rows', async () => {
    const [x, y] = [times(30, normal), times(30, normal)]
    const [dx, dy] = [x, y].map((own) => own.map((value) => value - own.reduce((a, b) => a + b) / 30))
    const total = (term) => dx.reduce((all, _, i) => all + term(i), 0)
    const xx = total((i) => dx[i] ** 2)
    const slope = total((i) => dx[i] * dy[i]) / xx
    const error = Math.sqrt((30 / 29) * (119 / 118) * total((i) => (dx[i] * (dy[i] - slope * dx[i])) ** 2)) / xx
    const copy = (values) => times(120, (i) => values[i % 30])
    const executor = executorWith({ x: copy(x), y: copy(y), k: copy([...x.keys()]) })
    const spec = specOf({ models: ['ols'], features: ['x'], validation: { by: 'group', column: 'k' } })
    const [, coefficient] = (await fit(executor, spec)).coefficients
    expect(coefficient.standardError).toBeCloseTo(error, 10)
    const [feature] = (await rank(executor, { ...spec, spearman: false })).features
    expect(feature.pValue).toBeCloseTo(coefficient.pValue, 10)
  })

  test('of one row each give a logistic fit the sandwich of a 2 × 2 table, which is Woolf’s error', async () => {
    const cells = [
      ['u', 1, 12],
      ['u', 0, 28],
      ['v', 1, 15],
      ['v', 0, 9],
    ].flatMap(([x, y, rows]) => times(rows, () => ({ x, y })))
    const table = { x: cells.map(({ x }) => x), y: cells.map(({ y }) => y), k: [...cells.keys()] }
    const spec = specOf({ models: ['ols'], features: ['x'], validation: { by: 'group', column: 'k' } })
    const errors = (await fit(executorWith(table), spec)).coefficients.map(({ standardError }) => standardError)
    const variances = [1 / 12 + 1 / 28, 1 / 12 + 1 / 28 + 1 / 15 + 1 / 9]
    expect(errors).toEqual(variances.map((variance) => expect.closeTo(Math.sqrt((variance * 64) / 62), 6)))
  })
})

test('in time, a cause is beyond luck, and the series that only drift along are not', async () => {
  const data = walks(5, { drift: 0.5 })
  const executor = executorWith({ ...data, y: data.y.map((value, i) => value + data.x0[i]) })
  const beyond = async (validation) =>
    (await rank(executor, { ...specOf({ validation }), spearman: false })).features.filter((own) => own.beyondLuck)
  expect(await beyond({})).toMatchObject([{ name: 'x0' }])
  expect(await beyond({ by: 'random' })).toHaveLength(6)
})

test.each([3, 4, 5, 6, 7])('a key is found where 40 groups come round in turn, %d times', (rounds) => {
  const { normal, times } = randomness(rounds)
  const [level, one, other] = times(3, () => times(40, normal))
  const rows = (value) => times(40 * rounds, (row) => value(row % 40))
  const data = {
    Shop: rows((group) => `S${group}`),
    one: rows((group) => one[group]),
    other: rows((group) => other[group]),
    y: rows((group) => level[group] + 0.2 * normal()),
  }
  expect(found(data, [])).toMatchObject({ kind: 'group', column: 'Shop' })
})
