import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { exportedModelOf } from '@electron/exports/exported-model'
import { sqlOf } from '@electron/exports/sql'
import { toSql } from '@shared/expression/sql'
import { dialects, readColumn } from '@shared/expression/sql-dialects'
import { expectSame, KNOWN, largeModel, ROWS, TYPES } from '../unit/expression/cases'
import { BENT } from '../unit/scoring/bent-shops'
import { KINDS, members, newShops, predicting, shops, STEPS } from '../unit/scoring/shops'
import { SERVERS } from './servers'

const { pathOf, predict, preparedProject, project, succeed } = predicting()
const models = {}

beforeAll(async () => {
  const withPredictions = (name, rows) => ({
    name,
    rows,
    expected: predict(name, rows).predictions.map(({ value }) => value),
  })
  for (const [kind, options] of Object.entries(KINDS))
    models[kind] = withPredictions(await preparedProject(shops(1, 300), options, STEPS), newShops())
  for (const [kind, { rows, options }] of Object.entries(BENT))
    models[kind] = withPredictions(project(rows(), options), newShops())
  models.members = withPredictions(project(members(), ['--target', 'Spend', '--models', 'ols']), members().slice(0, 16))
})

describe.each(Object.entries(SERVERS))('%s', (dialect, { name, text, types, start }) => {
  let folder, server
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'lariat-sql-'))
    server = await start(folder)
  })
  afterAll(async () => {
    await server?.stop()
    rmSync(folder, { recursive: true })
  })

  /** The expression on each row. It is stored first, since MySQL's warnings are errors then. */
  function select(sql, rows, typeOf) {
    const columns = Object.keys(rows[0])
    const literal = (cell) => (typeof cell === 'string' ? text(cell) : String(cell))
    const output = server.query(`
      DROP TABLE IF EXISTS given; DROP TABLE IF EXISTS scored;
      CREATE TABLE given (place INTEGER, ${columns.map((column) => `${name(column)} ${typeOf(column)}`)});
      INSERT INTO given VALUES ${rows.map((row, place) => `(${place}, ${columns.map((column) => literal(row[column]))})`)};
      CREATE TABLE scored AS SELECT place,\n${sql} AS prediction FROM given;
      SELECT prediction FROM scored ORDER BY place;`)
    return output
      .split('\n')
      .slice(0, -1)
      .map((line) => (/^(NULL)?$/.test(line) ? null : Number(line)))
  }
  function exported({ name }) {
    succeed('export', name, '--out', 'model.sql', '--dialect', dialect, '--force')
    return readFileSync(pathOf('model.sql'), 'utf8')
  }
  const read = (column, type = TYPES[column]) => readColumn(dialects[dialect], column, type)

  test.each(Object.entries(KNOWN))('%s', (label, [expression, expected]) =>
    expectSame(
      select(toSql(expression, dialects[dialect], read), ROWS, (column) => types[TYPES[column]]),
      expected,
      label,
    ),
  )

  test.each(Object.keys({ ...KINDS, ...BENT }))(
    'gives the predictions, whether columns are typed or all text: %s',
    (kind) => {
      const { rows, expected } = models[kind]
      const sql = exported(models[kind])
      const declared = { 'Floor area': 'INTEGER', Rent: 'DECIMAL(8, 2)', Postcode: 'INTEGER', Opened: 'DATE' }
      const typed = rows.map((row) => ({ ...row, Postcode: row.Postcode && Number(row.Postcode) }))
      expectSame(
        select(sql, typed, (column) => declared[column] ?? 'TEXT'),
        expected,
        'typed',
      )
      const written = rows.map((row) =>
        Object.fromEntries(
          Object.entries(row).map(([key, cell]) => [key, String(cell ?? (key === 'Rent' ? 'NA' : ''))]),
        ),
      )
      expectSame(
        select(sql, written, () => 'TEXT'),
        expected,
        'text',
      )
    },
  )

  test.each(['BOOLEAN', 'INTEGER', ...(dialect === 'mysql' ? ['BIT(1)'] : [])])('takes booleans held as %s', (type) => {
    const stored = (cell) => (type === 'BOOLEAN' ? Boolean : Number)(/^(true|vrai|yes|1)$/i.test(cell))
    const rows = models.members.rows.map((row) =>
      Object.fromEntries(Object.entries(row).map(([column, cell]) => [column, stored(cell)])),
    )
    expectSame(
      select(exported(models.members), rows, () => type),
      models.members.expected,
      type,
    )
  })

  test('reads a time as its clock shows it, and what is no date as a blank', () => {
    const rows = ['1970-01-02T06:00:00+02:00', '1970-01-02 06:00-05:00', 'soon'].map((day) => ({ day }))
    expectSame(
      select(read('day'), rows, () => 'TEXT'),
      [1.25, 1.25, null],
      'day',
    )
  })

  test.runIf(dialect === 'postgresql')('reads money', () =>
    expect(select(read('a'), [{ a: 1250.5 }], () => 'MONEY')).toEqual([1250.5]),
  )

  test('refuses a table that lacks a column', () =>
    expect(() => select(read('a'), [{ b: 1 }], () => 'REAL')).toThrow(/column/))

  test('takes curves, pairs, thousands of levels, a log link and clipping', () => {
    const { predictor, formula, rows, expected } = largeModel()
    expect(new Set(expected).size).toBeGreaterThan(6)
    const sql = sqlOf(exportedModelOf(predictor, formula), dialect)
    expectSame(
      select(sql, rows, (column) => types[TYPES[column]]),
      expected,
      'large',
    )
  })
})
