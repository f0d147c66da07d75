import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { toSql } from '@shared/expression/sql'
import { dialects, readColumn } from '@shared/expression/sql-dialects'
import { outcomeNow } from '@shared/fault'
import { checked, compile } from '@shared/formula/compile'
import { completionsAt } from '@shared/formula/completion'
import { renamedFormula } from '@shared/formula/names'
import { bandsFormula } from '@shared/formula/shortcuts'
import { atOnce } from '@shared/step-edits'
import { agrees, answersOf, COLUMNS, randomFormulas, ROWS, TYPES } from './random'

const ROW = { a: 4, 'Net b': null, day: '2024-02-29', due: '2024-03-31', word: 'Élan vital', other: null }

test.each([
  ['=1 + 2 * 3 ^ 2', 19],
  ['-2 ^ 2', 4],
  ['2 ^ 3 ^ 2', 64],
  ['2 ^ -1', 0.5],
  ['10 - 4 - 3', 3],
  ['50% * a', 2],
  ['1 + 2 & 3 = "33"', 1],
  ['ROUND(1.005, 2)', 1.01],
  ['ROUND(-2.5, 0)', -3],
  ['ROUND(1250, -2)', 1300],
  ['MOD(-7, 3)', 2],
  ['a / 40 + 0.2 = 0.3', 1],
  ['OR(a / 40 + 0.2 > 0.3, a * 0.075 < 0.1 + 0.2)', 0],
  ['a + 1e-9 = a', 0],
  ['a * 0.075 - 0.1 - 0.2 <> 0', 0],
  ['("Yes" = 1) & ("F" = 0) & ("F" = FALSE)', '101'],
  ['due - day', 31],
  ['WEEKDAY(day) & WEEKDAY(day, 2) & WEEKDAY(due) & WEEKDAY(due, 3)', '5416'],
  ['DATE(2023, 14, 29) = day', 1],
  ['day >= "2024-02-29"', 1],
  ['YEAR(day) & "-" & MONTH(day + 1) & "-" & DAY(day)', '2024-3-29'],
  ['LEFT(word) & MID(word, 3, 2) & RIGHT(word, 2) & LEN(word)', 'Éanal10'],
  ['CONTAINS(word, "éLAN")', 1],
  ['word = " élan  VITAL"', 1],
  ['"say ""hi"""', 'say "hi"'],
  ['BANDS(a, 2, 4, 8)', '4 – < 8'],
  ['SWITCH(a, 3, "three", 4, "four", "more")', 'four'],
  ['a / 0', null],
  ['a + [Net b]', null],
  ['IF([Net b] > 0, 1, 0)', null],
  ['IF(ISBLANK([Net b]), 0, [Net b])', 0],
  ['OR(ISBLANK([Net b]), [Net b] > 5)', 1],
  ['AND(a < 0, [Net b] > 5)', 0],
  ['AND(a > 0, [Net b] > 5)', null],
  ['IF(a > 9, a, "")', null],
  ['other <> "x"', 1],
  ['other & "x" & LEN(other)', 'x0'],
  ['SI(ET(a > 3,5; VRAI); ARRONDI(a * 1,26; 1); 0)', 5],
  ['a * 1,5', 6],
  ['LN(a * 0,25)', 0],
  ['ARRONDI(a * 1,4)', 6],
  ['ROUND(a * 1,4)', 4],
  ['MAX(1,5)', 5],
  ['Année(day) − 4 × a', 2008],
  ['gauche(« ab »; 1) & “c”', 'ac'],
])('%s', (formula, expected) => expect(answersOf(formula, [ROW])).toEqual([expected]))

test.each([
  'word = TRUE',
  'word <> FAUX',
  'word = other',
  'word = (a > 1)',
  'IF(word, 1, 0)',
  'NOT(NOT(word))',
  'AND(word, a)',
  'SWITCH(word, TRUE, 1, FALSE, 0)',
])('a column of yes and no is a test: %s', (formula) => {
  const rows = ['TRUE', 'FALSE', 'oui', 'Non', 'Y', 'n'].map((word) => ({ ...ROW, word, other: 'Yes' }))
  expect(answersOf(formula, rows)).toEqual([1, 0, 1, 0, 1, 0])
})

