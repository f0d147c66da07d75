import { beforeAll, describe, expect, test } from 'vitest'
import { modelNameSchema } from '@shared/comparison'
import { randomness } from '../engine/support'
import { expectClose, KINDS, predicting, shops, STEPS } from './shops'

const { predict, preparedProject, project, save, setSteps, succeed } = predicting()
const known = (rows) => rows.map((row) => ({ ...row, Rent: row.Rent === -999 ? null : row.Rent }))
const [training, fresh] = [known(shops(1, 200)), known(shops(2, 300))]
const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length
const codesOf = ({ notices }) => notices.map(({ code }) => code)

describe.each([
  ['an amount', [], modelNameSchema.options.filter((model) => !['logistic', 'poisson', 'time-series'].includes(model))],
  ['its logarithm', ['--log-target'], ['lasso', 'knn', 'cart']],
])('a model of %s', (_, log, models) => {
  let name, scores
  beforeAll(() => {
    name = `all ${log}.lariat`
    const options = ['--target', 'Sales', '--exclude', 'Thrives', '--folds', '4', '--models', models.join(), ...log]
    scores = succeed('compare', save(training), ...options, '--save', name).models
  }, 120_000)

  test.each(models)('%s does on new rows about as cross-validation said', (model) => {
    const { predictions, test } = predict(name, fresh, '--model', model)
    const errors = predictions.map(({ value }, at) => fresh[at].Sales - value)
    const inside = predictions.map(({ low, high }, at) => Number(low <= fresh[at].Sales && fresh[at].Sales <= high))
    const rmse = Math.sqrt(meanOf(errors.map((error) => error ** 2)))
    expectClose(
      [test.rows, test.rmse, test.mae, test.covered],
      [300, rmse, meanOf(errors.map(Math.abs)), meanOf(inside)],
    )
    expect(rmse / scores.find(({ name }) => name === model).rmse).toSatisfy((ratio) => ratio > 0.65 && ratio < 1.3)
    expect(test.covered).toBeGreaterThan(0.8)
  })
})

test.each(Object.entries(KINDS))('%s: a prediction follows from the printed coefficients', (kind, options) => {
  const name = `${kind}.lariat`
  const [{ coefficients, smearing }] = succeed('compare', save(training), ...options, '--save', name).models
  const rented = training.filter(({ Rent }) => Rent !== null)
  const weightOf = (row) => (options.includes('--weights') ? row.Noise : 1)
  const usualRent = meanOf(rented.map((row) => row.Rent * weightOf(row))) / meanOf(rented.map(weightOf))
  const toTarget = {
    amount: Number,
    logarithm: (sum) => smearing * Math.exp(sum),
    count: Math.exp,
    'yes-no': (sum) => 1 / (1 + Math.exp(-sum)),
  }[kind]
  const expected = fresh.map((row) => {
    const levels = Object.entries(row).map(([column, cell]) => [`${column}=${cell ?? '(missing)'}`, 1])
    const terms = { '(Intercept)': 1, ...row, Rent: row.Rent ?? usualRent, ...Object.fromEntries(levels) }
    return toTarget(coefficients.reduce((sum, { name, estimate }) => sum + estimate * (terms[name] ?? 0), 0))
  })
  const { predictions } = predict(name, fresh)
  expectClose(
    predictions.map(({ value }) => value),
    expected,
  )
  expect(predictions[0].low === null).toBe(kind === 'yes-no')
})

test('preparation is replayed, and only the columns that are used are needed', async () => {
  const options = (features) => ['--target', 'Sales', '--features', features, '--models', 'ols']
  const stepped = await preparedProject(shops(1, 200), options('Rent,log of Floor area'), STEPS)
  const byHand = (rows) => rows.map(({ Sales, Rent, ...row }) => ({ Sales, Rent, Log: Math.log(row['Floor area']) }))
  const raw = shops(2, 300).map((row) => ({ Rent: row.Rent, 'Floor area': row['Floor area'] }))
  expectClose(
    predict(stepped, raw).predictions.map(({ value }) => value),
    predict(project(byHand(training), options('Rent,Log')), byHand(fresh)).predictions.map(({ value }) => value),
  )
  const lasso = project(training, [
    '--target',
    'Sales',
    '--exclude',
    'Thrives',
    '--models',
    'lasso',
    '--param',
    'lambda=35',
  ])
  expect(predict(lasso, 'Floor area\n1500\n').predictions).toHaveLength(1)
})

describe('a true test never counts a training row', () => {
  test.each(['amount', 'yes-no'])('%s', (kind) => {
    const name = project(training, KINDS[kind])
    for (const own of [training.toReversed(), training.slice(20, 50), [training[3]]]) {
      const result = predict(name, own)
      expect([result.test, codesOf(result)]).toEqual([null, ['own-rows']])
    }
    const [alone, mixed] = [fresh, [...training.slice(0, 80), ...fresh]].map((rows) => predict(name, rows))
    expect(mixed.test).toEqual(alone.test)
    expect(codesOf(alone)).not.toContain('own-rows')
    expect(mixed.notices.find(({ code }) => code === 'own-rows').message).toMatch(/^80 rows are left out/)
  })

  test('rows that a step left out are a test', async () => {
    const name = await preparedProject(training, KINDS.amount, [
      { kind: 'drop-where', formula: 'Noise > 800', of: ['Noise'] },
    ])
    expect(predict(name, training).test.rows).toBe(training.filter(({ Noise }) => Noise > 800).length)
  })

  test('nor once the steps have changed', async () => {
    const name = project(training, KINDS.amount)
    await setSteps(name, [{ kind: 'drop-where', formula: 'Noise > 800', of: ['Noise'] }])
    const result = predict(name, [...training.slice(0, 80), ...fresh])
    expect([result.rows, result.test]).toEqual([380, null])
    expect(result.notices.find(({ code }) => code === 'own-rows').message).toMatch(/steps have changed/)
  })

  test('new rows that equal training rows by chance still count', () => {
    const { uniform, times } = randomness(5)
    const coarse = (count) =>
      times(count, () => Math.floor(12 * uniform() ** 3)).map((calls) => ({
        calls,
        left: Number(12 * uniform() < calls + 2),
      }))
    const result = predict(project(coarse(150), ['--target', 'left', '--models', 'logistic']), coarse(200))
    expect([result.test.rows, codesOf(result).includes('own-rows')]).toEqual([200, false])
  })
})
