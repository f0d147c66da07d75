import { call, callOn, match, number, text, type Expression, type Operation } from '../expression/expression'
import { EARLIER_FUNCTIONS } from './earlier'
import { INFIX } from './operators'
import { faultAt } from './tokens'
import {
  aDate,
  aNumber,
  aText,
  as,
  asTest,
  commonType,
  constantOf,
  equal,
  spellingsOf,
  type Typed,
  type Value,
} from './values'

interface Definition {
  french: string
  /** The fewest and the most arguments. */
  takes: [number, number]
  build(...values: Value[]): Typed
}

const MANY = 2000
const numberIn = (value: Value | undefined, otherwise = 0): Expression =>
  value ? as('number', value) : number(otherwise)

function unary(french: string, operation: Operation, type: 'number' | 'date' | 'text' = 'number'): Definition {
  return { french, takes: [1, 1], build: (value) => aNumber(callOn(operation, [as(type, value)])) }
}

function extreme(operation: 'min' | 'max'): Definition {
  const build = (...values: Value[]): Typed => {
    const type = commonType(values) === 'date' ? 'date' : 'number'
    return {
      type,
      expression: callOn(
        operation,
        values.map((value) => as(type, value)),
      ),
    }
  }
  return { french: operation.toUpperCase(), takes: [1, MANY], build }
}

/** A blank counts as half true, so that it decides only where the other tests do not. */
function logical(french: string, operation: 'min' | 'max'): Definition {
  const truthOf = (test: Value): Expression => call('coalesce', call('or', asTest(test)), 0.5)
  return {
    french,
    takes: [1, MANY],
    build: (...tests) => aNumber(call('blankIf', callOn(operation, tests.map(truthOf)), 0.5)),
  }
}

function end(french: string, operation: 'left' | 'right'): Definition {
  return {
    french,
    takes: [1, 2],
    build: (whole, count) => aText(call(operation, as('text', whole), numberIn(count, 1))),
  }
}

/** One of several results, which are brought to one type. */
function among(results: Value[], choose: (options: Expression[]) => Expression): Typed {
  const type = commonType(results)
  return { type, expression: choose(results.map((result) => as(type, result))) }
}

function switchOn(subject: Value, ...rest: Value[]): Typed {
  const [cases, results] = [0, 1].map((side) => rest.slice(0, rest.length & ~1).filter((_, at) => at % 2 === side))
  const otherwise = rest.length % 2 ? rest[rest.length - 1] : { ...subject, type: 'blank' as const }
  const words = cases.map((one) => spellingsOf(one) ?? [])
  return among([...results, otherwise], (options) => {
    if (subject.type !== 'text' || words.some(({ length }) => !length))
      return cases.reduceRight(
        (later, one, at) => call('if', equal(subject, one), options[at], later),
        options[cases.length],
      )
    const keys = options.map((option) => JSON.stringify(option))
    const distinct = [...new Set(keys)]
    const places = keys.map((key) => distinct.indexOf(key) + 1)
    const place = match(
      subject.expression,
      words.flat(),
      words.flatMap((own, at) => own.map(() => places[at])),
      places[cases.length],
    )
    return callOn('choose', [place, ...distinct.map((key) => options[keys.indexOf(key)])])
  })
}

function bands(value: Value, ...given: Value[]): Typed {
  const edges: number[] = []
  for (const one of given) edges.push(constantOf(one, (edge) => edge > (edges.at(-1) ?? -Infinity), 'edge'))
  // A band's name is the same in every language, so millions are grouped by spaces.
  const ends = edges.map((edge) =>
    String(edge).replace(/(?<![.\d])\d{7,}/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ' ')),
  )
  const order = [
    `< ${ends[0]}`,
    ...ends.map((end, at) => (at + 1 < ends.length ? `${end} – < ${ends[at + 1]}` : `≥ ${end}`)),
  ]
  const place = callOn('add', [1, ...edges.map((edge) => call('lessOrEqual', edge, as('number', value)))])
  return { ...aText(callOn('choose', [place, ...order.map(text)])), order }
}

/** Counted in years that start in March, so that a leap day comes last. A month or day too many runs on, as in Excel. */
function date(...parts: Value[]): Typed {
  const [year, month, day] = parts.map((part) => call('floor', as('number', part)))
  const over = (value: Expression, divisor: number): Expression => call('floor', call('divide', value, divisor))
  const months = call('add', call('multiply', year, 12), month, -3)
  const years = over(months, 12)
  const inYear = over(call('add', call('multiply', 153, call('subtract', months, call('multiply', years, 12))), 2), 5)
  const leaps = call('subtract', call('add', over(years, 4), over(years, 400)), over(years, 100))
  return aDate(call('add', call('multiply', years, 365), leaps, inYear, day, -719_469))
}

function round(value: Value, digits?: Value): Typed {
  const places = digits ? constantOf(digits, (some) => Number.isInteger(some) && Math.abs(some) <= 15, 'digits') : 0
  const scale = Number(`1e${Math.abs(places)}`)
  const [there, back] = places < 0 ? (['divide', 'multiply'] as const) : (['multiply', 'divide'] as const)
  return aNumber(call(back, call('round', call(there, as('number', value), scale)), scale))
}

