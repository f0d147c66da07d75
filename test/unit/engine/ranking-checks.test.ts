import { viewFeature } from '@electron/engine/analyses/ranking/feature-view'
import { holdFixed } from '@electron/engine/analyses/ranking/hold-fixed'
import { rank } from '@electron/engine/analyses/ranking/rank'
import { describeNotice } from '@shared/notice'
import { toneOf } from '@shared/notice-tone'
import { withTwinsTogether } from '@shared/screening'
import { sampleCorrelation } from 'simple-statistics'
import { describe, expect, test } from 'vitest'
import { mean, pearson } from './reference'
import { randomness, specOf, executorOf } from './support'

async function ranked(data, choice = {}, options = {}) {
  const ranking = await rank(executorOf(data, options), { ...specOf(), spearman: false, ...choice })
  return {
    ...ranking,
    of: (name) => ranking.features.find((feature) => feature.name === name),
    named: (code) => ranking.notices.filter((notice) => notice.code === code).map(({ columns }) => columns.toSorted()),
  }
}

function noise(seed, rows, columns) {
  const { normal, times } = randomness(seed)
  return Object.fromEntries([...times(columns, (j) => `x${j}`), 'y'].map((name) => [name, times(rows, normal)]))
}

describe('the luck line', () => {
  // In R: t <- qt(1 - (1 - 0.95^(1 / columns)) / 2, rows - 2); t / sqrt(t^2 + rows - 2)
  test.each([
    [60, 500, 0.4804, 0.02],
    [5000, 10, 0.03959, 1e-4],
  ])('on %i rows of %i independent columns is Šidák’s bound', async (rows, columns, bound, within) => {
    expect(Math.abs((await ranked(noise(1, rows, columns))).luckLine - bound)).toBeLessThan(within)
  })

  test('is no higher for copies of a column than for the column', async () => {
    const { x0, y } = noise(2, 80, 1)
    const copies = await ranked({ x0, twice: x0.map((x) => 2 * x), shifted: x0.map((x) => 5 - x), y })
    expect(copies.luckLine).toBeCloseTo((await ranked({ x0, y })).luckLine, 10)
  })

  test('asks more of a column with many blanks, without burying the others', async () => {
    const data = noise(3, 400, 5)
    const x1 = data.x1.map((x, i) => (i < 12 ? x : null))
    const { of } = await ranked({ ...data, x1, y: data.y.map((y, i) => y + 0.3 * data.x0[i]) })
    expect(of('x0').beyondLuck).toBe(true)
    expect(of('x1').luck).toBeGreaterThan(0.6)
    expect(of('x1').beyondLuck).toBe(false)
  })

  test('asks more of a category with many levels, without burying the others', async () => {
    const data = noise(4, 300, 3)
    const name = data.y.map((_, i) => `n${i % 190}`)
    const { of } = await ranked({ ...data, name, y: data.y.map((y, i) => y + 0.3 * data.x0[i]) })
    // Šidák's bound for four columns on 300 rows, as above.
    expect(Math.abs(of('x0').luck - 0.1437)).toBeLessThan(0.01)
    expect(of('x0').beyondLuck).toBe(true)
    expect(of('name').luck).toBeGreaterThan(0.35)
  })
})