test.each([
  ['a + Costs * 2', 'column', 'Costs'],
  ['Net b + 1', 'spaced', 'Net b'],
  ['1 + FOO(a)', 'function', 'FOO'],
  ['constructor(a)', 'function', 'constructor'],
  ['constructor.constructor("return 1")()', 'unexpected', '('],
  ['a + * 2', 'unexpected', '*'],
  ['a +', 'unfinished', ''],
  ['LN(a', 'bracket', ''],
  ['word = "x', 'unclosed', '"'],
  ['a * 2 + word', 'type', 'word'],
  ['a = "high"', 'type', '"high"'],
  ['day > 5', 'type', '5'],
  ['day > "2023-02-30"', 'type', '"2023-02-30"'],
  ['AND(1 < a <= 9)', 'between', '1 < a <= 9'],
  ['LN(a, 2)', 'many', '2'],
  ['IF(a)', 'few', 'IF(a)'],
  ['a * 1,000', 'thousands', '1,000'],
  ['IF(a; 1, 2)', 'separators', ','],
  ['BANDS(a, 5, 3)', 'constant.edge', '3'],
  ['DATE(9, 3, 2024)', 'year', '9'],
  ['1e999', 'huge', '1e999'],
])('%s is refused at its place', (formula, cause, place) => {
  const { key, values } = outcomeNow(() => checked(formula, COLUMNS, false)).fault
  expect([key, formula.slice(values.from, values.to)]).toEqual([`formula.fault.${cause}`, place])
})

test('the limits are met, and what is past them is refused', () => {
  const keyOf = (formula) => outcomeNow(() => checked(formula, COLUMNS, false)).fault?.key
  const nested = (name, depth) => `${`${name}(`.repeat(depth)}a${')'.repeat(depth)}`
  expect([nested('ABS', 64), nested('ABS', 65)].map(keyOf)).toEqual([undefined, 'formula.fault.depth'])
  expect([8191, 8192].map((spaces) => keyOf(`${' '.repeat(spaces)}a`))).toEqual([undefined, 'formula.fault.length'])
  for (const formula of [nested('SQRT', 40), `${'-'.repeat(8000)}a`, `${'a/'.repeat(4000)}a`])
    expect(keyOf(formula)).toBe('formula.fault.size')
})

test('names are taken in any case, and follow a rename without touching texts', () => {
  expect(checked(' A + [net  B]', COLUMNS, false)).toEqual({ formula: 'a + [Net b]', of: ['a', 'Net b'] })
  const now = atOnce([
    { kind: 'column', from: 'LN', to: 'x]y' },
    { kind: 'level', column: 'word', from: 'LN', to: 'Log' },
  ])
  expect(renamedFormula('IF(word = "ln", LN(LN), SWITCH(word; "LN"; "LN"; "LN"))', now)).toBe(
    'IF(word = "Log", LN([x]]y]), SWITCH(word; "Log"; "LN"; "LN"))',
  )
})

test('completes names of columns and functions, but not inside a text', () => {
  const offers = (formula) =>
    completionsAt(formula, formula.length, COLUMNS).map(({ from, text }) => formula.slice(0, from) + text)
  expect(offers('1 + da')).toEqual(['1 + day', '1 + DATE(', '1 + DAY('])
  expect(['[ne', 'net ', 'net b', 'arr', '"da', 'day'].map(offers)).toEqual([
    ['[Net b]'],
    [],
    ['[Net b]'],
    ['ARRONDI('],
    [],
    [],
  ])
  expect(bandsFormula('Age', 18, 93)).toBe('BANDS(Age, 20, 40, 60, 80)')
})

test('random formulas give the same in SQLite', () => {
  const database = new Sqlite(':memory:')
  database.exec(`CREATE TABLE given (${COLUMNS.map(({ name }) => `"${name}"`)})`)
  for (const row of ROWS) database.prepare('INSERT INTO given VALUES (?, ?, ?, ?, ?, ?)').run(Object.values(row))
  const read = (name) => readColumn(dialects.sqlite, name, TYPES[name])
  const differences = randomFormulas(1500, 1).flatMap((formula) => {
    const sql = toSql(compile(formula, COLUMNS).expression, dialects.sqlite, read)
    const [theirs, ours] = [database.prepare(`SELECT ${sql} FROM given`).pluck().all(), answersOf(formula)]
    return theirs.every((value, row) => agrees(value, ours[row])) ? [] : `${formula}: ${theirs} for ${ours}`
  })
  expect(differences).toEqual([])
})