/** By their English names. Each gives a tree. */
export const FUNCTIONS = {
  IF: {
    french: 'SI',
    takes: [2, 3],
    build(test, yes, no?: Value) {
      const otherwise = { ...yes, ...aNumber(number(0)), ...(yes.type !== 'number' && { type: 'blank' as const }) }
      return among([yes, no ?? otherwise], ([a, b]) => call('if', asTest(test), a, b))
    },
  },
  AND: logical('ET', 'min'),
  OR: logical('OU', 'max'),
  NOT: { french: 'NON', takes: [1, 1], build: (test) => aNumber(call('not', asTest(test))) },
  ISBLANK: { french: 'ESTVIDE', takes: [1, 1], build: (value) => aNumber(call('isBlank', as(value.type, value))) },
  IFERROR: { french: 'SIERREUR', takes: [2, 2], build: (...both) => among(both, ([a, b]) => call('coalesce', a, b)) },
  SWITCH: { french: 'SI.MULTIPLE', takes: [3, MANY], build: switchOn },
  CHOOSE: {
    french: 'CHOISIR',
    takes: [2, MANY],
    build(place, ...results) {
      const chosen = among(results, (options) => callOn('choose', [call('floor', as('number', place)), ...options]))
      const order = results.flatMap(({ expression }) => (expression.kind === 'text' ? expression.value : []))
      return order.length === results.length ? { ...chosen, order: [...new Set(order)] } : chosen
    },
  },
  BANDS: { french: 'TRANCHES', takes: [2, 100], build: bands },
  LN: unary('LN', 'ln'),
  LOG10: {
    french: 'LOG10',
    takes: [1, 1],
    build: (x) => aNumber(call('divide', call('ln', as('number', x)), Math.LN10)),
  },
  EXP: unary('EXP', 'exp'),
  SQRT: unary('RACINE', 'sqrt'),
  ABS: unary('ABS', 'abs'),
  POWER: { french: 'PUISSANCE', takes: [2, 2], build: INFIX['^'] },
  ROUND: { french: 'ARRONDI', takes: [1, 2], build: round },
  INT: {
    french: 'ENT',
    takes: [1, 1],
    build: (x) => (x.type === 'date' ? aDate(call('floor', x.expression)) : aNumber(call('floor', as('number', x)))),
  },
  MOD: {
    french: 'MOD',
    takes: [2, 2],
    build(...both) {
      const [a, b] = both.map((one) => as('number', one))
      return aNumber(call('subtract', a, call('multiply', b, call('floor', call('divide', a, b)))))
    },
  },
  MIN: extreme('min'),
  MAX: extreme('max'),
  DATE: {
    french: 'DATE',
    takes: [3, 3],
    build(year, month, day) {
      if (year.expression.kind === 'number' && year.expression.value < 1000) throw faultAt(year, 'formula.fault.year')
      return date(year, month, day)
    },
  },
  YEAR: unary('ANNEE', 'year', 'date'),
  MONTH: unary('MOIS', 'month', 'date'),
  DAY: unary('JOUR', 'day', 'date'),
  WEEKDAY: {
    french: 'JOURSEM',
    takes: [1, 2],
    build(day, kind?: Value) {
      const start = kind ? constantOf(kind, (some) => [1, 2, 3].includes(some), 'week') : 1
      if (start === 1) return aNumber(call('weekday', call('add', call('floor', as('date', day)), 1)))
      const fromMonday = call('weekday', as('date', day))
      return aNumber(start === 2 ? fromMonday : call('subtract', fromMonday, 1))
    },
  },
  LEFT: end('GAUCHE', 'left'),
  RIGHT: end('DROITE', 'right'),
  MID: {
    french: 'STXT',
    takes: [3, 3],
    build(whole, start, count) {
      const [all, first] = [as('text', whole), call('floor', as('number', start))]
      const rest = call('right', all, call('subtract', call('add', call('length', all), 1), first))
      return aText(call('left', rest, as('number', count)))
    },
  },
  LEN: unary('NBCAR', 'length', 'text'),
  TRIM: { french: 'SUPPRESPACE', takes: [1, 1], build: (some) => aText(call('trim', as('text', some))) },
  ...EARLIER_FUNCTIONS,
  CONTAINS: {
    french: 'CONTIENT',
    takes: [2, 2],
    build: (whole, sought) => aNumber(call('contains', as('text', whole), as('text', sought))),
  },
} satisfies Record<string, Definition>
export type FunctionName = keyof typeof FUNCTIONS

const BY_NAME = new Map(
  (Object.entries(FUNCTIONS) as [FunctionName, Definition][]).flatMap(([name, definition]) =>
    [definition.french, name].map((typed) => [typed, { name, ...definition }] as const),
  ),
)

/** In English or French, in any case, with or without accents. */
export function functionNamed(typed: string): (Definition & { name: FunctionName }) | undefined {
  return BY_NAME.get(typed.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase())
}
