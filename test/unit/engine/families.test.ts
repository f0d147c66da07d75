import { copyOf, floats } from '@electron/engine/compute/workspace'
import { families } from '@electron/engine/families'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { forAll, size } from './matrices'
import { randomness } from './support'

/** From the textbook: a draw of the response; and its mean, variance and half deviance at η. */
const gaussian = { draw: ({ normal }) => normal(), at: (eta, y) => [eta, 1, (y - eta) ** 2 / 2] }
const DEFINITIONS = {
  amount: gaussian,
  log: gaussian,
  'yes-no': {
    draw: ({ uniform }) => Number(uniform() < 0.5),
    at: (eta, y) => [1 / (1 + Math.exp(-eta)), 1 / (2 + 2 * Math.cosh(eta)), Math.log1p(Math.exp(y ? -eta : eta))],
  },
  count: {
    draw: ({ uniform }) => Math.floor(6 * uniform()),
    at: (eta, y) => [Math.exp(eta), Math.exp(eta), (y && y * (Math.log(y) - eta)) - y + Math.exp(eta)],
  },
}

describe.each(Object.entries(families))('%s', (kind, family) => {
  const { draw, at } = DEFINITIONS[kind]

  test('one pass gives the residuals, curvatures and loss, however long, sure or weighted', () =>
    forAll([size(3000), fc.constantFrom(0.01, 3, 60), fc.boolean()], (length, spread, isWeighted, seed) => {
      const random = randomness(seed)
      const scores = random.times(length, () => spread * random.normal())
      const target = random.times(length, () => draw(random))
      const weights = random.times(length, () => (isWeighted ? 3 * random.uniform() : 1))
      const out = { residuals: floats(length), curvatures: floats(length) }
      const rows = { target: copyOf(target), weights: isWeighted ? copyOf(weights) : null }
      let loss = family.derivatives(out, rows, copyOf(scores), 0.5)
      let [expected, worst] = [0, 0]
      scores.forEach((score, i) => {
        const [mean, variance, own] = at(score + 0.5, target[i])
        expected += weights[i] * own
        loss += weights[i] * (family.lossOffset?.(target[i]) ?? 0)
        const gaps = [out.residuals[i] - weights[i] * (target[i] - mean), out.curvatures[i] - weights[i] * variance]
        worst = Math.max(worst, ...gaps.map((gap) => Math.abs(gap) / (1 + Math.abs(mean))))
      })
      expect(worst).toBeLessThan(1e-13)
      expect(Math.abs(loss - expected) / (length + expected)).toBeLessThan(1e-12)
    }))

  test('its link undoes its inverse, and its loss is half the deviance', () => {
    const random = randomness(1)
    for (const eta of [-4, -0.3, 0, 2.5]) {
      const y = draw(random)
      expect(family.link(family.inverse(eta))).toBeCloseTo(eta, 12)
      expect(family.loss(eta, y)).toBeCloseTo(at(eta, y)[2], 12)
    }
  })
})