describe('a curve', () => {
  const { uniform, normal, times } = randomness(4)
  const x = times(400, () => 1 + 99 * uniform())
  const curveOf = async (formula, values = x) =>
    (await ranked({ x: values, y: x.map((value) => formula(value) + normal()) })).of('x').curve

  test.each([
    ['peak', 'square', (value) => -(((value - 40) / 20) ** 2)],
    ['dip', 'square', (value) => ((value - 40) / 20) ** 2],
    ['bend', 'log', (value) => 4 * Math.log(value)],
  ])('that is a %s is offered its %s, and drawn where it lies', async (shape, remedy, formula) => {
    const curve = await curveOf(formula)
    expect(curve).toMatchObject({
      shape,
      remedy,
      beyondLuck: true,
      at: shape === 'bend' ? null : expect.closeTo(40, -1),
    })
    for (const [at, height] of curve.points) expect(Math.abs(height - formula(at))).toBeLessThan(0.4)
  })

  test('is not found in a straight line, and is offered no remedy for a wave', async () => {
    expect(await curveOf((value) => value / 10)).toBeNull()
    expect(await curveOf((value) => 3 * Math.sin(value / 5))).toMatchObject({ remedy: null })
  })

  test.each([(value) => value + 1e9, (value) => value * 1e-12])('does not depend on the unit: %s', async (change) => {
    const curve = await curveOf((value) => ((value - 40) / 20) ** 2, x.map(change))
    expect(curve).toMatchObject({ shape: 'dip', remedy: 'square' })
  })

  test('that luck explains among thousands of columns is no warning', async () => {
    const curved = (await ranked(noise(5, 60, 4000))).notices.filter(({ code }) => code === 'curved')
    expect(curved.map(toneOf)).toEqual(['info'])
  })

  test('that comes from repeated rows is no warning, and the repeats are named', async () => {
    const people = noise(6, 30, 10)
    const visits = Object.entries(people).map(([name, own]) => [
      name,
      times(300, (i) => own[i % 30] + (name === 'y' ? normal() / 10 : 0)),
    ])
    const { notices } = await ranked({ ...Object.fromEntries(visits), patient: times(300, (i) => `P${i % 30}`) })
    expect(notices.filter((notice) => toneOf(notice) === 'warning')).toEqual([])
    expect(notices).toContainEqual({ code: 'dependent-rows', columns: ['patient'] })
  })

  test('still counts when the rows of a key have nothing in common', async () => {
    const y = x.map((value) => ((value - 40) / 20) ** 2 + normal())
    const { notices } = await ranked({ x, y, store: x.map((_, i) => `S${i % 10}`) })
    expect(notices).toMatchObject([{ code: 'curved', kind: 'dip' }])
  })
})

test('twins are grouped whatever their sign, and many groups are read as one notice', async () => {
  const data = noise(7, 200, 8)
  const near = (of, by, sign = 1) => data[of].map((x, i) => sign * x + 0.2 * data[by][i])
  const twins = { a: near('x0', 'x4'), b: near('x0', 'x5', -1), c: near('x1', 'x6'), d: near('x2', 'x7') }
  const { named, notices } = await ranked({ ...data, ...twins })
  expect(named('redundant').sort()).toEqual([
    ['a', 'b', 'x0'],
    ['c', 'x1'],
    ['d', 'x2'],
  ])
  expect(withTwinsTogether(notices).map(describeNotice)).toEqual([expect.stringContaining('3 groups')])
})

describe('odd rows', () => {
  test.each([100, 30_000])('that make a correlation are found among %i', async (rows) => {
    const { x0, y } = noise(8, rows, 1)
    y[3] = null
    x0[5] = null
    x0[71] = y[71] = 3 * Math.sqrt(rows)
    const { odd, curve } = (await ranked({ x0, y }, {}, { chunkRows: rows / 4 })).of('x0')
    expect(odd.rows).toEqual([{ row: 71, x: x0[71], y: y[71] }])
    const others = (values) => values.filter((_, i) => ![3, 5, 71].includes(i))
    expect(odd.without).toBeCloseTo(sampleCorrelation(others(x0), others(y)), 10)
    expect(curve).toBeNull()
  })

  test('that hide one are found, and those that only prolong it are not', async () => {
    const data = noise(9, 100, 1)
    const y = data.y.map((value, i) => value + 2 * data.x0[i])
    expect((await ranked({ x0: data.x0.with(9, 9999), y })).of('x0').odd.without).toBeGreaterThan(0.8)
    expect((await ranked({ x0: data.x0.with(9, 20), y: y.with(9, 40) })).of('x0').odd).toBeNull()
  })
})

