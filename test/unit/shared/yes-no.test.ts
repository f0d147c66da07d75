import fc from 'fast-check'
import { expect, test } from 'vitest'
import { rankingScores } from '@electron/engine/families/ranking-scores'
import { calibrationOf, confusionAt, rocOf } from '@shared/yes-no'

const rows = fc.array(
  fc.tuple(
    fc.integer({ min: 1, max: 996 }).map((n) => n / 997),
    fc.boolean(),
  ),
  { minLength: 2, maxLength: 150 },
)
const scoresOf = (cases) =>
  rankingScores(
    Float64Array.from(cases, ([p]) => p),
    { target: Float64Array.from(cases, ([, yes]) => Number(yes)), weights: null },
  )

test('the confusion table is what counting the rows gives, at every whole percent', () => {
  fc.assert(
    fc.property(rows, fc.integer({ min: 0, max: 100 }), (cases, percent) => {
      const count = (said, was) => cases.filter(([p, yes]) => p >= percent / 100 === said && yes === was).length
      expect(confusionAt(scoresOf(cases).bands, percent / 100)).toEqual({
        found: count(true, true),
        missed: count(false, true),
        falseAlarms: count(true, false),
        cleared: count(false, false),
      })
    }),
  )
})

test('the area under the drawn curve is the AUC', () => {
  fc.assert(
    fc.property(rows, (cases) => {
      const { auc, bands } = scoresOf(cases)
      fc.pre(auc !== null)
      const points = rocOf(bands)
      const strips = points
        .slice(1)
        .map((to, at) => ((to.falseAlarms - points[at].falseAlarms) * (to.found + points[at].found)) / 2)
      expect(strips.reduce((a, b) => a + b)).toBeCloseTo(auc, 10)
    }),
  )
})

test('a calibration group’s range is where the score test would not reject', () => {
  const [{ rows, observed, low, high }] = calibrationOf([{ from: 0.3, rows: 40, positives: 9, meanProbability: 0.3 }])
  const z = (share) => (observed - share) / Math.sqrt((share * (1 - share)) / rows)
  expect([observed, z(low), z(high)]).toEqual([9 / 40, expect.closeTo(1.96, 10), expect.closeTo(-1.96, 10)])
})
