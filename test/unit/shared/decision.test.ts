import fc from 'fast-check'
import { expect, test } from 'vitest'
import { generatorFor } from '@electron/engine/compute/random'
import { rankingScores } from '@electron/engine/families/ranking-scores'
import { decisionOf, gainsOf, reachedAt, useOfStakes } from '@shared/decision'
import { describeDecision } from '@shared/decision-words'

const bandsOf = (cases) =>
  rankingScores(
    Float64Array.from(cases, ({ chance }) => chance),
    {
      target: Float64Array.from(cases, ({ yes }) => Number(yes)),
      weights: Float64Array.from(cases, ({ weight = 1 }) => weight),
    },
  ).bands
const worthByCounting = (cases, { gain, cost }, threshold = cost / gain) =>
  cases.reduce((sum, { chance, yes, weight = 1 }) => sum + (chance >= threshold ? weight * (gain * yes - cost) : 0), 0)
const fewCases = fc.array(
  fc.record({
    chance: fc.integer({ min: 1, max: 996 }).map((n) => n / 997),
    yes: fc.boolean(),
    weight: fc.integer({ min: 1, max: 4 }),
  }),
  { minLength: 2, maxLength: 45 },
)
const anyStakes = fc.integer({ min: 0, max: 119 }).map((cost) => ({ gain: 120, cost }))

test('the worth is what counting weighted rows from cost / gain gives', () => {
  fc.assert(
    fc.property(fewCases, anyStakes, (cases, stakes) => {
      const { threshold, payoff } = decisionOf(bandsOf(cases), useOfStakes(stakes))
      expect(threshold).toBe(stakes.cost / 120)
      expect(payoff.worth).toBe(worthByCounting(cases, stakes))
      expect(payoff.worthOfAll).toBe(worthByCounting(cases, stakes, 0))
    }),
  )
})

test('no cut that is picked afterwards is said to be worth more than the one fixed beforehand', () => {
  fc.assert(
    fc.property(fewCases, anyStakes, (cases, stakes) => {
      const bands = bandsOf(cases)
      for (const { from: threshold } of bands.slice(1))
        expect(decisionOf(bands, { stakes, threshold }).payoff.worth).toBe(
          Math.min(worthByCounting(cases, stakes), worthByCounting(cases, stakes, threshold)),
        )
    }),
  )
})

test('a rare outcome among many rows is cut where counting would cut it', () => {
  const generator = generatorFor(3)
  const uniform = () => (generator.next() >>> 0) / 2 ** 32
  const cases = Array.from({ length: 200_000 }, () => 1e-5 / (uniform() + 1e-3)).map((chance) => ({
    chance,
    yes: uniform() < chance,
  }))
  const { rows } = decisionOf(bandsOf(cases), useOfStakes({ gain: 1000, cost: 3 }))
  expect(rows / cases.filter(({ chance }) => chance >= 0.003).length).toBeCloseTo(1, 0.7)
})

test('gains count the likeliest rows first, and take tied rows evenly', () => {
  const ranked = [1, 1, 0, 1, 0, 0, 0, 1, 0, 0].map((yes, rank) => ({ chance: 0.9 - rank / 20, yes }))
  const gains = gainsOf(decisionOf(bandsOf(ranked), undefined))
  expect(gains.map(({ reached }) => 4 * reached)).toEqual([1, 2, 2, 3, 3, 3, 3, 4, 4, 4])
  const tied = decisionOf(bandsOf(ranked.map(({ yes }) => ({ chance: 0.4, yes }))), undefined)
  expect(reachedAt(tied, 0.3)).toBeCloseTo(0.3, 12)
})

test('the headline tells a cut that pays from one that does not, and from a model that knows nothing', () => {
  const bands = bandsOf([1, 1, 0, 1, 0, 0, 0, 1, 0, 0].map((yes, rank) => ({ chance: 0.475 - rank / 20, yes })))
  const about = { target: 'Left', response: { kind: 'yes-no', positive: 'yes' }, recommended: 'ridge' }
  const said = (use, recommended = 'ridge') => describeDecision(decisionOf(bands, use), { ...about, recommended })
  const paying = said(useOfStakes({ gain: 100, cost: 30 }))
  expect(paying.headline).toBe('Act on the likeliest 40% to reach 75% of the rows where Left is yes')
  expect(paying.sentences.join(' ')).toMatch(/worth 180 net\. Acting on all brings 100\./)
  expect(said(useOfStakes({ gain: 100, cost: 90 })).headline).toMatch(/does not pay/)
  expect(said(undefined).headline).toBe('The likeliest 20% hold 50% of the rows where Left is yes')
  expect(said(undefined, null).headline).toMatch(/^No model/)
})