describe('holding a column fixed', () => {
  const { x0: sun, x1, x2: wind, y: own } = noise(10, 150, 3)
  const data = { sun, glasses: sun.map((x, i) => x + 0.6 * x1[i]), wind, y: sun.map((x, i) => x + 0.6 * own[i]) }
  const partialOf = (r, a, b, c) => (r(a, b) - r(a, c) * r(b, c)) / Math.sqrt((1 - r(a, c) ** 2) * (1 - r(b, c) ** 2))
  const plain = (a, b) => pearson(data[a], data[b])
  const givenSun = (a, b) => partialOf(plain, a, b, 'sun')

  test('follows the recursion for partial correlations, and leaves nothing of a control', async () => {
    const { of } = await ranked(data, { controls: ['sun', 'wind'] })
    expect(of('glasses').partial).toBeCloseTo(partialOf(givenSun, 'glasses', 'y', 'wind'), 10)
    expect(of('sun').partial).toBeNull()
  })

  test('compares within the levels of a category, on the rows that have one', async () => {
    const sky = sun.map((x, i) => (i % 10 ? (x > 0.5 ? 'clear' : x > -0.5 ? 'mixed' : 'grey') : null))
    const within = (values) =>
      values.flatMap((value, i) => (sky[i] ? value - mean(values.filter((_, j) => sky[j] === sky[i])) : []))
    const { of } = await ranked({ ...data, sky }, { controls: ['sky'] })
    expect(of('glasses').partial).toBeCloseTo(pearson(within(data.glasses), within(data.y)), 10)
  })

  test('suggests the hidden cause, and draws what is left', async () => {
    const input = { ...specOf(), feature: 'glasses', control: null, candidates: ['wind', 'glasses', 'sun'] }
    const { control, partial, picture } = await holdFixed(executorOf(data), input)
    expect(control).toBe('sun')
    expect(partial).toBeCloseTo(givenSun('glasses', 'y'), 10)
    expect(pearson(picture.x, picture.y)).toBeCloseTo(partial, 10)
  })

  test('refuses the target', () =>
    expect(ranked(data, { controls: ['y'] })).rejects.toMatchObject({ data: { code: 'bad-option' } }))
})

describe('facts about a few stores', () => {
  function stores(seed, count, byArea = 0) {
    const { normal, times } = randomness(seed)
    const [own, area, age] = times(3, () => times(count, normal))
    const byStore = (values) => times(420, (row) => values[row % count])
    const price = times(420, normal)
    const y = price.map((value, row) => value + own[row % count] + byArea * area[row % count] + normal())
    const store = byStore(times(count, (at) => `S${at}`))
    const kind = byStore(times(count, (at) => (at % 2 ? 'mall' : 'street')))
    return { store, area: byStore(area), age: byStore(age), kind, price, y }
  }

  test('are seldom beyond luck or curved when they are idle, and the store and a true driver are', async () => {
    let fooled = 0
    for (let seed = 0; seed < 60; seed++) {
      const { of } = await ranked(stores(seed, 5 + (seed % 5)))
      fooled += ['area', 'age', 'kind'].map(of).some(({ beyondLuck, curve }) => beyondLuck || curve)
      expect([of('store').beyondLuck, of('price').beyondLuck]).toEqual([true, true])
    }
    expect(fooled).toBeLessThanOrEqual(6)
  })

  test('are beyond luck when the stores line up with them, and have one p-value in both views', async () => {
    const data = stores(1, 8, 6)
    const { of, notices } = await ranked(data)
    expect(of('area').beyondLuck).toBe(true)
    const told = notices.find(({ code }) => code === 'dependent-rows')
    expect([told.columns.toSorted(), told.values]).toEqual([['age', 'area', 'kind'], { owner: 'store', levels: 8 }])
    expect(describeNotice(told)).toContain('one value for each store')
    const { correlation } = await viewFeature(executorOf(data), { ...specOf(), feature: 'age' })
    expect(correlation.pValue).toBe(of('age').pValue)
  })

  test('do not take in another name for the store, or the price of one of three plans', async () => {
    const data = stores(2, 7)
    const { of } = await ranked({ ...data, manager: data.store.map((name) => `Head of ${name}`) })
    expect([of('store').beyondLuck, of('manager').beyondLuck]).toEqual([true, true])
    expect((await ranked(stores(3, 3, 6))).of('area').beyondLuck).toBe(true)
  })
})
