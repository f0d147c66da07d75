import { expect, test } from 'vitest'
import { compare } from '@electron/engine/analyses/compare'
import { Predictor } from '@electron/prediction/predictor'
import { Totals } from '@electron/scoring/totals'
import { compareInTime, rowsWhere, seriesOfRows, seriesTable, SPACINGS } from '../engine/series-tables'
import { executorOf, randomness, specOf } from '../engine/support'

const TABLES = 400
const [TRAINING, NEW] = [300, 600]

/** y = 100 + 10 a + 3 b, with a noise of 5 and whatever `more` adds. */
function rowsOf({ normal, times }, count, more = () => ({})) {
  const rows = times(count, (row) => {
    const { a = normal(), b = normal(), noise = 5 * normal(), shared = 0, ...others } = more(row)
    return { a, b, ...others, y: 100 + 10 * a + 3 * b + noise + shared }
  })
  return Object.fromEntries(Object.keys(rows[0]).map((name) => [name, rows.map((row) => row[name])]))
}

function inGroups(random, count, groups, prefix, effects = random.times(groups, random.normal)) {
  return rowsOf(random, count, (row) => ({ key: prefix + (row % groups), shared: 4 * effects[row % groups] }))
}

const CASES = {
  'Independent rows': { draw: (random) => [TRAINING, NEW].map((count) => rowsOf(random, count)) },
  'Skewed noise': {
    draw: (random) =>
      [TRAINING, NEW].map((count) => rowsOf(random, count, () => ({ noise: 3 * Math.exp(random.normal()) }))),
  },
  'New rows all at one end of a column': {
    draw: (random) => [rowsOf(random, TRAINING), rowsOf(random, NEW, () => ({ a: 2 }))],
  },
  'Five new stores, after thirty': {
    validation: { by: 'group', column: 'key' },
    draw: (random) => [inGroups(random, TRAINING, 30, 'old'), inGroups(random, NEW, 5, 'new')],
  },
  'Later days, with errors that persist': {
    validation: { by: 'time', column: 'day' },
    draw(random) {
      let shared = 4 * random.normal()
      const daysFrom = (first) => (row) => ({
        day: first + row,
        shared: (shared = 0.95 * shared + 1.25 * random.normal()),
      })
      return [rowsOf(random, TRAINING, daysFrom(0)), rowsOf(random, 30, daysFrom(TRAINING))]
    },
  },
  'By a column that the model left out': {
    by: 'key',
    draw(random) {
      const effects = random.times(6, random.normal)
      return [TRAINING, NEW].map((count) => inGroups(random, count, 6, 'same', effects))
    },
  },
  'By new levels of such a column': {
    by: 'key',
    draw: (random) => [inGroups(random, TRAINING, 30, 'old'), inGroups(random, NEW, 5, 'new')],
  },
  'An absent column that is alike in all rows': {
    absent: ['b'],
    draw(random) {
      const b = random.normal()
      return [rowsOf(random, TRAINING), rowsOf(random, NEW, () => ({ b }))]
    },
  },
}

/** Each total, with the true one, and with the reach that it would have if errors were independent. */
async function totalsOf(seed, { draw, validation, by, absent }, keepsTable = true) {
  const [training, fresh] = draw(randomness(seed))
  const spec = specOf({ models: ['ols'], features: ['a', 'b'], validation })
  const result = await compare(executorOf(training, { chunkRows: TRAINING }), spec)
  const predictor = new Predictor({ ...result, recipe: { inputs: [], added: [] } }, 'ols', 0.9)
  const seriesOf = (name) => ({ column: { missing: 0 }, read: () => Float64Array.from(fresh[name]) })
  const answers = predictor.answering(seriesOf, absent)(0, fresh.y.length)
  const totals = new Totals(predictor, () => 0, by && { slot: 0, name: by, trained: by })
  fresh.y.forEach((_, row) => totals.add(answers, row, [fresh.key?.[row] ?? '']))
  const found = totals.result((name) => (keepsTable ? result.sample.rows.map((row) => training[name][row]) : undefined))
  return (found.totals?.levels ?? [found.total]).map((total) => {
    const rows = [...fresh.y.keys()].filter((row) => !by || fresh.key[row] === total.level)
    const own = rows.map((row) => answers.predictions[row])
    const naive = Math.hypot(...own.map(({ low, high }) => (high - low) / 2))
    return { ...total, own, naive, truth: rows.reduce((sum, row) => sum + fresh.y[row], 0) }
  })
}

test.for(Object.entries(CASES))(
  'a total’s 90% range holds: %s',
  { timeout: 120_000 },
  async ([, own], { annotate }) => {
    const totals = []
    for (let seed = 1; seed <= TABLES; seed++) totals.push(...(await totalsOf(seed, own)))
    const shareOf = (holds) => totals.filter(holds).length / totals.length
    const held = shareOf(({ low, high, truth }) => low <= truth && truth <= high)
    const naive = shareOf(({ value, naive, truth }) => Math.abs(truth - value) <= naive)
    await annotate([held, naive].map((share) => (100 * share).toFixed(0)).join(' | '))
    // Two standard errors under 90%. Nor may a range hold by being of no use: half of it must fail often.
    expect(held).toBeGreaterThanOrEqual(0.87)
    expect(shareOf(({ value, high, truth }) => Math.abs(truth - value) <= (high - value) / 2)).toBeLessThan(0.85)
    expect(naive).toBeLessThan(0.84)
  },
)

test('a total’s range is no wider than its rows’ ranges added up', async () => {
  const { validation, draw } = CASES['Later days, with errors that persist']
  const firstTwo = (random) => {
    const [training, later] = draw(random)
    return [training, rowsWhere(later, (row) => row < 2)]
  }
  for (let seed = 1; seed <= 20; seed++) {
    const [{ low, high, own }] = await totalsOf(seed, { validation, draw: firstTwo })
    expect(high - low).toBeLessThanOrEqual(own.reduce((sum, row) => sum + row.high - row.low, 1e-9))
  }
})

test('without the run’s table, rows that may share their errors get the sum of their ranges', async () => {
  const [{ low, isWidest, own }] = await totalsOf(1, CASES['Five new stores, after thirty'], false)
  expect([low, isWidest]).toEqual([
    expect.closeTo(
      own.reduce((sum, row) => sum + row.low, 0),
      6,
    ),
    true,
  ])
})

test('the Time series model’s total over a later quarter has a range, which holds', { timeout: 120_000 }, async () => {
  const [tables, origin] = [40, SPACINGS.week(137)]
  let [held, heldByHalf] = [0, 0]
  for (let seed = 1; seed <= tables; seed++) {
    const data = seriesTable(seed, { series: 2, wander: 0.3, effect: 1 })
    const training = rowsWhere(data, (row) => data.a[row] < origin)
    const later = rowsWhere(data, (row) => data.a[row] > origin)
    const { result } = await compareInTime(training)
    const predictor = new Predictor(result, 'time-series', 0.9)
    const answers = predictor.answering(seriesOfRows(predictor, later).seriesOf)(0, later.y.length)
    const totals = new Totals(predictor, () => undefined)
    later.y.forEach((_, row) => totals.add(answers, row))
    const { value, high } = totals.result((name) => result.sample.rows.map((row) => training[name][row])).total
    const miss = Math.abs(later.y.reduce((sum, y) => sum + y) - value)
    held += miss <= high - value
    heldByHalf += miss <= (high - value) / 2
  }
  // Two standard errors under 90%.
  expect(held / tables).toBeGreaterThanOrEqual(0.8)
  expect(heldByHalf / tables).toBeLessThan(0.85)
})
