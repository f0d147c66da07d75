import { readFileSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { prepareTable } from '@electron/services/data'
import { defaultSettings } from '@shared/settings'
import { withStep } from '@shared/step-edits'
import { cellsOf, read } from '../reading/read'
import { expectClose, predicting } from '../scoring/shops'

const { json, run, succeed, save, pathOf, project, predict } = predicting()
const ANSWERS = ['Strongly disagree', 'Disagree', 'Neutral', 'Agree', 'Strongly agree']
const EFFECTS = { North: 5, East: 5, South: 0, West: -3 }
/** Sales follow exactly from the prepared columns, so a fit to them predicts exactly. */
const shops = Array.from({ length: 120 }, (_, row) => {
  const [Size, Region, score] = [10 + ((row * 37) % 101), Object.keys(EFFECTS)[row % 4], (row * 7) % 5]
  const Code = `${'AB'[Number(row % 3 > 0)]}-${row % 7}`
  const Sales = 50 + 2 * Math.sqrt(Size) + EFFECTS[Region] + 3 * (score + 1) + (Code[0] === 'A' ? 4 : 0)
  return { Size, Region, Service: ANSWERS[score], Code, Sales }
})
const STEPS = [
  ...[
    '--add',
    'Root=sqrt(size)',
    '--rename',
    'Size=Floor area',
    '--merge',
    'Region:north,East=Up',
    '--rename',
    'Region=Zone',
  ],
  ...['--score', 'Service', '--add', 'Letter=LEFT(Code)', '--rename', 'Sales=Takings', '--where', '[Floor area] > 12'],
]

test('tidied columns and formulas are made again on new rows, in SQL too', () => {
  const features = ['--features', 'Root,Zone,Service,Letter']
  const name = project(shops, [...STEPS, '--target', 'Takings', ...features, '--models', 'ols'])
  const fresh = shops
    .slice(0, 30)
    .map((shop) => Object.fromEntries(Object.entries(shop).filter(([name]) => name !== 'Sales')))
  const expected = shops.slice(0, 30).map(({ Sales }) => Sales)
  const values = (rows) => predict(name, rows).predictions.map(({ value }) => value)
  expectClose(values(fresh), expected)
  expectClose(values(fresh.map(({ Size, ...rest }) => ({ ...rest, 'Floor area': Size }))), expected)
  const halved = fresh.map(({ Size, Code, ...rest }) => ({ ...rest, Half: Size / 2, Ref: Code }))
  const own = ['--add', 'Size=Half * 2', '--rename', 'Ref=Code', '--where', 'Region = "West"']
  expectClose(
    predict(name, halved, ...own).predictions.map(({ value }) => value),
    expected.filter((_, row) => fresh[row].Region === 'West'),
  )

  succeed('export', name, '--out', 'model.sql')
  const database = new Sqlite(':memory:').exec('CREATE TABLE given (Size, Region, Service, Code)')
  for (const row of fresh) database.prepare('INSERT INTO given VALUES (?, ?, ?, ?)').run(Object.values(row))
  expectClose(
    database
      .prepare(`SELECT ${readFileSync(pathOf('model.sql'), 'utf8')} FROM given`)
      .pluck()
      .all(),
    expected,
  )

  succeed('report', name, '--out', 'report.html')
  const report = readFileSync(pathOf('report.html'), 'utf8')
  for (const step of [
    'Add Root = sqrt(Size)',
    'Rename Size to Floor area',
    'become “Up”',
    'Agree = 4',
    'Keep rows where',
  ])
    expect(report).toContain(step)
})

test('a column made from the target is no feature, even renamed and asked for', () => {
  const steps = ['--add', 'Twice=Sales * 2', '--rename', 'Sales=Takings', '--target', 'Takings', '--model', 'ols']
  for (const features of [[], ['--features', 'Twice,Size']]) {
    const { coefficients, notices } = succeed('fit', save(shops), ...steps, ...features)
    expect(JSON.stringify(coefficients)).not.toContain('Twice')
    expect(notices).toContainEqual(expect.objectContaining({ code: 'same-origin', columns: ['Twice'] }))
  }
})

test('a fault in a formula is pointed at', () => {
  expect(run('profile', save(shops), '--add', 'X=Size * Region').stderr).toMatch(/\n {2}Size \* Region\n {9}\^{6}/)
  expect(json('profile', save(shops), '--rename', 'Size=Code').error.code).toBe('bad-option')
})

test('a code for missing holds in its own columns, whatever they are called by then', () => {
  const file = save('a,b\n1,7\n7,7\n3,1\n')
  const { columns } = succeed('profile', file, '--rename', 'a=c', '--add', 'd=c * 2', '--missing-in', 'c=7')
  expect(columns.map(({ mean }) => mean)).toEqual([2, 5, 4])
})

describe('a target with several answers', () => {
  const rows = shops.map(({ Size, Service }, row) => ({
    Size,
    Noise: Math.sin(row) + ANSWERS.indexOf(Service),
    Service,
  }))
  const estimates = (given, ...options) => succeed('fit', save(given), '--target', 'Service', ...options).coefficients
  const recoded = (codeOf) => rows.map((row) => ({ ...row, Service: codeOf(ANSWERS.indexOf(row.Service)) }))

  test('is fitted, and tested on new rows, as its scores are', () => {
    const scores = recoded((place) => place + 1)
    expect(estimates(rows, '--model', 'ols')).toEqual(estimates(scores, '--model', 'ols'))
    const [words, numbers] = [rows, scores].map(
      (all) => predict(project(all.slice(0, 80), ['--target', 'Service', '--models', 'ols']), all.slice(80)).test,
    )
    expect(words).toEqual(numbers)
    expect(words.rows).toBe(40)
  })

  test('or as yes for some of them', () => {
    const yes = ['--positive', 'agree', '--positive', 'Strongly agree']
    const flags = recoded((place) => Number(place > 2))
    expect(estimates(rows, '--model', 'logistic', ...yes)).toEqual(estimates(flags, '--model', 'logistic'))
    const [words, numbers] = [[rows, ...yes], [flags]].map(
      ([all, ...options]) =>
        predict(project(all.slice(0, 80), ['--target', 'Service', '--models', 'ridge', ...options]), all.slice(80))
          .test,
    )
    expect(words).toEqual(numbers)
  })
})

test('words made by a formula keep their codes across chunks', async () => {
  const lines = Array.from({ length: 40_000 }, (_, row) => `${row},k${row % 3}`)
  const step = { kind: 'add-column', name: 'w', formula: 'INT(n / 15000) & k', of: ['n', 'k'] }
  const { ref, dataset } = await prepareTable((await read(['n,k', ...lines].join('\n'))).file, [step])
  expect(dataset.columns[2]).toMatchObject({ type: 'category', levelCount: 9 })
  expect(cellsOf(structuredClone(ref)).w).toEqual(lines.map((_, row) => `${Math.floor(row / 15_000)}k${row % 3}`))
})

test('changing or removing a step takes later steps and the choices along', () => {
  const rename = (to) => ({ kind: 'rename-column', from: 'a', to })
  const using = (name) => ({ kind: 'keep-where', formula: `${name} > 0`, of: [name] })
  const choices = (target, ...preparation) => ({ ...defaultSettings, target, preparation })
  expect(withStep(choices('a'), rename('b'))).toEqual(choices('b', rename('b')))
  const made = choices('b', rename('b'), using('b'))
  expect(withStep(made, rename('c'), 0)).toEqual(choices('c', rename('c'), using('c')))
  expect(withStep(made, null, 0)).toEqual(choices('a', using('a')))
})
