import { studentQuantile } from '@electron/engine/compute/distributions'
import { compare } from '@electron/engine/analyses/compare'
import { fit } from '@electron/engine/analyses/fit'
import fc from 'fast-check'
import { inverse, Matrix } from 'ml-matrix'
import { expect, test } from 'vitest'
import { expand, mean, spread } from './reference'
import { completeRowsOf, mixedData, randomness, relativeGap, SMALL_TABLE, specOf, executorOf } from './support'

function filled(column) {
  const fill = mean(column.filter((value) => value !== null))
  return column.map((value) => value ?? fill)
}

test.each([
  ['by QR', 80, 5],
  ['by Cholesky', 30_000, 60],
])('OLS %s matches the textbook’s formulas', async (_, rows, numbers) => {
  // With blanks in twenty columns, few rows would be complete.
  const given = Object.fromEntries(
    Object.entries(mixedData(1, rows, numbers)).map(([name, cells], j) => [
      name,
      j > 1 && j < numbers ? filled(cells) : cells,
    ]),
  )
  const data = completeRowsOf(given)
  const features = Object.keys(data).slice(0, numbers + 1)
  const result = await fit(executorOf(given, { chunkRows: 4000 }), specOf({ models: ['ols'], features }))

  const columns = expand(data, features)
  const transposed = new Matrix([data.y.map(() => 1), ...Object.values(columns)])
  const x = transposed.transpose()
  const unscaled = inverse(transposed.mmul(x))
  const b = unscaled.mmul(transposed.mmul(Matrix.columnVector(data.y)))
  const rss = x.mmul(b).sub(Matrix.columnVector(data.y)).norm() ** 2
  const variance = rss / (x.rows - x.columns)
  expect(result.coefficients.map(({ name }) => name)).toEqual(['(Intercept)', ...Object.keys(columns)])
  result.coefficients.forEach(({ estimate, standardError }, j) => {
    expect(Math.abs(estimate - b.get(j, 0))).toBeLessThan(1e-6 * standardError)
    expect(relativeGap(standardError, Math.sqrt(variance * unscaled.get(j, j)))).toBeLessThan(1e-8)
  })
  expect(relativeGap(result.residualSd, Math.sqrt(variance))).toBeLessThan(1e-10)
})

test('OLS recovers an exact polynomial of degree 8', async () => {
  const x = Array.from({ length: 40 }, (_, i) => i / 8)
  const powers = Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8].map((power) => [`x${power}`, x.map((v) => v ** power)]))
  const y = x.map((_, i) => Object.values(powers).reduce((total, column) => total + column[i], 1))
  const { coefficients, notices } = await fit(executorOf({ ...powers, y }), specOf({ models: ['ols'] }))
  for (const { estimate } of coefficients) expect(estimate).toBeCloseTo(1, 6)
  // Every power rises with the sum, so all stay; none is taken for a dependence.
  expect(notices.map(({ code, kind }) => `${code} ${kind}`)).toEqual(['leak in', 'leak in'])
})

test('no test is shown after shrinkage or selection', async () => {
  for (const spec of [{ models: ['lasso'] }, { models: ['ols'], top: 2 }]) {
    const { coefficients } = await fit(executorOf(mixedData(2)), specOf(spec))
    expect(coefficients.filter(({ pValue, standardError }) => pValue !== null || standardError !== null)).toEqual([])
  }
})

test('penalised fits meet the optimality conditions, on twins and near-twins too', async () => {
  const scenario = fc.record({
    seed: fc.nat(),
    rows: fc.constantFrom(20, 90),
    columns: fc.constantFrom(3, 40, 150),
    novelty: fc.constantFrom(1, 0.05, 1e-4),
    lambda: fc.constantFrom(0.5, 0.02, 1e-4, 1e-7),
    alpha: fc.constantFrom(0, 0.02, 0.5, 1),
  })
  await fc.assert(
    fc.asyncProperty(scenario, async ({ seed, rows, columns, novelty, lambda, alpha }) => {
      const { normal, times } = randomness(seed)
      const x = [times(rows, normal)]
      while (x.length < columns) x.push(x.at(-1).map((value) => value + novelty * normal()))
      x.push(x[1].map((value) => -2 * value))
      const y = times(rows, (i) => x[0][i] + (x[2][i] - x[1][i]) / novelty + 0.3 * normal())
      const data = { ...Object.fromEntries(x.map((column, j) => [`x${j}`, column])), y }
      const result = await fit(
        executorOf(data),
        specOf({ models: ['elastic-net'], grid: { lambda: [lambda], alpha: [alpha] } }),
      )
      expect(result.notices).toEqual([])

      const [intercept, ...estimates] = result.coefficients.map(({ estimate }) => estimate)
      const residuals = y.map((value, i) =>
        x.reduce((rest, column, j) => rest - estimates[j] * column[i], value - intercept),
      )
      expect(mean(residuals)).toBeCloseTo(0, 8)
      x.forEach((column, j) => {
        const sd = spread(column)
        const pull =
          mean(column.map((value, i) => value * residuals[i])) / sd -
          (lambda * (1 - alpha) * estimates[j] * sd) / spread(y)
        const miss = estimates[j]
          ? Math.abs(pull - lambda * alpha * Math.sign(estimates[j]))
          : Math.abs(pull) - lambda * alpha
        expect(miss).toBeLessThan(1e-6)
      })
    }),
    { numRuns: 150 },
  )
})

test('OLS’s tests and criteria match R’s lm', async () => {
  const result = await fit(
    executorOf({ ...SMALL_TABLE, x: filled(SMALL_TABLE.x) }),
    specOf({ models: ['ols'], features: ['x', 'z'] }),
  )
  const actual = [
    ...result.coefficients.map(({ pValue }) => pValue),
    result.adjustedR2,
    result.fStatistic,
    result.aic,
    result.bic,
  ]
  const inR = [
    0.7058601606818, 2.00735191264947e-5, 0.13062757768938, 0.917560511091132, 51.0854912440625, 32.148661878281,
    33.3590022502571,
  ]
  actual.forEach((value, i) => expect(relativeGap(value, inR[i])).toBeLessThan(1e-11))
})

test.each([
  [1, 12.7062047361747],
  [7, 2.36462425159278],
  [1e6, 1.95996635681411],
])('Student’s 97.5th percentile on %i degrees of freedom is R’s qt', (freedom, expected) => {
  expect(studentQuantile(0.975, freedom)).toBeCloseTo(expected, 8)
})

test('at the end of the Lasso’s path, AIC and BIC are those of OLS', async () => {
  const [ols, { path }] = (
    await compare(
      executorOf(completeRowsOf(mixedData(3))),
      specOf({ models: ['ols', 'lasso'], grid: { lambda: [1, 1e-9] } }),
    )
  ).models
  expect(path.criteria.aic[1]).toBeCloseTo(ols.tests.aic, 6)
  expect(path.criteria.bic[1]).toBeCloseTo(ols.tests.bic, 6)
})

test('a fit names a copy of the target', async () => {
  const data = mixedData(1)
  const { notices } = await fit(
    executorOf({ ...data, cents: data.y.map((y) => Math.round(100 * y)) }),
    specOf({ models: ['ols'] }),
  )
  expect(notices).toMatchObject([{ code: 'leak', kind: 'out', columns: ['cents'] }, { code: 'complete-rows' }])
})
