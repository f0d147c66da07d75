import { readFileSync } from 'node:fs'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { RESPONSES } from '../engine/likelihoods'
import { randomness } from '../engine/support'
import { expectClose, predicting } from './shops'

vi.setConfig({ testTimeout: 60_000 })
const { pathOf, predict, project, run, save, succeed } = predicting()
const total = (values) => values.reduce((sum, value) => sum + value, 0)

function reportText(name) {
  succeed('report', name, '--out', 'report.html', '--force')
  return readFileSync(pathOf('report.html'), 'utf8').replace(/<[^>]*>/g, ' ')
}

describe('a count', () => {
  function claims(seed, count) {
    const random = randomness(seed)
    return random.times(count, () => {
      const Age = random.normal()
      // Its mean is exp(0.7 × Age − 0.3).
      return { Age, Claims: RESPONSES.count.draw(1.4 * Age - 2.6, random) }
    })
  }
  const options = ['--target', 'Claims', '--count-target', '--models', 'ols']
  let name
  beforeAll(() => void (name = project(claims(1, 3000), options)))

  test('is Poisson regression to a reader, and ols to a program', () => {
    const file = save(claims(1, 300))
    expect(run('compare', file, ...options).stdout).toMatch(
      /^Age drives Claims; Poisson regression predicts[^]*Model +Deviance +± SE +RMSE/,
    )
    expect(succeed('compare', file, ...options)).toMatchObject({ recommended: 'ols', models: [{ name: 'ols' }] })
    expect(predict(name, claims(2, 5), '--model', 'ols').model).toBe('ols')
    const text = reportText(name)
    expect(text).not.toMatch(/OLS|times as large/)
    expect(text).toMatch(/Rises by (9\d|1[01]0)% each time Age grows by 1\./)
  })

  test('has ranges that stay above 0, and hold for low and high predictions alike', () => {
    const fresh = claims(2, 6000)
    const { predictions, test } = predict(name, fresh)
    expect(Math.min(...predictions.map(({ low }) => low))).toBe(0)
    const rows = predictions.map((own, at) => ({ ...own, y: fresh[at].Claims })).sort((a, b) => a.value - b.value)
    for (let from = 0; from < 6000; from += 1000) {
      const inside = rows.slice(from, from + 1000).filter(({ low, high, y }) => low <= y && y <= high)
      expect(inside.length).toBeGreaterThan(860)
    }
    const deviances = rows.map(({ value, y }) => 2 * ((y ? y * Math.log(y / value) : 0) - y + value))
    expectClose([test.deviance], [total(deviances) / 6000])
  })
})

describe('weights', () => {
  /** One row in ten weighs 50 times as much, and is five times as noisy. */
  function survey(seed, count) {
    const { normal, uniform, times } = randomness(seed)
    return times(count, () => {
      const [x, People] = [normal(), uniform() < 0.1 ? 50 : 1]
      return { x, People, y: 9 * x + (People > 1 ? 5 : 1) * normal() }
    })
  }
  const fresh = survey(2, 8000)
  let name
  beforeAll(() => void (name = project(survey(1, 3000), ['--target', 'y', '--weights', 'People', '--models', 'ols'])))

  test('a range holds its share of the weight, and the true test is weighted', () => {
    const { predictions, test } = predict(name, [...fresh, { x: 1, People: null, y: 500 }])
    const meanOf = (figure) =>
      total(fresh.map(({ y, People }, at) => People * figure(y, predictions[at]))) /
      total(fresh.map((row) => row.People))
    expectClose(
      [test.rows, test.rmse ** 2, test.mae, test.covered],
      [
        8000,
        meanOf((y, { value }) => (y - value) ** 2),
        meanOf((y, { value }) => Math.abs(y - value)),
        meanOf((y, { low, high }) => Number(low <= y && y <= high)),
      ],
    )
    expect(Math.abs(test.covered - 0.9)).toBeLessThan(0.04)
    expect(test.weights).toEqual({ column: 'People', used: true, lacking: 1 })
  })

  test('a file without them is predicted alike, and its test says so', () => {
    const bare = fresh.slice(0, 50).map(({ x, y }) => ({ x, y }))
    expect(predict(name, bare).predictions).toEqual(predict(name, fresh.slice(0, 50)).predictions)
    expect(run('predict', name, save(bare)).stdout).toMatch(/The file has no\s+People/)
  })

  test('the project keeps them, and the report names them', () => {
    expect(succeed('correlate', name).features.map((feature) => feature.name)).toEqual(['x'])
    expect(succeed('screen', name).columns.map((column) => column.name)).toEqual(['x'])
    expect(reportText(name)).toContain('y, weighted by People')
  })
})
