import { describe, expect, it } from 'vitest'
import { roundestBetween } from '@electron/engine/analyses/segments/bins'
import { halve } from '@electron/engine/analyses/segments/halves'
import { targetOf } from '@electron/engine/families/target'
import { gather, layOut } from '@electron/engine/matrix/layout'
import { groups, walks } from './dependent-tables'
import { meets, panel, plans, segmentsOf } from './segment-tables'
import { randomness, tableOf } from './support'

const sales = (inside, { normal }) => 100 + 60 * inside + 15 * normal()
const PLANTED = [
  { column: 'Age', test: 'below', value: 35 },
  { column: 'Plan', test: 'is', levels: ['Monthly'] },
]
const rulesOf = ({ segments }) =>
  segments.map(({ conditions }) => conditions.toSorted((a, b) => a.column.localeCompare(b.column)))

function halvesOf(data, split = { kind: 'random', column: null }) {
  const table = tableOf(data, 1000)
  const target = targetOf(table, { target: 'y', positive: null })
  const { suggesting, confirming } = halve(table, target, layOut(table, target), split)
  return (name) => [suggesting, confirming].map((half) => [...gather(table, half, Object.keys(data).indexOf(name))])
}

describe('a planted segment', () => {
  it.each([1, 2, 3])('is found alone, with its own round threshold (seed %i)', async (seed) => {
    const data = plans(seed, sales)
    const found = await segmentsOf(data)
    expect(rulesOf(found)).toEqual([PLANTED])
    expect(found.segments[0].rows).toBe(data.y.filter((_, row) => meets(data, { conditions: PLANTED }, row)).length)
  })

  it('is measured on the confirming rows alone, with their weights', async () => {
    const data = { ...plans(4, sales), w: Array.from({ length: 1000 }, (_, row) => 1 + (row % 5)) }
    const [, confirming] = halvesOf({ ...data, row: [...data.y.keys()] })('row')
    const [segment] = (await segmentsOf(data, { weights: 'w' })).segments
    const [inside, outside] = [true, false].map((side) =>
      confirming.filter((row) => meets(data, segment, row) === side),
    )
    const total = (rows, of) => rows.reduce((sum, row) => sum + data.w[row] * of(row), 0)
    const meanOf = (rows) => total(rows, (row) => data.y[row]) / total(rows, () => 1)
    expect(segment.confirmedOn).toBe(inside.length)
    expect(segment.mean).toBeCloseTo(meanOf(inside), 6)
    expect(segment.others).toBeCloseTo(meanOf(outside), 6)
  })

  it('is not shown if only the suggesting rows have it', async () => {
    const [lifted, flat] = [plans(5, sales), plans(5, (_, random) => sales(0, random))]
    const suggesting = new Set(halvesOf({ ...flat, row: [...flat.y.keys()] })('row')[0])
    const y = flat.y.map((value, row) => (suggesting.has(row) ? lifted.y[row] : value))
    expect((await segmentsOf({ ...flat, y })).segments).toEqual([])
  })

  it.each([
    ['yes/no', (inside, { uniform }) => (uniform() < 0.1 + 0.6 * inside ? 'Yes' : 'No'), 0.7],
    ['count', (inside, { uniform, times }) => times(100, uniform).filter((u) => u < 0.02 + 0.04 * inside).length, 6],
    ['skewed', (inside, { normal }) => (1 + 7 * inside) * Math.exp(normal() - 0.5), 8],
    ['low', (inside, { normal }) => 5e8 - 2e8 * inside + 5e7 * normal(), 3e8],
  ])('is found on a %s target', async (_, target, truth) => {
    const found = await segmentsOf(plans(6, target, { rows: 3000 }))
    expect(rulesOf(found)[0]).toEqual(PLANTED)
    expect(Math.abs(found.segments[0].mean - truth)).toBeLessThan(1.5 * found.segments[0].margin)
    expect(found.segments[0].margin).toBeLessThan(truth / 4)
  })

  it('is found among 2,000 idle columns, past a leak, a sum and a wild value', async () => {
    const data = plans(7, sales, { rows: 600, idle: 2000 })
    const found = await segmentsOf({ ...data, Twice: data.y.map((value) => 2 * value) })
    expect(rulesOf(found)).toEqual([PLANTED])
    expect(found.notices).toContainEqual(expect.objectContaining({ code: 'leak', kind: 'out', columns: ['Twice'] }))

    const few = plans(7, sales)
    const part = few.y.map((value, row) => value - 20 * few.x0[row] - 20 * few.x1[row] ** 2)
    const summed = await segmentsOf({ ...few, A: part, B: few.y.map((value, row) => value - part[row]) })
    expect(rulesOf(summed)).toEqual([PLANTED])
    expect(rulesOf(await segmentsOf({ ...few, y: few.y.with(few.Age.indexOf(20), 1e4) }))).toEqual([PLANTED])
  })

  it('may be blanks, a range, a 0/1 column, or one level of thousands', async () => {
    const { uniform, normal, times } = randomness(8)
    const rows = 60_000
    const data = {
      Code: times(rows, () => `c${Math.floor(2000 * uniform())}`),
      Flag: times(rows, () => Number(uniform() < 0.5)),
      Income: times(rows, () => (uniform() < 0.02 ? null : 1e5 * uniform())),
      Size: times(rows, () => 100 * uniform()),
    }
    const rules = [
      [{ column: 'Code', test: 'is', levels: ['c78'] }],
      [{ column: 'Income', test: 'is', levels: [null] }],
      [
        { column: 'Flag', test: 'is', levels: [1] },
        { column: 'Size', test: 'from', value: 40 },
        { column: 'Size', test: 'below', value: 60 },
      ],
    ]
    const lifts = [30, -1, 1]
    const y = times(rows, (row) =>
      rules.reduce((sum, conditions, at) => sum + lifts[at] * meets(data, { conditions }, row), normal()),
    )
    const found = rulesOf(await segmentsOf({ ...data, y }, { validation: { by: 'random', column: null } }))
    expect(found).toHaveLength(3)
    for (const rule of rules) expect(found).toContainEqual(expect.arrayContaining(rule))
  })

  it('is found in time, and among groups', async () => {
    const { uniform } = randomness(9)
    const series = walks(9, { rows: 300 })
    const Promo = series.y.map(() => (uniform() < 0.2 ? 'On' : 'Off'))
    const inTime = await segmentsOf({ ...series, Promo, y: series.y.map((y, row) => y + 12 * (Promo[row] === 'On')) })
    expect([inTime.split.kind, inTime.segments[0].columns]).toEqual(['time', ['Promo']])
    const grouped = await segmentsOf(groups(9, { count: 100, effect: 2 }))
    expect([grouped.split.kind, grouped.segments[0].columns]).toEqual(['group', ['x0']])
  })
})

