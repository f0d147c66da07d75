import { rank } from '@electron/engine/analyses/ranking/rank'
import { compare } from '@electron/engine/analyses/compare'
import { fit } from '@electron/engine/analyses/fit'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { mean, spread } from './reference'
import { completeRowsOf, BY_FOLD_COLUMN, mixedData, randomness, relativeGap, specOf, executorOf } from './support'

const small = {
  x: [1, 2, 2, 4, 5, 7, 7, 9, 6, 12, 3, 8],
  z: [5, 3, 8, 1, 9, 2, 7, 4, 6, 3, 5, 8],
  y: [0, 0, 1, 0, 1, 0, 1, 1, 0, 1, 0, 0],
}

function yesNoData(...shape) {
  const data = mixedData(...shape)
  return { ...data, y: data.y.map((value) => Number(value > 0.8)) }
}

test('logistic regression stands in for OLS, and matches R’s glm', async () => {
  const { model, coefficients, aic, bic } = await fit(executorOf(small), specOf({ models: ['ols'] }))
  const actual = [
    ...coefficients.flatMap(({ estimate, standardError, pValue }) => [estimate, standardError, pValue]),
    aic,
    bic,
  ]
  // prettier-ignore
  const inR = [
    -5.26126460039739, 3.116988261629606, 0.0914242602471244,
    0.384916519708275, 0.256669611779545, 0.1337031333909648,
    0.500448748141985, 0.355756236731224, 0.1595109874522171,
    17.5160502034262, 18.9707701527902,
  ]
  expect(model).toBe('logistic')
  actual.forEach((value, i) => expect(relativeGap(value, inR[i])).toBeLessThan(1e-6))
})

test.each([
  [['no', 'Yes'], null, 'Yes'],
  [['oui', 'non'], null, 'oui'],
  [['stayed', 'left'], null, 'left'],
  [['stayed', 'left'], 'STAYED', 'stayed'],
  [[1, 2], '2', '2'],
])('among %j, with %j asked for, %s means yes', async (labels, positive, expected) => {
  const executor = executorOf({ ...small, y: small.y.map((value) => labels[value]) })
  const { response, features } = await rank(executor, {
    target: 'y',
    positive,
    features: ['x'],
    exclude: [],
    spearman: false,
  })
  expect(response).toMatchObject({ kind: 'yes-no', positive: expected })
  expect(Math.sign(features[0].pearson)).toBe(expected === String(labels[1]) ? 1 : -1)
})

test('a separation is named, and has no estimate', async () => {
  const separated = { ...small, y: small.x.map((value) => Number(value > 5)) }
  const whole = await fit(executorOf(separated), specOf({ models: ['logistic'] }))
  expect(whole.coefficients.map(({ estimate }) => estimate)).toEqual([null, null, null])
  expect(whole.notices[0]).toMatchObject({ code: 'separation', columns: ['x'] })
  const [logistic, ridge] = (await compare(executorOf(separated), specOf())).models
  expect([logistic.skipped, ridge.skipped]).toEqual(['separation', null])

  const data = yesNoData(1, 200)
  const rare = data.y.map((value, i) => (value === 0 && i < 12 ? 'rare' : 'usual'))
  const partial = await fit(executorOf(completeRowsOf({ ...data, rare })), specOf({ models: ['logistic'] }))
  expect(partial.notices).toEqual([{ code: 'separation', kind: 'partial', columns: ['rare'] }])
  expect(
    partial.coefficients.filter(({ name, estimate }) => estimate === null && name !== '(Intercept)'),
  ).toMatchObject([{ name: 'rare=rare' }])
})

