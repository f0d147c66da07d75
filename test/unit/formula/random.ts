import fc from 'fast-check'
import { evaluate } from '@shared/expression/evaluate'
import { compile } from '@shared/formula/compile'
import { daysOf } from '../expression/cases'

export const TYPES = { a: 'number', 'Net b': 'number', day: 'date', due: 'date', word: 'category', other: 'category' }
export const COLUMNS = Object.entries(TYPES).map(([name, type]) => ({ name, type }))
export const ROWS = [
  [4, 2, '2024-02-29', '2024-03-31', 'Élan', 'élan'],
  [-2.5, 0, '1999-12-31 18:00:00', '2000-01-02', 'north pole', 'S01'],
  [0, -0.75, '2021-12-31', null, null, 'a*c'],
  [null, 3, null, '2023-06-15', `it's "12"`, null],
  [12, null, '2023-01-01', '2023-01-01', '12', 'North'],
  [1.25, 7, '2022-07-04', '2021-02-28', 'S01', 's01'],
].map((cells) => Object.fromEntries(COLUMNS.map(({ name }, at) => [name, cells[at]])))

/** Lariat's own answers, with null for a blank. */
export function answersOf(formula, rows = ROWS) {
  const { values, levels } = evaluate(compile(formula, COLUMNS).expression, rows.length, (name) => {
    const cells = rows.map((row) => row[name] ?? null)
    const valueOf = (cell, row) => (TYPES[name] === 'category' ? row : TYPES[name] === 'date' ? daysOf(cell) : cell)
    return {
      values: Float64Array.from(cells, (cell, row) => (cell === null ? NaN : valueOf(cell, row))),
      levels: TYPES[name] === 'category' ? cells.map((cell) => cell ?? '') : undefined,
    }
  })
  return Array.from(values, (value) => (Number.isNaN(value) ? null : levels ? levels[value] : value + 0))
}

/** `#` stands for a number, `$` for a text, `@` for a date and `?` for a test. */
const FORMS = {
  '#': `(# + #)|(# - #)|# * #|# / #|(#) ^ 2|POWER(MOD(#, 5), MIN(MAX(#, -3), 3))|-(#)|(#)%|LN(#)|LOG10(#)|EXP(MIN(MAX(#, -9), 9))|SQRT(#)|ABS(#)|ROUND(#, 1)|ROUND(#, -1)|INT(#)|MOD(#, 3)|MIN(#, #)|MAX(#, #, #)|IF(?, #, #)|IF(?, #, "")|IFERROR(#, #)|CHOOSE(#, #, #)|SWITCH($, "élan", #, "S01", #, #)|YEAR(@)|MONTH(@)|DAY(@)|WEEKDAY(@)|WEEKDAY(@, 2)|(@ - @)|LEN($)|(?)`,
  $: `($ & $)|($ & ROUND(#, 2))|LEFT($, #)|RIGHT($, #)|MID($, 2, #)|IF(?, $, $)|IFERROR($, $)|BANDS(#, 0, 2.5)`,
  '@': `(@ + MOD(INT(#), 400))|MAX(@, @)|IF(?, @, @)|INT(@)|DATE(2020, MOD(INT(#), 30), 31)`,
  '?': `# < #|# >= #|# = #|# <> #|@ > @|@ <= "2023-01-01"|$ = $|$ <> "s01"|$ = ""|AND(?, ?)|OR(?, ?)|NOT(?)|ISBLANK(#)|ISBLANK($)|CONTAINS($, $)|CONTAINS($, "ÉL")`,
}
const LEAVES = {
  '#': ['a', '[Net b]', 'a', '[Net b]', '0', '1', '2', '0.5', '17'],
  $: ['word', 'other', '"*"', '"North"', '"é"'],
  '@': ['day', 'due'],
  '?': ['a > 0', 'word = other', 'TRUE'],
}

function formulaOf(type, depth, random) {
  const pick = (list) => list[random.next().value % list.length]
  if (!depth) return pick(LEAVES[type])
  return pick(FORMS[type].split('|')).replace(/[#$@?]/g, (inner) =>
    formulaOf(inner, pick([0, depth - 1, depth - 1]), random),
  )
}

/** Seeded, and up to three functions deep. */
export function randomFormulas(count, seed) {
  const random = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 200 * count }).values()
  return Array.from({ length: count }, (_, at) => formulaOf('##$?@'[at % 5], 1 + (at % 3), random))
}

export function agrees(actual, expected) {
  if (typeof expected !== 'number' || typeof actual !== 'number') return actual === expected
  return Math.abs(actual - expected) <= 1e-9 * Math.max(1, Math.abs(expected))
}
