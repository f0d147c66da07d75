import { keptColumns, screen } from '@electron/engine/analyses/screening/screen'
import { compare } from '@electron/engine/analyses/compare'
import { modelNameSchema } from '@shared/comparison'
import { keptBy } from '@shared/screening'
import { describe, expect, test } from 'vitest'
import { BY_FOLD_COLUMN, randomness, relativeGap, specOf, executorOf } from './support'

const { normal, times } = randomness(1)
const ROWS = 300
const column = () => times(ROWS, normal)
const columns = Object.fromEntries(times(8, (j) => [`x${j}`, column()]))
const { x0, x1, x2 } = columns
const twin = x0.map((x) => x + 0.3 * normal())
const y = times(ROWS, (i) => 2 * x0[i] - x1[i] + normal())
const data = { ...columns, twin, y, fold: times(ROWS, (i) => i % 5) }
const spec = specOf({ validation: BY_FOLD_COLUMN })

async function named(code, table, choice = {}) {
  const { notices } = await compare(executorOf(table), specOf({ models: ['ridge'], ...choice }))
  return notices.filter((notice) => notice.code === code).map((notice) => notice.columns)
}

describe('a leak', () => {
  const total = (formula) => ({ ...columns, y: times(ROWS, formula) })
  const cases = {
    'a copy': [{ ...columns, copy: y.map((value) => 5 - 1.2 * value), y }, ['copy']],
    'two parts': [total((i) => x0[i] + x2[i]), ['x0', 'x2']],
    'three parts, one small': [total((i) => x0[i] - x1[i] + x2[i] / 10), ['x0', 'x1', 'x2']],
    'four parts': [total((i) => x0[i] + x1[i] + x2[i] + columns.x3[i]), ['x0', 'x1', 'x2', 'x3']],
    'parts with blanks': [{ ...total((i) => x0[i] + x2[i]), x2: x2.map((x, i) => (i % 20 ? x : null)) }, ['x0', 'x2']],
    'a cost and a revenue, neither like the profit': [
      { ...columns, cost: x0.map((x, i) => 100 * x - y[i]), y },
      ['x0', 'cost'],
    ],
  }
  test.each(Object.keys(cases))('is named: %s', async (name) => {
    expect(await named('leak', cases[name][0])).toEqual([cases[name][1]])
  })

  test('is found behind a logarithm, and in a yes/no target’s copy', async () => {
    const sum = total((i) => 20 + x0[i] + x2[i])
    expect(await named('leak', sum, { logTarget: true })).toEqual([['x0', 'x2']])
    const left = y.map((value) => (value > 0 ? 'yes' : 'no'))
    expect(await named('leak', { ...columns, status: left.map((word) => `is ${word}`), y: left })).toEqual([['status']])
  })

  test('is not a good fit', async () => {
    expect(
      await named(
        'leak',
        total((i) => x0[i] + x2[i] + 0.05 * normal()),
      ),
    ).toEqual([])
  })

  test('plays no part in the score that a choice by hand is held against', async () => {
    const top = { ...spec, top: 3 }
    const { models } = await compare(executorOf({ ...data, copy: y }), top)
    expect(models[0].rmse).toBeCloseTo((await compare(executorOf(data), top)).models[0].rmse, 10)
  })
})

describe('verdicts', () => {
  const verdicts = ({ columns }) => Object.fromEntries(columns.map(({ name, verdict }) => [name, verdict]))

  test('tell what to keep, what stands in for it, and what is suspect', async () => {
    const result = await screen(executorOf({ ...data, copy: y, part: y.map((value, i) => value - 5 * x2[i]) }), spec)
    const found = verdicts(result)
    expect(found).toMatchObject({ x0: 'keep', x1: 'keep', twin: 'stand-in', copy: 'suspect', part: 'suspect' })
    expect(Object.values(found).filter((verdict) => verdict === 'keep')).toHaveLength(2)
    expect(result.columns.find(({ name }) => name === 'twin').standsInFor).toBe('x0')
    // Noise of variance 1, against that and x1's.
    expect(result.columns.find(({ name }) => name === 'x1').loss).toBeCloseTo(Math.SQRT2 - 1, 0.7)
  })

  test('call no column a stand-in that only a chain of twins links to the one that is kept', async () => {
    const near = x0.map((x) => x + 0.4 * normal())
    const far = near.map((x) => x + 0.45 * normal())
    const found = verdicts(await screen(executorOf({ x0, x1, near, far, y }), specOf()))
    expect(found).toMatchObject({ x0: 'keep', near: 'stand-in', far: 'adds-nothing' })
  })

  test('keep nothing of noise, and serve a yes/no target', async () => {
    const nothing = await screen(executorOf({ ...data, y: column() }), spec)
    expect(Object.values(verdicts(nothing))).not.toContain('keep')
    expect(nothing.howFew).toMatchObject({ hasSignal: false, enough: null })
    const yesNo = await screen(executorOf({ ...columns, y: y.map((value) => (value > 0 ? 'yes' : 'no')) }), specOf())
    expect(verdicts(yesNo)).toMatchObject({ x0: 'keep', x1: 'keep' })
  })
})

