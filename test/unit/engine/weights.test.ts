import { compare } from '@electron/engine/analyses/compare'
import { fit } from '@electron/engine/analyses/fit'
import { describe, expect, test } from 'vitest'
import { featuresIn, levelledData, RESPONSES } from './likelihoods'
import { BY_FOLD_COLUMN, executorOf, randomness, relativeGap, specOf } from './support'

const mapColumns = (data, change) =>
  Object.fromEntries(Object.entries(data).map(([name, cells]) => [name, change(cells)]))
const repeated = (data) => mapColumns(data, (cells) => cells.flatMap((cell, i) => Array(data.w[i]).fill(cell)))

function withNoise(data, columns) {
  const { normal, times } = randomness(9)
  return { ...data, ...Object.fromEntries(times(columns, (j) => [`x${j}`, data.y.map(normal)])) }
}

describe.each(Object.keys(RESPONSES))('%s', (kind) => {
  test.each([
    ['tall', 200, 0, ['ols', 'ridge', 'lasso']],
    ['wide', 30, 120, ['ridge', 'lasso']],
  ])('on a %s table, a weight scores as that many copies of the row would', async (_shape, rows, noise, models) => {
    const data = withNoise(levelledData(1, rows, [3], kind), noise)
    // One level is the commonest, whether rows or weights are counted.
    data.c0 = data.c0.map((level, i) => (i % 2 ? level : 'usual'))
    const spec = specOf({
      ...RESPONSES[kind].spec,
      models,
      grid: { lambda: [0.3, 0.1, 0.03] },
      features: featuresIn(data),
      validation: BY_FOLD_COLUMN,
    })
    const [weighted, copied] = [
      await compare(executorOf(data), { ...spec, weights: 'w' }),
      await compare(executorOf(repeated(data)), spec),
    ]
    const figuresOf = ({ baseline, models: all }) =>
      [baseline, ...all]
        .flatMap((own) => [own.rmse, own.rmseSe, own.mae, own.r2, own.logLoss, own.auc, own.deviance, own.intercept])
        .map((value) => value ?? 1)
    const expected = figuresOf(copied)
    figuresOf(weighted).forEach((value, i) => expect(value).toBeCloseTo(expected[i], 5))
  })
})

const small = {
  x: [1, 2, 2, 4, 5, 7, 7, 9, 6, 12, 3, 8],
  w: [1, 4, 2, 0.5, 3, 0, 1, 2, 6, 1, 2, 3],
  y: [0, 2, 1, 4, 2, 9, 3, 11, 4, 16, 0, 9],
}

test.each([
  [
    'lm',
    {},
    [
      -2.5031623331, 1.22648616682, 0.0716582238721, 1.30699728943, 0.207721697994, 0.000142320616893, 0.814776753068,
      2.90300808941, 51.694141687,
    ],
  ],
  [
    'quasipoisson',
    { countTarget: true },
    [-0.315168374369, 0.314519883923, 0.342492507141, 0.279540529264, 0.0389295495789, 5.19064184335e-5],
  ],
])('weighted tests match R’s %s, where a row of weight 0 takes no part', async (_name, choice, inR) => {
  const result = await fit(executorOf(small), specOf({ ...choice, models: ['ols'], weights: 'w' }))
  const actual = result.coefficients.flatMap(({ estimate, standardError, pValue }) => [estimate, standardError, pValue])
  if (!choice.countTarget) actual.push(result.r2, result.residualSd, result.aic)
  expect(actual).toHaveLength(inR.length)
  actual.forEach((value, i) => expect(relativeGap(value, inR[i])).toBeLessThan(1e-6))
  expect(result.notices).toMatchObject([{ code: 'rows-set-aside', kind: 'noWeight', values: { rows: 1 } }])
})

test('the unit of the weights, or of a count, changes no choice', async () => {
  const data = levelledData(2, 300, [4], 'count')
  const run = async (own) =>
    (await compare(executorOf(own), specOf({ countTarget: true, weights: 'w', validation: BY_FOLD_COLUMN }))).models
  const [plain, scaled] = [
    await run(data),
    await run({ ...data, w: data.w.map((w) => w * 1e9), y: data.y.map((y) => y * 1e6) }),
  ]
  scaled.forEach(({ deviance }, m) => expect(relativeGap(deviance, 1e6 * plain[m].deviance)).toBeLessThan(1e-6))
})

test.each([
  ['a blank', { w: small.w.with(3, null) }, { weights: 'w' }, 'fault.weights.value'],
  ['a negative weight', { w: small.w.with(3, -1) }, { weights: 'w' }, 'fault.weights.value'],
  ['words as weights', { w: small.w.map(String) }, { weights: 'w' }, 'fault.weights.type'],
  ['the target as weights', {}, { weights: 'y' }, 'fault.weights.target'],
  ['weights of 0 alone', { w: small.w.map(() => 0) }, { weights: 'w' }, 'fault.target.blank'],
  ['a negative count', { y: small.y.with(0, -1) }, { countTarget: true }, 'fault.target.count'],
])('%s is refused', (_name, change, choice, key) =>
  expect(fit(executorOf({ ...small, ...change }), specOf({ ...choice, models: ['ols'] }))).rejects.toMatchObject({
    data: { key },
  }),
)
