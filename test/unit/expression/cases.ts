import { evaluate } from '@shared/expression/evaluate'
import { blank, call, callOn, clip, column, curve, match, number, text } from '@shared/expression/expression'
import { INVERSE_LINKS } from '@shared/expression/links'
import { expect } from 'vitest'
import { randomness } from '../engine/support'

const [a, b, day, word] = [column('a'), column('b'), column('day'), column('word', 'text')]
export const TYPES = { a: 'number', b: 'number', day: 'date', word: 'category' }
export const daysOf = (date) => Date.parse(`${date.replace(' ', 'T')}${date.length > 10 ? 'Z' : ''}`) / 86_400_000

export const ROWS = [
  { a: 4, b: 2, day: '2024-02-29', word: 'Élan' },
  { a: -2.5, b: 0, day: '1969-12-28 18:00:00', word: ' élan  VITAL ' },
  { a: 0, b: -0.5, day: '2021-12-31 23:59:59', word: 'elan' },
  { a: null, b: 3, day: null, word: null },
  { a: 800, b: null, day: '2000-01-03', word: `it's "a\\` },
]
const WORDS = ['élan', 'Élan vital', `it's "a\\`, '', 'ÉLAN']
const _ = null

/** Each with its value on each of the rows, worked out from the definitions. */
export const KNOWN = {
  add: [call('add', a, b, -1), [5, -3.5, -1.5, _, _]],
  subtract: [call('subtract', a, -1), [5, -1.5, 1, _, 801]],
  multiply: [call('multiply', a, b), [8, 0, 0, _, _]],
  divide: [call('divide', a, b), [2, _, 0, _, _]],
  'whole numbers divide exactly': [call('divide', call('less', b, 9), 3), [1 / 3, 1 / 3, 1 / 3, 1 / 3, _]],
  power: [call('power', a, b), [16, 1, _, _, _]],
  'power of a negative': [call('power', a, 0.5), [2, _, 0, _, 20 * Math.SQRT2]],
  negate: [call('negate', call('negate', call('abs', a))), [4, 2.5, 0, _, 800]],
  floor: [call('floor', a), [4, -3, 0, _, 800]],
  sqrt: [call('sqrt', b), [Math.SQRT2, 0, _, Math.sqrt(3), _]],
  ln: [call('ln', b), [Math.LN2, _, _, Math.log(3), _]],
  exp: [call('exp', a), [Math.E ** 4, Math.E ** -2.5, 1, _, _]],
  logit: [INVERSE_LINKS.logit(call('multiply', a, -1e6)), [0, 1, 0.5, _, 0]],
  min: [call('min', a, b), [2, -2.5, -0.5, _, _]],
  max: [call('max', a, b, 1), [4, 1, 1, _, _]],
  clip: [clip(a, -1, 5), [4, -1, 0, _, 5]],
  year: [call('year', day), [2024, 1969, 2021, _, 2000]],
  month: [call('month', day), [2, 12, 12, _, 1]],
  weekday: [call('weekday', day), [4, 7, 5, _, 1]],
  days: [call('floor', call('multiply', day, 4)), [79_128, -13, 75_971, _, 43_836]],
  less: [call('less', a, 0), [0, 1, 0, _, 0]],
  lessOrEqual: [call('lessOrEqual', a, 0), [0, 1, 1, _, 0]],
  equal: [call('equal', b, 2), [1, 0, 0, 0, _]],
  and: [call('and', a, b), [1, 0, 0, _, _]],
  or: [call('or', call('not', a), call('equal', b, 2)), [1, 0, 1, _, _]],
  blankIf: [call('blankIf', a, call('multiply', b, 2)), [_, -2.5, 0, _, 800]],
  isBlank: [call('add', call('isBlank', word), call('isBlank', b), call('isBlank', blank())), [1, 1, 1, 2, 2]],
  coalesce: [call('coalesce', call('ln', a), b), [Math.log(4), 0, -0.5, 3, Math.log(800)]],
  if: [call('if', b, 7, a), [7, -2.5, 7, 7, _]],
  choose: [call('choose', b, 10, 20), [20, _, _, _, _]],
  'a long choice': [callOn('choose', [call('add', a, 296), ...Array(300).keys()]), [299, _, 295, _, _]],
  'a long sum': [callOn('add', Array(1200).fill(b)), [2400, 0, -600, 3600, _]],
  match: [match(word, WORDS, [1, 2, -3, 4, 5], 9), [1, 2, 9, 4, -3]],
  'match of a text that is worked out': [
    match(
      call('if', b, call('coalesce', word, text('x'.repeat(300))), text('ÉLAN')),
      [...WORDS, 'x'.repeat(300)],
      [1, 2, 3, 4, 5, 6],
      9,
    ),
    [1, 1, 9, 6, 4],
  ],
  round: [call('round', call('add', a, 2)), [6, -1, 2, _, 802]],
  day: [call('day', day), [29, 28, 31, _, 3]],
  length: [call('length', call('concat', call('left', call('trim', word), 2.5), text('é'))), [3, 3, 3, 1, 3]],
  right: [match(call('right', call('trim', word), b), ['an', ''], [1, 2], 9), [1, 2, 2, 2, 2]],
  digits: [
    match(call('digits', call('divide', a, 3)), ['1.333333', '-0.833333', '0', ''], [1, 2, 3, 4], 9),
    [1, 2, 3, 4, 9],
  ],
  contains: [call('contains', word, text('éLA')), [1, 1, 0, 0, 0]],
  // A formula trims each column of text that it reads.
  sameText: [call('sameText', call('left', call('trim', word), 4), call('if', 1, text('élan'), word)), [1, 1, 0, 0, 0]],
  curve: [curve(a, [-1, 0, 8], [3, 1, 5]), [3, 3, 1, _, 5]],
  'a curve of one knot': [curve(b, [0], [7]), [7, 7, 7, 7, _]],
}

