import { readdirSync, readFileSync } from 'node:fs'
import Database from 'better-sqlite3'
import { beforeAll, describe, expect, test } from 'vitest'
import { expectClose, KINDS, members, newShops, predicting, shops, STEPS, TOWN } from './shops'
import { factorOf } from './uneven-noise'

const { folder, json, pathOf, predict, preparedProject, project, save, succeed } = predicting()
const rows = newShops()

function exported(name, file) {
  succeed('export', name, '--out', file, '--force')
  return readFileSync(pathOf(file), 'utf8')
}

/** `typeOf` declares a column, and `blank` is how the table holds one. */
function runSql(sql, rows, typeOf, blank) {
  const names = Object.keys(rows[0])
  const database = new Database(':memory:')
  database.exec(`CREATE TABLE shops (${names.map((name) => `"${name.replaceAll('"', '""')}" ${typeOf(name)}`)})`)
  const insert = database.prepare(`INSERT INTO shops VALUES (${names.map(() => '?')})`)
  for (const row of rows) insert.run(names.map((name) => row[name] ?? blank))
  return database.prepare(`SELECT\n${sql}FROM shops`).pluck().all()
}

describe.each(Object.entries(KINDS))('%s', (_, options) => {
  let prepared
  beforeAll(async () => {
    prepared = await preparedProject(shops(1, 300), options, STEPS)
  }, 60_000)

  test('SQLite gives the predictions, whether columns are typed or all text', () => {
    const expected = predict(prepared, rows).predictions.map(({ value }) => value)
    const sql = exported(prepared, 'model.sql')
    for (const formula of ['LN(', ' / NULLIF(', "'%Y'", "'%m'", "'%w'"]) expect(sql).toContain(formula)
    expectClose(
      runSql(sql, rows, () => 'NUMERIC', null),
      expected,
    )
    expectClose(
      runSql(sql, rows, () => 'TEXT', ''),
      expected,
    )
  })

  test('the JSON gives the predictions and ranges, by the documented rule', () => {
    const plain = project(shops(1, 300), options)
    const usual = [...shops(2, 30), { ...rows[0], [TOWN]: 'Nowhere', Rent: null }]
    const { centre, features, range, response } = JSON.parse(exported(plain, 'model.json'))
    const effectOf = ({ levels, unseen, slope, mean, further }, cell) => {
      if (levels) return levels.find(({ level }) => level === cell)?.effect ?? unseen
      return cell === null || cell === -999 ? further.blank : slope * (cell - mean)
    }
    const toTarget = { amount: Number, log: Math.exp, count: Number, 'yes-no': (p) => 1 / (1 + Math.exp(-p)) }[
      response.kind
    ]
    const figures = usual.flatMap((row) => {
      const sum = features.reduce((sum, feature) => sum + effectOf(feature, row[feature.column]), centre)
      const p = response.kind === 'count' ? Math.exp(sum) : sum
      if (!range) return toTarget(p)
      const { least, base, slope, bends } = range.spread
      const line = bends.reduce((sum, bend) => sum + bend.slope * Math.max(0, p - bend.at), base + slope * p)
      const reach = row[TOWN] === 'Nowhere' ? range.newLevels.reaches.find(({ column }) => column === TOWN).reach : 0
      const cellOf = ({ column }) =>
        row[column] === -999 ? null : column === 'Opened' ? Date.parse(row[column]) / 86_400_000 : row[column]
      const size = (range.columns ?? []).reduce((all, own) => all * factorOf(own, cellOf(own)), Math.max(least, line))
      const step = (end) => Math.sign(end) * Math.hypot(end * size, range.newLevels?.relative ? reach * p : reach)
      return [0, range.below, range.above].map((end) => toTarget(p + step(end)))
    })
    const { predictions } = predict(plain, usual)
    expectClose(
      figures,
      predictions.flatMap(({ value, low, high }) => (range ? [value, low, high] : value)),
    )
  })
})

test('SQLite takes booleans as 1 and 0, and NA among them as a blank', () => {
  const written = members().map((row, at) => (at % 9 ? row : { ...row, Member: 'NA', Spend: 300 }))
  const name = project(written, ['--target', 'Spend', '--models', 'ols'])
  const stored = written.map((row) =>
    Object.fromEntries(
      Object.entries(row).map(([key, cell]) => [key, cell === 'NA' ? cell : +/^(true|vrai|yes|1)$/i.test(cell)]),
    ),
  )
  const expected = predict(name, written).predictions.map(({ value }) => value)
  expectClose(
    runSql(exported(name, 'members.sql'), stored, () => 'INTEGER', null),
    expected,
  )
})

test('SQLite takes a model of over 1,000 columns', () => {
  const wide = Array.from({ length: 20 }, (_, row) =>
    Object.fromEntries(
      Array.from({ length: 1200 }, (_, at) => [`x${at}`, Math.round(1e4 * Math.sin(row * row + at * row + at))]),
    ),
  )
  const name = project(wide, ['--target', 'x0', '--models', 'ridge', '--param', 'lambda=10'])
  const expected = predict(name, wide).predictions.map(({ value }) => value)
  expectClose(
    runSql(exported(name, 'wide.sql'), wide, () => 'REAL', null),
    expected,
  )
})

test('an export replaces no file unasked, and one that is refused leaves nothing', () => {
  const name = project(shops(1, 60), ['--target', 'Sales', '--models', 'ols,cart'])
  save('mine', 'mine.sql')
  const before = readdirSync(folder)
  expect(json('export', name, '--model', 'ols', '--out', 'mine.sql').error.message).toContain('--force')
  expect(json('export', name, '--model', 'cart', '--out', 'mine.sql', '--force').error.message).toContain('no formula')
  expect(json('export', name, '--out', 'model.json', '--dialect', 'mysql').error.message).toContain('.sql')
  expect(json('export', name, '--out', 'model.sql', '--dialect', 'oracle').error.message).toContain('postgresql')
  expect(json('export', name, '--out', 'model.txt').error.message).toContain('.sql')
  expect(json('export', name, '--model', 'ols', '--out', 'absent/model.sql').error.code).toBe('bad-option')
  expect(readFileSync(pathOf('mine.sql'), 'utf8')).toBe('mine')
  expect(readdirSync(folder)).toEqual(before)
})

test('deep formulas keep within the stack of an older SQLite, and give the same predictions', () => {
  const bands = [1, 2, 3, 4, 5, 6, 7, 8, 9].reduce((rest, at) => `IF(Rent > ${5 * at}, ${rest}, "r${at}")`, '"top"')
  const steps = ['--merge', 'Postcode:01200,02100=North', '--add', `Band=${bands}`]
  const name = project(shops(1, 300), [...steps, ...KINDS['yes-no']])
  const sql = exported(name, 'deep.sql')
  let [depth, deepest] = [0, 0]
  for (const [mark] of sql.replace(/^--.*|'[^']*'|`[^`]*`/gm, '').matchAll(/[()]|CASE|END/g))
    deepest = Math.max(deepest, (depth += mark === '(' || mark === 'CASE' ? 1 : -1))
  // Its stack has 100 places, and a bracket takes three or more.
  expect(deepest).toBeLessThan(25)
  const fresh = shops(2, 30)
  expectClose(
    runSql(sql, fresh, () => 'TEXT', ''),
    predict(name, fresh).predictions.map(({ value }) => value),
  )
})