test('penalised logistic fits meet the optimality conditions', async () => {
  const scenario = fc.record({
    seed: fc.nat(),
    rows: fc.constantFrom(30, 150),
    columns: fc.constantFrom(3, 25, 200),
    novelty: fc.constantFrom(1, 0.05),
    lambda: fc.constantFrom(0.1, 0.01, 1e-4),
    alpha: fc.constantFrom(0, 0.3, 1),
  })
  await fc.assert(
    fc.asyncProperty(scenario, async ({ seed, rows, columns, novelty, lambda, alpha }) => {
      const { normal, times } = randomness(seed)
      const x = [times(rows, normal)]
      while (x.length < columns) x.push(x.at(-1).map((value) => value + novelty * normal()))
      const y = times(rows, (i) => Number(x[0][i] + normal() > 0.5))
      const data = { ...Object.fromEntries(x.map((column, j) => [`x${j}`, column])), y }
      const result = await fit(
        executorOf(data),
        specOf({ models: ['elastic-net'], grid: { lambda: [lambda], alpha: [alpha] } }),
      )
      expect(result.notices).toEqual([])

      const [intercept, ...estimates] = result.coefficients.map(({ estimate }) => estimate)
      const residuals = y.map(
        (value, i) =>
          value - 1 / (1 + Math.exp(-x.reduce((total, column, j) => total + estimates[j] * column[i], intercept))),
      )
      expect(mean(residuals)).toBeCloseTo(0, 6)
      x.forEach((column, j) => {
        const sd = spread(column)
        const pull =
          mean(column.map((value, i) => value * residuals[i])) / sd - lambda * (1 - alpha) * estimates[j] * sd
        const miss = estimates[j]
          ? Math.abs(pull - lambda * alpha * Math.sign(estimates[j]))
          : Math.abs(pull) - lambda * alpha
        expect(miss).toBeLessThan(1e-6)
      })
    }),
    { numRuns: 80 },
  )
})

test('log loss, AUC and the bands follow from the out-of-fold probabilities', async () => {
  const { models, sample, recommended } = await compare(executorOf(yesNoData(2, 300)), specOf())
  expect(recommended).not.toBeNull()
  for (const { predicted, logLoss, auc, bands } of models) {
    const [yeses, noes] = [1, 0].map((outcome) => predicted.filter((_, i) => sample.actual[i] === outcome))
    expect(logLoss).toBeCloseTo(-mean([...yeses, ...noes.map((p) => 1 - p)].map(Math.log)), 10)
    expect(auc).toBeCloseTo(mean(yeses.flatMap((yes) => noes.map((no) => (Math.sign(yes - no) + 1) / 2))), 12)
    const caught = bands.filter(({ from }) => from >= 0.5).reduce((total, { positives }) => total + positives, 0)
    expect(caught).toBe(yeses.filter((p) => p >= 0.5).length)
  }
})

test.each([
  [120, 5],
  [50, 70],
])('flipping a held-out fold’s outcomes leaves its probabilities alone, on %i × %i', async (...shape) => {
  const data = yesNoData(3, ...shape)
  const inFold = async (y) => {
    const result = await compare(
      executorOf({ ...data, y }),
      specOf({ models: ['ridge', 'lasso'], validation: BY_FOLD_COLUMN }),
    )
    expect(result.notices.map(({ code }) => code)).not.toContain('not-converged')
    return result.models.map(({ predicted }) => predicted.filter((_, i) => data.fold[i] === 0))
  }
  expect(await inFold(data.y.map((value, i) => (data.fold[i] ? value : 1 - value)))).toEqual(await inFold(data.y))
})

test('a path passes through the coefficients that are reported', async () => {
  const [model] = (await compare(executorOf(yesNoData(3, 200)), specOf({ models: ['lasso'] }))).models
  const chosen = model.path.lambdas.indexOf(model.params.lambda)
  expect(model.path.intercepts[chosen]).toBeCloseTo(model.intercept, 10)
  for (const { term, estimates } of model.path.lines) expect(estimates[chosen]).toBeCloseTo(model.estimates[term], 10)
})

test('on a large table, logistic regression is shown before the penalised models, with the same scores', async () => {
  const data = yesNoData(5, 3000, 15)
  const specFor = (...models) => specOf({ models, grid: { lambda: [0.01] }, validation: { folds: 3 } })
  const shown = []
  const whole = await compare(
    { ...executorOf(data), publish: (partial) => shown.push(partial) },
    specFor('lasso', 'ols'),
  )
  expect(shown.map(({ models }) => models.map(({ skipped }) => skipped))).toEqual([['pending', null]])
  expect(shown[0].models[1].logLoss).toBe(whole.models[1].logLoss)
})
