import { readFileSync } from 'node:fs'
import { read, utils } from '@e965/xlsx'
import Papa from 'papaparse'
import { beforeAll, describe, expect, test } from 'vitest'
import { randomness } from '../engine/support'
import { predicting } from './shops'

const { json, pathOf, predict, project, run, save, succeed } = predicting()
const CALLS = '=Calls, "made"'
const PLANS = { Monthly: 1, '@Yearly': -1 }

function customers(seed, count) {
  const { uniform, normal, times } = randomness(seed)
  return times(count, (row) => {
    const [calls, plan, wind] = [Math.floor(6 * uniform()), uniform() < 0.5 ? 'Monthly' : '@Yearly', normal()]
    const score = 0.7 * calls + PLANS[plan] + 0.1 * wind - 2.5
    return {
      Id: `C-${row}`,
      [CALLS]: calls,
      Plan: plan,
      Wind: Number(wind.toFixed(2)),
      Left: uniform() < 1 / (1 + Math.exp(-score)) ? 'yes' : 'no',
      Spend: Number((1000 + 100 * score + 40 * normal()).toFixed(2)),
    }
  })
}
const training = customers(1, 600)
const without = (rows, ...names) =>
  rows.map((row) => Object.fromEntries(Object.entries(row).filter(([name]) => !names.includes(name))))
const fresh = without(customers(2, 40), 'Left', 'Spend')
const mean = (values) => values.reduce((a, b) => a + b) / values.length
const sheetsOf = (name) => read(readFileSync(pathOf(name))).Sheets
const SPEND = ['--target', 'Spend', '--exclude', 'Left', '--models', 'ols']

describe('a yes/no target', () => {
  let name
  beforeAll(() => {
    name = project(training, [
      '--target',
      'Left',
      '--exclude',
      'Spend',
      '--models',
      'ols',
      '--gain',
      '80',
      '--cost',
      '30',
    ])
  }, 60_000)

  test('the threshold stays with the run, for calls, exports and the next run', () => {
    const { predictions, called } = predict(name, fresh)
    expect(predictions.map(({ call }) => call)).toEqual(predictions.map(({ value }) => value >= 0.375))
    expect(called.rows).toBeGreaterThan(predictions.filter(({ value }) => value >= 0.5).length)
    for (const format of ['json', 'xlsx']) succeed('export', name, '--out', `model.${format}`)
    expect(JSON.parse(readFileSync(pathOf('model.json'), 'utf8')).threshold).toBe(0.375)
    expect(sheetsOf('model.xlsx').Calculator.B5.f).toMatch(/>=0\.375,"yes","no"/)
    expect(succeed('compare', name, '--models', 'ridge').decision).toMatchObject({ threshold: 0.375, gain: 80 })
  })

  test('stakes that make no sense are refused', () => {
    const codeOf = (...options) => json('compare', name, '--models', 'ols', ...options).error?.code
    expect(codeOf('--gain', '10')).toBe('bad-option')
    expect(codeOf('--gain', '10', '--cost', '25')).toBe('bad-option')
    expect(codeOf('--target', 'Spend', '--gain', '10', '--cost', '2')).toBe('bad-option')
  })

  test('a sorted file has each row’s own call and reasons, its title first and its note last, and all text as text', () => {
    const source = save(`Customers\r\n\r\n${Papa.unparse(fresh)}\r\n\r\nSource: our records\r\n`)
    const { predictions } = succeed('predict', name, source, '--reasons', '2', '--sort', '--out', 'list.csv')
    succeed('predict', name, source, '--reasons', '2', '--sort', '--out', 'list.xlsx')
    const inOrder = predict(name, fresh).predictions.map(({ value }, row) => ({ value, id: fresh[row].Id }))
    const expected = inOrder.sort((a, b) => b.value - a.value).map(({ id }) => id)
    expect(predictions.map(({ row }) => fresh[row - 1].Id)).toEqual(expected)

    const sheet = sheetsOf('list.xlsx').Predictions
    expect(Object.values(sheet).filter((cell) => cell.f)).toEqual([])
    const csv = Papa.parse(readFileSync(pathOf('list.csv'), 'utf8'), { skipEmptyLines: true }).data
    for (const [lines, guard] of [
      [csv, "'"],
      [utils.sheet_to_json(sheet, { header: 1, blankrows: false }), ''],
    ]) {
      expect(lines.map(([first]) => first)).toEqual(['Customers', 'Id', ...expected, 'Source: our records'])
      expect(lines[1].slice(-3)).toEqual(['Flags', 'Call (yes from 37.5%)', 'Main reasons'])
      const [calls, plan] = predictions[0].reasons.map(({ effect }) => Math.round(100 * effect))
      expect(lines[2].slice(-2)).toEqual([
        'yes',
        `${guard}${CALLS}: 5 (+${calls} points); Plan: Monthly (+${plan} points)`,
      ])
      expect(lines.at(-2).at(-2)).toBe('no')
    }
  })
})

