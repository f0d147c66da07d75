import { describe, expect, test } from 'vitest'
import { spreadOfValues, twinsAmong } from '@electron/engine/analyses/spreads'
import { svgOf } from '@electron/report/svg'
import { driverChart, driverFigures } from '@shared/charts/driver'
import { driversOf } from '@shared/drivers'
import { leadersOf } from '@shared/drivers/leaders'
import { earnedAmong } from '@shared/drivers/standing'
import { wishesFor, withPairs, withWishesFor } from '@shared/drivers/wishes'
import { describeLeaders } from '@shared/verdict'

const upTo = (last) => Array.from({ length: last + 1 }, (_, at) => at)
const curve = (effect, { knots = upTo(100), error = 0.001, blank = 0, column = 'Age', importance = 1 } = {}) => ({
  axes: [{ column, knots }],
  values: [...knots.map(effect), blank],
  errors: [...knots, null].map(() => error),
  importance,
})
const levels = (effects, shares) => ({
  axes: [{ column: 'Town', levels: Object.keys(effects), shares }],
  values: [...Object.values(effects), 0],
  errors: null,
  importance: 1,
})
const comparisonOf = (tables, link = 'identity', more = {}) => ({
  target: 'Strength',
  response: link === 'logit' ? { kind: 'yes-no', positive: 'yes' } : { kind: 'amount' },
  rows: 10_000,
  effects: {
    curves: {
      link,
      tables,
      count: tables.length,
      totalImportance: tables.reduce((sum, one) => sum + one.importance, 0),
    },
  },
  ...more,
})
const UNITS = { Strength: 'MPa', Age: 'days' }
const found = (...given) =>
  driversOf(comparisonOf(...given), { name: 'curves', bands: [{ rows: 100, positives: 20 }] }, (name) => ({
    type: 'number',
    unit: UNITS[name] ?? null,
  }))
const sentenceOf = (table, ...rest) => found([table], ...rest).drivers[0].sentence

describe('a curve’s sentence', () => {
  test.each([
    [(x) => -0.9 * x, 'Falls by 9 MPa each time Age grows by 10 days.'],
    [(x) => x + Math.sin((Math.PI * x) / 50), 'Rises by about 10 MPa each time Age grows by 10 days.'],
    [
      (x) => x / 10 + 21 * Number(x >= 30),
      'Rises by 31 MPa as Age goes from 0 days to 100 days. It jumps by 21 MPa at 30 days.',
    ],
    [(x) => Math.min(x, 20), 'Rises by 17 MPa as Age goes from 0 days to 17 days, then levels off.'],
    [
      (x) => -Math.max(0, x - 80),
      'Changes little at first, then falls by 20 MPa as Age goes from 80 days to 100 days.',
    ],
    [
      (x) => Math.max(40, Math.min(x, 60)),
      'Rises by 17 MPa as Age goes from 40 days to 57 days; changes little elsewhere.',
    ],
    [
      (x) => -((x - 40) ** 2) / 100,
      'Highest near 40 days, where it is 16 MPa more than at 0 days, and 36 MPa more than at 100 days.',
    ],
    [
      (x) => (x - 40) ** 2 / 100,
      'Lowest near 40 days, where it is 16 MPa less than at 0 days, and 36 MPa less than at 100 days.',
    ],
    [
      (x) => 5 * Math.sin((Math.PI * x) / 50),
      'Goes up and down: highest near 25 days, which is 10 MPa more than near 75 days.',
    ],
  ])('%s', (effect, sentence) => expect(sentenceOf(curve(effect)).replaceAll('\u00a0', ' ')).toBe(sentence))

  test('is in per cent where effects multiply', () =>
    expect(
      sentenceOf(
        curve((x) => (x * Math.log(1.5)) / 10),
        'log',
      ),
    ).toContain('Rises by 50% each time'))

  test('is in points from the usual chance for a yes/no target', () => {
    // Four times the odds of 20% is 50%.
    const table = curve((x) => x * Math.log(4), { knots: [0, 1], column: 'Member' })
    const spreads = [spreadOfValues('Member', Float64Array.of(0, 1, 0, 1))]
    expect(sentenceOf(table, 'logit', { spreads })).toBe('“1” goes with 30 points more than “0”.')
  })

  test('says when the band holds no effect at all', () => {
    expect(sentenceOf(curve((x) => x - 50, { error: 31 }))).toContain('could be chance')
    expect(sentenceOf(curve((x) => x - 50, { error: 30 }))).not.toContain('chance')
  })

  test('keeps to where the rows lie, and tells of blanks that stand out', () => {
    const cells = Float64Array.from([...upTo(999).map((row) => row % 51), 1e6, NaN])
    const spreads = [spreadOfValues('Age', cells)]
    expect(spreads[0]).toMatchObject({ low: 0, high: 50 })
    const table = curve((x) => (x > 50 ? -1000 : x / 10), { blank: -8 })
    expect(sentenceOf(table, 'identity', { spreads })).toMatch(
      /^Rises by 1\sMPa each .* A blank goes with 8\sMPa less than average\.$/,
    )
  })
})

