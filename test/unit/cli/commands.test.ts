import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { pearson } from '../engine/reference'
import { mixedData } from '../engine/support'
import { commandLine } from './support'

const { folder, run, json, write } = commandLine()
const data = mixedData(1)
const table = write('table.csv', data)
const withoutTimes = (result) => ({ ...result, seconds: null })

test.each([
  [['profile'], /80 rows, 8 columns/],
  [['correlate', '--target', 'y'], /Spearman/],
  [['fit', '--target', 'y', '--model', 'ols'], /Intercept[^]*shop=south/],
  [['compare', '--target', 'y'], /drives? y.* predicts it to about[^]*Guessing the mean[^]*Rises by .* each time x/],
])('%j prints a readable answer, and has help', ([command, ...flags], expected) => {
  expect(run(command, table, ...flags)).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(expected),
  })
  expect(run(command, '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--json') })
})

test('the help names every model that runs by default', () => {
  const [, named] = /the models \(default: ([^)]+)\)/.exec(run('compare', '--help').stdout.replace(/\s+/g, ' '))
  expect(named).toBe('ols, ridge, lasso, elastic-net, curves, boosting, time-series')
})

test('a tree is given as rules, and as nodes in the JSON', () => {
  const size = Array.from({ length: 40 }, (_, row) => row)
  const file = write('step.csv', {
    Size: size.map((value) => 2 * value),
    y: size.map((value) => (value < 30 ? 10 : 50)),
  })
  const flags = ['compare', file, '--target', 'y', '--models', 'cart', '--param', 'maxDepth=1', '--param', 'minLeaf=5']
  expect(run(...flags).stdout).toMatch(/Size < 59 +10 +30\nSize ≥ 59 +50 +10/)
  expect(json(...flags).tree.split).toMatchObject({ column: 'Size', yes: { rows: 30 }, no: { rows: 10 } })
})

test('names may be typed in any case, and may hold commas', () => {
  const file = write('names.csv', { 'Size, m²': data.x0, Age: data.x2, Other: data.x3, Price: data.y })
  const { features } = json('correlate', file, '--target', 'price', '--features', 'size, m², AGE')
  expect(features.map(({ name }) => name).sort()).toEqual(['Age', 'Size, m²'])
  expect(features.find(({ name }) => name === 'Age').pearson).toBeCloseTo(pearson(data.x2, data.y), 12)
})

test('a name cannot send control codes to the terminal', () => {
  const file = write('escape.csv', { 'a\u001b[2Jb': data.x0, y: data.y })
  const { stdout } = run('correlate', file, '--target', 'y')
  expect(stdout).toContain('[2Jb')
  expect(stdout).not.toContain('\u001b')
})

test('a saved project gives the same comparison from its own settings, without its source', () => {
  const source = write('gone.csv', data)
  const first = json(
    'compare',
    source,
    '--target',
    'y',
    '--exclude',
    'fold,x3',
    '--folds',
    '4',
    '--seed',
    '7',
    '--save',
    'p.lariat',
  )
  rmSync(join(folder, source))
  expect(first.status).toBe(0)
  expect(withoutTimes(json('compare', 'p.lariat'))).toEqual(withoutTimes(first))
})

test('a column that is named is used, even if the project leaves it out', () => {
  json('compare', table, '--target', 'y', '--exclude', 'x3', '--models', 'ols', '--save', 'without.lariat')
  const { coefficients } = json('fit', 'without.lariat', '--features', 'x1,x3', '--model', 'ols')
  expect(coefficients.map(({ name }) => name)).toEqual(['(Intercept)', 'x1', 'x3'])
})

test('--save replaces a file only when forced', () => {
  writeFileSync(join(folder, 'taken.lariat'), 'precious')
  const save = ['compare', table, '--target', 'y', '--save', 'taken.lariat']
  expect(json(...save)).toMatchObject({ status: 2, error: { code: 'bad-option' } })
  expect(readFileSync(join(folder, 'taken.lariat'), 'utf8')).toBe('precious')
  expect(json(...save, '--force').status).toBe(0)
  expect(json('profile', 'taken.lariat').rows).toBe(80)
})

test.each([
  ['tall', 40_000, 12],
  ['wide', 60, 400],
])('one core and several give the same numbers on a %s table', (name, rows, numbers) => {
  const file = write(`${name}.csv`, mixedData(2, rows, numbers))
  const on = (threads) =>
    withoutTimes(
      json('compare', file, '--target', 'y', '--models', 'ols,ridge,lasso,elastic-net', '--threads', threads),
    )
  const alone = on('1')
  expect(alone.status).toBe(0)
  expect(on('5')).toEqual(alone)
})

test.each([
  ['unknown-column', ['--target', 'price'], /price/],
  ['bad-option', [], /--target/],
  ['bad-option', ['--target', 'y', '--folds', 'many'], /--folds/],
  ['bad-option', ['--target', 'y', '--models', 'forest'], /forest/],
  ['bad-option', ['--target', 'y', '--models', 'ols', '--param', 'lambda=1'], /lambda/],
  ['bad-option', ['--target', 'y', '--top-by', 'lasso'], /Add --top/],
  ['bad-option', ['--target', 'y', '--colour'], /--colour/],
  ['bad-option', ['--target', 'y', '--save', 'no/such/folder.lariat'], /folder does not exist/],
  ['bad-target', ['--target', 'shop'], /shop/],
])('a fault in the input exits with 2 and %s: %j', (code, flags, message) => {
  expect(json('compare', table, ...flags)).toEqual({
    status: 2,
    error: { code, message: expect.stringMatching(message) },
  })
})

test('without --json a fault goes to standard error', () => {
  expect(run('profile', 'absent.csv')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('absent.csv'),
  })
})

test('the table rounds log loss to the nearest, as rounding it down would flatter', () => {
  const x = Array.from({ length: 60 }, (_, row) => (row * 37) % 23)
  write('left.csv', { x, left: x.map((_, row) => (row % 3 ? 'no' : 'yes')) })
  // Every fold has a third of yeses, so guessing scores their entropy: 0.63651.
  expect(run('compare', 'left.csv', '--target', 'left', '--models', 'logistic').stdout).toMatch(/^Guessing\D+0\.637 /m)
})