describe('an amount', () => {
  let name, slopes
  beforeAll(() => {
    name = 'spend.lariat'
    const { coefficients } = succeed('compare', save(training), ...SPEND, '--save', name).models[0]
    slopes = Object.fromEntries(coefficients.map(({ name, estimate }) => [name, estimate]))
  }, 60_000)

  test('a reason is the coefficient times the distance from the mean, and the largest comes first', () => {
    const levelTerm = Object.keys(slopes).find((term) => term.startsWith('Plan='))
    const terms = {
      [CALLS]: (row) => row[CALLS],
      Wind: (row) => row.Wind,
      Plan: (row) => Number(`Plan=${row.Plan}` === levelTerm),
    }
    const expected = fresh.map((row) =>
      Object.entries(terms)
        .map(([column, of]) => ({
          column,
          value: row[column],
          effect: (slopes[column] ?? slopes[levelTerm]) * (of(row) - mean(training.map(of))),
        }))
        .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect))
        .slice(0, 2)
        .map((reason) => ({ ...reason, effect: expect.closeTo(reason.effect, 6) })),
    )
    expect(predict(name, fresh, '--reasons', '2').predictions.map(({ reasons }) => reasons)).toEqual(expected)
  })

  test('the highest rows of a file of several chunks are printed with their own lines and reasons', () => {
    const many = Array.from({ length: 40_000 }, (_, row) => ({ ...fresh[row % 40], Wind: row === 35_000 ? 900 : 0 }))
    const [, first] = /─\n(.*)/.exec(run('predict', name, save(many), '--sort', '--reasons', '1').stdout)
    expect(first).toMatch(/^35002 .*Wind: 900 \(\+/)
  })

  test('totals are by any column of the file, however its levels are typed', () => {
    const rows = fresh.map((row, at) => ({ ...row, Team: ['North', ' north', 'South', ''][at % 4] }))
    const { totals, total, predictions } = predict(name, rows, '--total-by', 'TEAM', '--out', 'totals.xlsx')
    const sumOf = (...places) =>
      predictions.reduce((sum, { value }, at) => sum + (places.includes(at % 4) ? value : 0), 0)
    expect(Object.fromEntries(totals.levels.map(({ level, rows, value }) => [level, [rows, value]]))).toEqual({
      North: [20, expect.closeTo(sumOf(0, 1), 6)],
      South: [10, expect.closeTo(sumOf(2), 6)],
      null: [10, expect.closeTo(sumOf(3), 6)],
    })
    // Training had no teams, so nothing is known of what their rows share.
    expect([totals.levels[0].isWidest, total.isWidest]).toEqual([true, undefined])
    expect(utils.sheet_to_json(sheetsOf('totals.xlsx').Totals)[0]).toMatchObject({
      Team: 'North',
      Total: totals.levels[0].value,
    })
    expect(predict(name, rows, '--total-by', 'Plan').totals.levels[0].isWidest).toBeUndefined()
    expect(json('predict', name, save(rows), '--total-by', 'Nope').error.code).toBe('unknown-column')
  })

  test('a file that lacks a column is refused, with how much that matters and the ways on', () => {
    const errorOf = (...names) => json('predict', name, save(without(fresh, ...names))).error
    expect(errorOf('Wind')).toEqual({
      code: 'unknown-column',
      message: expect.stringMatching(/hardly matters.*--absent usual.*--absent refit/),
    })
    expect(errorOf('Plan').message).toMatch(/It matters: predictions move by about (9\d|100) on average/)
    expect(errorOf('Plan', 'Wind', CALLS).message).not.toMatch(/--absent/)
  })

  test('with its usual value, it is no reason, and ranges still hold nine rows in ten', () => {
    const many = customers(3, 2000)
    const { predictions, test, notices } = predict(name, without(many, CALLS), '--absent', 'usual', '--reasons', '3')
    const usual = mean(training.map((row) => row[CALLS]))
    const filled = predict(
      name,
      many.map((row) => ({ ...row, [CALLS]: usual })),
    )
    expect(predictions.map(({ value }) => value)).toEqual(
      filled.predictions.map(({ value }) => expect.closeTo(value, 6)),
    )
    expect(filled.test.covered).toBeLessThan(0.5)
    expect(Math.abs(test.covered - 0.9)).toBeLessThan(0.05)
    expect(predictions[0].reasons.map(({ column }) => column)).not.toContain(CALLS)
    expect(notices.map(({ code }) => code)).toContain('usual-value')
  })

  test('a refit predicts as a run that never had the column, and leaves the project alone', () => {
    const [rows, before] = [without(fresh, 'Plan'), readFileSync(pathOf(name))]
    const expected = predict(project(without(training, 'Plan'), SPEND), rows).predictions
    expect(predict(name, rows, '--absent', 'refit').predictions.map(({ value }) => value)).toEqual(
      expected.map(({ value }) => expect.closeTo(value, 6)),
    )
    expect(readFileSync(pathOf(name)).equals(before)).toBe(true)
  })
})