test('of thousands of levels, a chart has the few that matter, and never a rare one', () => {
  const effects = Object.fromEntries(upTo(2999).map((at) => [`t${at}`, at < 10 ? at - 5 : 500]))
  const { drivers, scale } = found([
    levels(
      effects,
      upTo(2999).map((at) => (at < 10 ? 0.07 : 0.0001)),
    ),
  ])
  expect(drivers[0].levels.map(({ label }) => label)).toEqual(['t9', 't8', 't3', 't2', 't1', 't0'])
  expect(drivers[0].sentence).toMatch(/^“t9” goes with 9\sMPa more than “t0”\.$/)
  expect([scale.low, scale.high]).toEqual([-5, 4])
  expect(driverFigures(drivers[0])).toHaveLength(3001)
})

test('a pair’s lines hold both columns’ own effects too, and users’ text stays text', () => {
  const town = levels({ '<b>{a}': 5, Lyon: -5 }, [0.5, 0.5])
  const pair = {
    axes: [town.axes[0], { column: 'Age', knots: [0, 100] }],
    values: [-10, 10, 0, 10, -10, 0, 0, 0, 0],
    errors: null,
    importance: 2,
  }
  const { drivers, scale } = found([pair, town, curve((x) => x / 5 - 10)])
  const [{ name, share, sentence, lines }] = drivers
  expect([name, share]).toEqual(['Age, with Town', 0.5])
  expect(sentence.replaceAll('\u00a0', ' ')).toBe(
    'Where Town is “<b>{a}”: rises by 40 MPa as Age goes from 0 days to 100 days. Where it is “Lyon”: hardly changes.',
  )
  expect(lines.map(({ readings }) => [readings[0].value, readings.at(-1).value])).toEqual([
    [-15, 25],
    [-5, -5],
  ])
  for (const driver of drivers.slice(0, 2))
    expect(svgOf(driverChart(driver, scale), { width: 320, height: 200 })).toContain('&lt;b&gt;{a}')
})

test('a pair of twins is drawn only where it has rows, and gives no figure for where it has none', () => {
  const ages = Float64Array.from(upTo(100))
  const columns = Object.entries({ Age: ages, Left: ages.map((age) => 100 - age), Idle: ages.map(Math.sin) })
  const twins = twinsAmong(columns)
  expect([...twins.keys()].sort()).toEqual(['Age', 'Left'])
  const spreads = columns.map(([name, values]) => ({ ...spreadOfValues(name, values), twins: twins.get(name) }))
  const axes = ['Age', 'Left'].map((column) => ({ column, knots: [0, 100] }))
  // Age × Left, which is 0 at both ends of the line that the rows lie on.
  const pair = { axes, values: [0, 0, 0, 0, 10_000, 0, 0, 0, 0], errors: null, importance: 1 }
  const [{ sentence, places, lines }] = found([pair], 'identity', { spreads }).drivers
  expect(sentence).toContain('move together')
  expect(lines[0].readings.map(({ value }) => value)).toEqual(places.map((age) => expect.closeTo(age * (100 - age))))
})

test('a ripple within the band is not told as a turn', () => {
  const rippled = (x) => Math.min(x, 30) - Math.max(0, 12 - Math.abs(x - 60))
  expect(sentenceOf(curve(rippled))).toContain('up and down')
  expect(sentenceOf(curve(rippled, { error: 4 }))).toMatch(/^Rises by .* then levels off\.$/)
})