/** The evaluator's answers on rows of cells, with null for a blank. */
export function evaluated(expression, rows, types = TYPES) {
  const { values } = evaluate(expression, rows.length, (name) => {
    const cells = rows.map((row) => row[name])
    const valueOf = (cell, row) => (types[name] === 'category' ? row : types[name] === 'date' ? daysOf(cell) : cell)
    const values = Float64Array.from(cells, (cell, row) => (cell === null ? NaN : valueOf(cell, row)))
    return { values, levels: types[name] === 'category' ? cells.map((cell) => cell ?? '') : undefined }
  })
  return Array.from(values, (value) => (Number.isNaN(value) ? null : value))
}

export function expectSame(actual, expected, name) {
  expect(actual, name).toHaveLength(expected.length)
  expected.forEach((value, row) => {
    const isSame =
      value === null || actual[row] === null
        ? value === actual[row]
        : Math.abs(actual[row] - value) <= 1e-9 * Math.abs(value) + 1e-300
    expect(isSame, `${name}, row ${row}: ${actual[row]} for ${value}`).toBe(true)
  })
}

/** A model of the largest kind: curves of 40 knots, a pair of two bases, a curve for each of some levels, 5,000 levels. */
export function largeModel() {
  const { normal, uniform, times } = randomness(5)
  const knots = (count) => times(count, () => 10 * normal()).sort((x, y) => x - y)
  const heights = (count) => times(count, () => 0.2 * normal())
  const codes = Array.from({ length: 5000 }, (_, at) => `É${at}`)
  const [across, down] = [knots(12), knots(12)]
  const ratio = column('ratio')
  const hats = across.map((_, at) =>
    curve(
      a,
      across,
      across.map((_, other) => Number(other === at)),
    ),
  )
  const parts = {
    a: curve(a, knots(40), heights(40)),
    ratio: curve(ratio, knots(40), heights(40)),
    word: match(word, codes, heights(5000), 0.01),
    'a × ratio': callOn(
      'add',
      hats.map((hat) => call('multiply', hat, curve(ratio, down, heights(12)))),
    ),
    'word × b': call(
      'choose',
      match(word, codes.slice(0, 10), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 11),
      ...times(10, () => curve(b, down, heights(12))),
      number(0),
    ),
  }
  const formula = {
    centre: 3,
    parts: Object.entries(parts).map(([name, part]) => ({ name, expression: call('coalesce', part, 0.125) })),
    prediction: (sum) => clip(INVERSE_LINKS.log(sum), 15, 28),
  }
  const inputs = ['a', 'b', 'word'].map((name) => ({ name, type: TYPES[name], codes: name === 'b' ? [-999] : [] }))
  const predictor = {
    comparison: { target: 'y', response: { kind: 'amount' }, rows: 1 },
    model: { name: 'ols' },
    recipe: {
      inputs,
      added: [{ name: 'ratio', formula: 'a / b', of: ['a', 'b'], types: ['number', 'number'] }],
      missing: [],
    },
    features: [],
    range: null,
  }
  const rows = [
    ...times(12, () => ({ a: 12 * normal(), b: 5 * normal(), word: codes[Math.floor(5000 * uniform() ** 6)] })),
    { a: null, b: -999, word: 'unseen' },
    { a: across[3], b: 0, word: 'é4999' },
  ]
  const prepared = rows.map((row) => {
    const b = row.b === -999 ? null : row.b
    return { ...row, b, ratio: row.a === null || !b ? null : row.a / b }
  })
  const sum = callOn('add', [3, ...formula.parts.map(({ expression }) => expression)])
  return { predictor, formula, rows, expected: evaluated(formula.prediction(sum), prepared) }
}
