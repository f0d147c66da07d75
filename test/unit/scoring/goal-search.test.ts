import { expect, it } from 'vitest'
import { cheapestSetting } from '@electron/what-if/search'
import { randomness } from '../engine/support'

/** Option k moves a lever by k / `steps`, and costs as much. */
const leverOf = (steps) => ({ costs: Array.from({ length: steps + 1 }, (_, k) => k / steps), isOrdered: true })
const search = (count, steps, goal, score) =>
  cheapestSetting(
    new Array(count).fill(leverOf(steps)),
    goal,
    (settings) => settings.map((setting) => score(setting.map((k) => k / steps))),
    { tries: 5000 },
  )

it.each([1, 2, 3, 4, 5])(
  'on a straight line, costs within 2%% of using the strongest levers first (seed %i)',
  (seed) => {
    const { uniform, times } = randomness(seed)
    const slopes = times(6, () => 1 + 4 * uniform())
    const goal = 0.55 * slopes.reduce((a, b) => a + b)
    let [left, least] = [goal, 0]
    for (const slope of slopes.toSorted((a, b) => b - a)) {
      least += Math.min(1, left / slope)
      left = Math.max(0, left - slope)
    }
    const { cost, score } = search(6, 200, goal, (x) => x.reduce((sum, value, j) => sum + slopes[j] * value, 0))
    expect(score).toBeGreaterThanOrEqual(goal)
    expect(cost / least).toBeLessThan(1.02)
  },
)

it('shares the change out where returns diminish', () => {
  // √a + √b + √c = 1.5 is cheapest at a quarter each.
  const { cost } = search(3, 200, 1.5, (x) => x.reduce((sum, value) => sum + Math.sqrt(value), 0))
  expect(cost).toBeCloseTo(0.75, 1)
})

it('finds a step that only two levers together reach, and leaves the others alone', () => {
  const { setting } = search(4, 100, 1, ([, a, , b]) => Number(a >= 0.63 && b >= 0.81))
  expect(setting).toEqual([0, 63, 0, 81])
})

it('changes nothing if the goal is met, and gives the highest allowed if it cannot be', () => {
  expect(search(3, 100, -1, ([a]) => a).setting).toEqual([0, 0, 0])
  expect(search(3, 100, 9, ([a, b]) => (a > 0.7 ? NaN : a - (b - 0.4) ** 2)).setting).toEqual([70, 40, 0])
})
