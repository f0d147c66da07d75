// What every model promises. A model that joins the list is tested here, with its default grid.
import { floats, scoped } from '@electron/engine/compute/workspace'
import { families } from '@electron/engine/families'
import { models } from '@electron/engine/models'
import { compare } from '@electron/engine/analyses/compare'
import { Comparer } from '@electron/services/comparer'
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { commandLine } from '../cli/support'
import { BY_FOLD_COLUMN, mixedData, randomness, relativeGap, specOf, executorOf } from './support'

const { json, write } = commandLine()
const FOLDS = 4
/** A model of rows in time makes its promises in series.test.ts. */
const timeless = Object.keys(models).filter((name) => !models[name].needsTime)
const mapColumns = (data, change) =>
  Object.fromEntries(Object.entries(data).map(([name, cells]) => [name, change(cells, name)]))
const rowsWhere = (data, keep) => mapColumns(data, (cells) => cells.filter((_, row) => keep(row)))
const named = (result, name) => result.models.find((model) => model.name === name)
const codesOf = ({ notices }) => notices.map(({ code }) => code)

describe.each(['amount', 'yes-no'])('%s', (kind) => {
  const names = timeless.filter((name) => models[name].takes(families[kind]))
  const { normal, uniform, times } = randomness(5)
  const dataOf = (rows, numbers) => {
    const { y, shop, ...rest } = mixedData(3, rows, numbers)
    return {
      ...rest,
      // One level is the commonest in every fold.
      shop: shop.map((level, row) => (row % 3 ? level : 'north')),
      y: kind === 'yes-no' ? y.map((value) => Number(value + normal() > 0.3)) : y,
      fold: times(rows, (row) => row % FOLDS),
    }
  }
  const data = dataOf(160, 5)
  const specFor = (chosen, options) => ({
    ...specOf({ validation: BY_FOLD_COLUMN, ...options }),
    models: chosen.map((name) => ({ name, grid: {} })),
  })
  const run = async (name, table, options, executor = executorOf(table)) =>
    named(await compare(executor, specFor([name], options)), name)
  const inFold = ({ predicted }, fold) => predicted.filter((_, row) => data.fold[row] === fold)

  /** SVR is solved to 1e-6 of the target's spread, along a route that rounding can change. */
  function expectSamePredictions(actual, expected) {
    expect(actual).toHaveLength(expected.length)
    expect(Math.max(...actual.map((value, row) => Math.abs(value - expected[row])))).toBeLessThan(2e-5)
  }

  // The built command: all models on one thread and on three, and a project made without the last fold.
  let alone, together
  beforeAll(() => {
    const last = (row) => data.fold[row] === FOLDS - 1
    const flags = ['--target', 'y', '--fold-column', 'fold', '--models', names.join()]
    const whole = write(`${kind}.csv`, data)
    ;[alone, together] = ['1', '3'].map((threads) => json('compare', whole, ...flags, '--threads', threads))
    const known = rowsWhere(data, (row) => !last(row))
    json('compare', write(`${kind}-known.csv`, known), ...flags, '--save', `${kind}.lariat`)
    write(`${kind}-new.csv`, rowsWhere(data, last))
  }, 120_000)

  describe.each(names)('%s', (name) => {
    let usual
    beforeAll(async () => void (usual = await run(name, data)), 120_000)

    test('it learns, from blanks and categories too', async () => {
      const result = await compare(executorOf(data), specFor([name]))
      expect(named(result, name).rmse).toBeLessThan(0.97 * result.baseline.rmse)
      expect(codesOf(result)).toEqual([])
    })

    test('the same seed gives the same result, and another seed does not', async () => {
      const withSeed = (seed) => run(name, data, { validation: { folds: 3, seed }, exclude: ['fold'] })
      const first = await withSeed(7)
      expect(await withSeed(7)).toEqual(first)
      expect((await withSeed(8)).rmse).not.toBe(first.rmse)
    })

    test('one thread or several give the same numbers', async () => {
      expect(named(alone, name).rmse).toBeCloseTo(usual.rmse, 5)
      expect(named(together, name)).toEqual(named(alone, name))
      // Threads differ in the order of their tasks, and in what earlier ones left in the workspace.
      const { map, ...executor } = executorOf(data, { threads: 5 })
      const backwards = async (task, context, inputs) => {
        const outputs = []
        for (const input of inputs.toReversed()) {
          scoped(() => floats(300_000).fill(NaN))
          outputs.unshift(...(await map(task, context, [input])))
        }
        return outputs
      }
      expect(await run(name, data, {}, { ...executor, map: backwards })).toEqual(usual)
    })

    test('units and offsets do not matter', async () => {
      const changes = { x0: (x) => 1e-12 * x, x1: (x) => 1e15 * x, x2: (x) => x + 1e4, y: (y) => unit * y }
      const unit = kind === 'yes-no' ? 1 : 1e6
      const changed = mapColumns(data, (cells, column) =>
        cells.map((cell) => (cell !== null && changes[column] ? changes[column](cell) : cell)),
      )
      const { predicted } = await run(name, changed)
      expectSamePredictions(
        predicted.map((value) => value / unit),
        usual.predicted,
      )
    })

    test.each([null, 3])('a fold’s targets never reach its own predictions (top %s)', async (top) => {
      const other = () => (kind === 'yes-no' ? Number(uniform() < 0.5) : 1e3 * normal())
      const y = data.y.map((value, row) => (data.fold[row] === 1 ? other() : value))
      const [before, after] = [top ? await run(name, data, { top }) : usual, await run(name, { ...data, y }, { top })]
      expect(inFold(after, 1)).toEqual(inFold(before, 1))
      expect(inFold(after, 0)).not.toEqual(inFold(before, 0))
    })

    test('saved and reopened, it predicts new rows as it did when they were a held-out fold', () => {
      const { predictions } = json('predict', `${kind}.lariat`, `${kind}-new.csv`, '--model', name)
      expectSamePredictions(
        predictions.map(({ value }) => value),
        inFold(usual, FOLDS - 1),
      )
    })

    test('a constant column changes nothing, and one that varies in a single fold does no harm', async () => {
      const features = ['x0', 'x1', 'x2', 'x3', 'x4', 'shop']
      const flat = data.y.map((_, row) => (row % 20 ? 0.7 : null))
      const withFlat = await run(name, { ...data, flat }, { features: [...features, 'flat'] })
      expectSamePredictions(withFlat.predicted, usual.predicted)
      const rare = data.fold.map((fold) => (fold ? null : normal()))
      expect(relativeGap((await run(name, { ...data, rare })).rmse, usual.rmse)).toBeLessThan(0.25)
    })

    test('with no column that varies in a fold’s training rows, it guesses their mean', async () => {
      const rare = data.fold.map((fold) => (fold ? 0.7 : normal()))
      const others = data.y.filter((_, row) => data.fold[row])
      const mean = others.reduce((a, b) => a + b) / others.length
      const guesses = inFold(await run(name, { rare, y: data.y, fold: data.fold }), 0)
      expectSamePredictions(guesses, Array(guesses.length).fill(mean))
    })

    test('a wide table is fitted, or refused as wide', async () => {
      const result = compare(executorOf(dataOf(32, 60)), specFor([name]))
      if (models[name].needsMoreRowsThanColumns) return expect(result).rejects.toMatchObject({ data: { code: 'wide' } })
      const wide = await result
      expect(named(wide, name).rmse).toBeLessThan(3 * wide.baseline.rmse)
      expect(codesOf(wide)).not.toContain('not-converged')
    })

    test('Cancel stops it, and keeps the models that had finished', async () => {
      const controller = new AbortController()
      const { map, ...executor } = executorOf(data)
      const fit = vi.spyOn(models[name], 'fit')
      onTestFinished(() => fit.mockRestore())
      // As the end of the fitting process would, this cuts off every round after the one in which the model first fits.
      const endProcess = vi.fn((reject) => reject(new Error('cancelled')))
      const analyst = {
        run: (_job, _ref, spec, { signal, onPartial }) =>
          new Promise((resolve, reject) => {
            signal.addEventListener('abort', () => endProcess(reject))
            const cutOff = (task, context, inputs) =>
              fit.mock.calls.length
                ? new Promise(() => setImmediate(() => controller.abort()))
                : map(task, context, inputs)
            compare({ ...executor, map: cutOff, publish: onPartial }, spec).then(resolve, reject)
          }),
      }
      const result = new Comparer(analyst).run({ ref: {}, dataset: {} }, specFor([...new Set(['ridge', name])]), {
        signal: controller.signal,
      })
      if (models[name].cost) expect((await result).models.map(({ skipped }) => skipped)).toEqual([null, 'stopped'])
      else await expect(result).rejects.toThrow('cancelled')
      expect(fit).toHaveBeenCalledBefore(endProcess)
      expect(endProcess).toHaveBeenCalledOnce()
      expect(await run(name, data, {}, { ...executor, map })).toEqual(usual)
    })

    test('its failure leaves the others standing', async () => {
      const others = ['ridge', 'lasso'].filter((other) => other !== name)
      const broken = vi.spyOn(models[name], 'fit').mockImplementation(() => {
        throw new RangeError('out of luck')
      })
      try {
        const result = await compare(executorOf(data), specFor([name, ...others]))
        expect(result.models.map(({ skipped }) => skipped)).toEqual(['failed', ...others.map(() => null)])
        expect(result.notices).toMatchObject([{ code: 'failed', values: { model: name } }])
        await expect(run(name, data)).rejects.toThrow('out of luck')
      } finally {
        broken.mockRestore()
      }
    })
  })

  // OLS is not among them, since logistic regression stands in for it.
  const unfit = timeless.filter((name) => !names.includes(name) && name !== 'ols')
  test.each(unfit)('%s says that it cannot take this target', async (name) => {
    const result = await compare(executorOf(data), specFor([name, 'ridge']))
    expect(result.models.map(({ skipped }) => skipped)).toEqual(['target', null])
    await expect(run(name, data)).rejects.toMatchObject({ data: { code: 'bad-target' } })
  })
})