describe('a rare outcome with a strong driver', () => {
  const { uniform, normal, times } = randomness(7)
  const chanceAt = (score, other) => 1 / (1 + Math.exp(5 - 2 * score - 0.5 * other))
  const loans = times(12_000, () => {
    const [Score, Other] = times(2, () => Number(normal().toFixed(2)))
    return { Score, Other, Default: uniform() < chanceAt(Score, Other) ? 'yes' : 'no' }
  })
  let name
  beforeAll(() => {
    name = project(loans, ['--target', 'Default', '--models', 'ols'])
  }, 60_000)

  test('keeps its expected yeses without that column, and a lesser column still matters', () => {
    const yeses = loans.filter((row) => row.Default === 'yes').length
    const { total } = predict(name, without(loans, 'Score'), '--absent', 'usual')
    expect(Math.abs(total.value / yeses - 1)).toBeLessThan(0.1)
    expect(json('predict', name, save(without(loans, 'Other'))).error.message).toContain('It matters')
  })

  test('has an effect in points that is the mean change in the rows’ chances', () => {
    const said = /Score .* by ([\d.]+) points as Score goes from (\S+) to ([\d.]+\d)/.exec(run('compare', name).stdout)
    const [points, from, to] = said.slice(1).map((figure) => Number(figure.replace('−', '-')))
    const truth = 100 * mean(loans.map(({ Other }) => chanceAt(to, Other) - chanceAt(from, Other)))
    expect(Math.abs(points / truth - 1)).toBeLessThan(0.2)
  })
})

describe('the total of an amount stays fair without a column', () => {
  const { uniform, normal, times } = randomness(11)
  const cases = {
    'whose effect is a U': [['--models', 'curves'], (x) => [x, 100 + 30 * x * x]],
    'whose blanks tell': [['--models', 'ols'], (x) => (uniform() < 0.3 ? ['', 200] : [x, 100 + 10 * x])],
    'that multiplies it': [['--models', 'ols', '--log-target'], (x) => [x, 100 * Math.exp(0.7 * x)]],
  }
  test.each(Object.keys(cases))(
    '%s',
    (name) => {
      const [options, make] = cases[name]
      const rows = times(1500, () => {
        const [[Heat, usual], Other] = [make(Number(normal().toFixed(2))), Number(normal().toFixed(2))]
        return { Heat, Other, Bill: Number((usual * Math.exp(0.05 * Other + 0.1 * normal())).toFixed(2)) }
      })
      const saved = project(rows, ['--target', 'Bill', ...options])
      const { total } = predict(saved, without(rows, 'Heat', 'Bill'), '--absent', 'usual')
      expect(Math.abs(total.value / rows.length / mean(rows.map(({ Bill }) => Bill)) - 1)).toBeLessThan(0.02)
    },
    60_000,
  )
})