test('an effect is slight only beside far stronger ones', () => {
  const slight = (importances) =>
    found(importances.map((importance, at) => curve(Number, { column: `x${at}`, importance })))
      .drivers.filter(({ isSlight }) => isSlight)
      .map(({ name }) => name)
  expect(slight([90, 8, 2])).toEqual(['x2'])
  expect(slight(upTo(99).map(() => 1))).toEqual([])
})

test('long levels keep the words that tell them apart, on a bar and on a pair’s line', () => {
  const [monthly, yearly] = ['monthly', 'yearly'].map(
    (end) => `Enterprise agreement with dedicated support, billed ${end}`,
  )
  const plan = levels({ [monthly]: 5, [yearly]: -5 }, [0.5, 0.5])
  const axes = [plan.axes[0], { column: 'Age', knots: [0, 100] }]
  const { drivers, scale } = found([
    { axes, values: [-10, 10, 0, 10, -10, 0, 0, 0, 0], errors: null, importance: 2 },
    plan,
  ])
  for (const driver of drivers) {
    const svg = svgOf(driverChart(driver, scale), { width: 300, height: 160 })
    for (const end of ['monthly', 'yearly']) expect(svg).toContain(end)
  }
})

test('a headline names the columns that lead, and the first alone if its name is long', () => {
  const leaders = (importances) =>
    leadersOf(
      comparisonOf(Object.entries(importances).map(([column, importance]) => curve(Number, { column, importance }))),
      'curves',
    )
  expect(leaders({ a: 10, b: 1 })).toEqual({ drivers: ['a'], count: 1, most: 'false' })
  expect(leaders({ a: 5, b: 4, c: 3, d: 3, e: 3, f: 3 })).toEqual({ drivers: ['a', 'b'], count: 2, most: 'true' })
  expect(leaders({ ['long'.repeat(20)]: 5, b: 4 })).toMatchObject({ count: 1 })
})

test('of columns that are one effect, a proven one speaks unless it is far the lighter', () => {
  const standing = { columns: ['felt'], byModel: {}, groups: [['felt', 'heat']] }
  const speaker = (weight) =>
    earnedAmong(standing, 'curves', [
      { column: 'heat', weight: 10 },
      { column: 'felt', weight },
    ])
  expect(speaker(9)).toEqual([{ column: 'felt', others: ['heat'], weight: 19 }])
  expect(speaker(3)).toEqual([{ column: 'heat', others: ['felt'], weight: 13 }])
})

test('a season is not doubted for want of a column to test', () => {
  const standing = { columns: [], byModel: {}, groups: [], leanings: [] }
  const season = { ...levels({ June: 1, March: -1 }, [0.5, 0.5]), dated: { part: 'month' } }
  expect(found([season, curve(Number)], 'identity', { standing }).drivers.map(({ doubt }) => !!doubt)).toEqual([
    false,
    true,
  ])
})

test('a season shows all its months in their order, and names the highest and the lowest', () => {
  const effects = Object.fromEntries(upTo(11).map((at) => [at + 1, Math.cos((2 * Math.PI * (at - 3)) / 12)]))
  const season = { ...levels(effects, Array(12).fill(1 / 12)), dated: { part: 'month', isCalendar: true } }
  const [{ levels: shown, sentence }] = found([season]).drivers
  expect(shown.map(({ label }) => label.slice(0, 3)).join(' ')).toBe('Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec')
  expect(sentence).toMatch(/^“April” .* than “October”/)
})

test('columns drive a target only if the model gains more than a little', () => {
  const said = (rmse) =>
    describeLeaders({ target: 'y', baseline: { rmse: 10 } }, { rmse }, { drivers: ['x'], count: 1, most: 'false' })
  expect([said(9), said(9.8)]).toEqual(['x drives y', 'x tells a little about y'])
})

test('taking a wish back gives the grid as it was', () => {
  const wished = withPairs(withWishesFor({}, 'Age', ['rising', 'keep']), false)
  expect(wishesFor(withWishesFor(wished, 'Age', ['falling']), 'Age')).toEqual(['falling'])
  expect(withPairs(withWishesFor(wished, 'Age', []), true)).toEqual({})
})