describe('a rule', () => {
  test.each(['correlation', 'lasso'])(
    'by %s scores in “How few will do?” as OLS does in a comparison',
    async (topBy) => {
      const { howFew } = await screen(executorOf(data), spec)
      expect(howFew.enough).toMatchObject({ by: 'lasso', columns: 2 })
      for (const top of [1, 2, 5]) {
        const { models } = await compare(executorOf(data), { ...spec, top, topBy })
        expect(relativeGap(howFew.curves[topBy][top - 1].rmse, models[0].rmse)).toBeLessThan(1e-9)
      }
    },
  )

  test('keeps the strongest twin, or the Lasso’s first', async () => {
    const kept = (rule) => keptColumns(executorOf(data), { ...spec, top: 2, ...rule })
    expect(await kept({})).toEqual(['x0', 'twin'])
    expect(await kept({ oneOfTwins: true })).toEqual(['x0', 'x1'])
    expect(await kept({ topBy: 'lasso' })).toEqual(['x0', 'x1'])
  })

  test.each([{ oneOfTwins: true }, { top: 3, topBy: 'lasso' }])('never sees a held-out target: %j', async (rule) => {
    async function predictions(targets) {
      const { models, sample } = await compare(executorOf({ ...data, y: targets }), { ...spec, ...rule })
      return models.map(({ predicted }) => predicted.filter((_, i) => data.fold[sample.rows[i]] === 0))
    }
    // On all rows, this would make the twin the stronger of the two.
    const changed = y.map((value, i) => (data.fold[i] ? value : 1000 * (twin[i] - x0[i])))
    expect(await predictions(changed)).toEqual(await predictions(y))
  })

  test.each([{ folds: 3 }, { by: 'time', column: 'x7', folds: 3 }, { folds: 3, nested: false }])(
    'works with every model: %j',
    async (validation) => {
      const few = Object.fromEntries(Object.entries(data).map(([name, values]) => [name, values.slice(0, 60)]))
      const absent = ['logistic', 'poisson', ...(validation.by === 'time' ? [] : ['time-series'])]
      const names = modelNameSchema.options.filter((name) => !absent.includes(name))
      const rule = { ...specOf({ validation }), top: 3, topBy: 'lasso', oneOfTwins: true }
      const { models } = await compare(executorOf(few), { ...rule, models: names.map((name) => ({ name, grid: {} })) })
      expect(models.map(({ skipped }) => skipped)).toEqual(names.map(() => null))
    },
  )
})

describe('what a straight line misses', () => {
  function bentData(seed, toTarget) {
    const { normal, uniform, times } = randomness(seed)
    const [bowl, left, right, idle, spare] = times(5, () => times(700, normal))
    const y = bowl.map((value, i) => toTarget(value ** 2 - 1 + 1.5 * left[i] * right[i], { normal, uniform }))
    return { idle, bowl, spare, left, right, y }
  }
  const verdictsIn = ({ columns }) => Object.fromEntries(columns.map(({ name, verdict }) => [name, verdict]))

  test.each([
    ['an amount', (eta, { normal }) => eta + normal()],
    ['a yes or no', (eta, { uniform }) => Number(uniform() < 1 / (1 + Math.exp(-eta)))],
  ])('a U shape and a pair are kept for %s, and are the few that will do', async (_name, toTarget) => {
    const executor = executorOf(bentData(1, toTarget), { chunkRows: 300 })
    const result = await screen(executor, specOf())
    expect(verdictsIn(result)).toEqual({
      bowl: 'keep',
      left: 'keep',
      right: 'keep',
      idle: 'adds-nothing',
      spare: 'adds-nothing',
    })
    expect(result).toMatchObject({ restsOn: 'curves', howFew: { enough: { by: 'curves', columns: 3 } } })
    expect(await keptColumns(executor, specOf({ top: 3, topBy: 'curves' }))).toEqual(['bowl', 'left', 'right'])
  })

  test('choosing columns by their curves never sees a fold’s own targets', async () => {
    const data = bentData(2, (eta, { normal }) => eta + normal())
    const fold = data.y.map((_, i) => i % 4)
    const spec = specOf({ models: ['lasso'], top: 1, topBy: 'curves', validation: { by: 'column', column: 'fold' } })
    const run = async (y) =>
      (await compare(executorOf({ ...data, y, fold }, { chunkRows: 700 }), spec)).models[0].predicted.filter(
        (_, i) => !fold[i],
      )
    expect(await run(data.y.map((value, i) => (fold[i] ? value : 100 * data.idle[i])))).toEqual(await run(data.y))
  })

  test('columns that overlap matter together, though none is needed alone', async () => {
    const { normal, times } = randomness(3)
    const common = times(200, normal)
    const media = times(5, (j) => [
      `x${j}`,
      common.map((value) => Math.sqrt(0.85) * value + Math.sqrt(0.15) * normal()),
    ])
    const y = common.map((_, i) => media.reduce((total, [, values]) => total + values[i], 4 * normal()))
    const { columns } = await screen(
      executorOf({ ...Object.fromEntries(media), idle: times(200, normal), y }),
      specOf(),
    )
    expect(columns.filter(({ verdict }) => !['keep', 'together'].includes(verdict)).map(({ name }) => name)).toEqual([
      'idle',
    ])
    expect(columns.find(({ verdict }) => verdict === 'together').togetherWith).toHaveLength(4)
  })
})

test.each([1, 2, 3])('noise facts about eight stores are not kept beside the store, seed %d', async (seed) => {
  const { normal, times } = randomness(seed)
  const [levels, ...facts] = times(6, () => times(8, normal)).map((own) => times(ROWS, (row) => own[row % 8]))
  const table = {
    store: times(ROWS, (row) => `s${row % 8}`),
    ...Object.fromEntries(facts.map((values, at) => [`fact ${at}`, values])),
    x0,
    y: x0.map((x, row) => x + 3 * levels[row] + normal()),
  }
  expect(keptBy(await screen(executorOf(table), specOf())).sort()).toEqual(['store', 'x0'])
})