describe('noise', () => {
  it.each([
    ['independent rows', (seed) => plans(seed, (_, { normal }) => Math.exp(normal()), { rows: 300 })],
    ['groups', groups],
    ['walks', walks],
    ['shops in time', (seed) => panel(seed, 20, 30)],
  ])('of %s gives next to no segment', async (_, make) => {
    let found = 0
    for (let seed = 0; seed < 20; seed++) found += Math.sign((await segmentsOf(make(seed))).segments.length)
    expect(found).toBeLessThan(2)
  })

  it('of a few rows gives none, and no error', async () => {
    expect((await segmentsOf({ x: [1, 2, 3, 4, 5, 6], y: [1, 3, 1, 9, 7, 9] })).segments).toEqual([])
  })
})

it('the halves share no group, series or moment', () => {
  const areApart = ([a, b]) => a.length > 0 && b.length > 0 && new Set(a).isDisjointFrom(new Set(b))
  expect(areApart(halvesOf(groups(1), { kind: 'group', column: 'k' })('k'))).toBe(true)
  const ofPanel = halvesOf(panel(1, 20), { kind: 'time', column: 'a', series: ['Shop'] })
  const [earlier, later] = ofPanel('a')
  expect(areApart(ofPanel('Shop'))).toBe(true)
  expect(Math.max(...earlier)).toBeLessThan(Math.min(...later))
})

it.each([
  [34, 35, 35],
  [33.2, 41.7, 40],
  [0.27, 0.31, 0.3],
  [-0.31, -0.27, -0.3],
  [-3, 8, 0],
  [0, 0.07, 0.05],
  [149_000_123, 151_200_000, 150_000_000],
])('the roundest number above %d and up to %d is %d', (low, high, roundest) => {
  expect(roundestBetween(low, high).value).toBe(roundest)
})
