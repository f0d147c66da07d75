// One tree says what a term, an added column or a link works out. It is evaluated, and printed as SQL and for Excel.
// A date is a number of days since 1970, and a test gives 1 or 0. An operation on a blank, or without a finite result,
// gives a blank: only `isBlank`, `coalesce`, `match` and the branch that is not taken escape that. The operations on
// text take a blank text as an empty one.
import { foldWord } from '../words'

export type ValueType = 'number' | 'text'

type Numbers = Expression[]
type One = [Expression]
type Two = [Expression, Expression]

/** What each operation takes: numbers, unless it says otherwise. */
interface Operands {
  add: Numbers
  multiply: Numbers
  min: Numbers
  max: Numbers
  subtract: Two
  divide: Two
  power: Two
  negate: One
  abs: One
  floor: One
  /** To a whole number, and a half away from zero. */
  round: One
  sqrt: One
  ln: One
  exp: One
  year: One
  /** From 1 for January. */
  month: One
  /** Of the month. */
  day: One
  /** From 1 for Monday. */
  weekday: One
  less: Two
  lessOrEqual: Two
  equal: Two
  and: Numbers
  or: Numbers
  not: One
  /** The first, or a blank where it equals the second. */
  blankIf: Two
  /** Of either type. */
  isBlank: One
  /** The first that is not blank. Both are of one type. */
  coalesce: Two
  /** A test, then two branches of one type. */
  if: [Expression, Expression, Expression]
  /** A whole number from 1, then options of one type. */
  choose: [Expression, ...Expression[]]
  /** A text without the spaces at its ends. */
  trim: One
  /** Two texts. */
  concat: Two
  /** A text, then how many letters. */
  left: Two
  right: Two
  /** A number as text, with a decimal point. */
  digits: One
  /** Of a text. */
  length: One
  /** A text, then what is sought in it, in any case. */
  contains: Two
  /** Two texts, whatever their case and spacing. */
  sameText: Two
}
export type Operation = keyof Operands

/** Looks a text up, whatever its case and spacing. The word '' stands for a blank. Of two words alike, the first counts. */
export interface Match {
  kind: 'match'
  operands: One
  words: readonly string[]
  values: readonly number[]
  otherwise: number
}

/** The broken line through these points, flat beyond its ends. The knots rise strictly. */
export interface Curve {
  kind: 'curve'
  operands: One
  knots: readonly number[]
  values: readonly number[]
}

/** Reads a series' earlier rows: `size` periods back, over `size` periods, or with `size` as the rate. No export can. */
export interface Earlier {
  kind: 'earlier'
  operands: One
  how: 'lag' | 'mean' | 'carry'
  size: number
}

export type Expression =
  | { kind: 'column'; name: string; type: ValueType }
  | { kind: 'number'; value: number }
  | { kind: 'text'; value: string }
  | { kind: 'blank'; type: ValueType }
  | { kind: 'call'; operation: Operation; operands: Expression[] }
  | Match
  | Curve
  | Earlier

/** A model as the exports take it: `prediction` of the sum of `centre` and the parts. No part may give a blank. */
export interface ModelFormula {
  centre: number
  parts: { name: string; expression: Expression }[]
  /** The parts add up to a logarithm, though the target is an amount. */
  isLogarithm?: boolean
  /** The inverse link, and any clipping. */
  prediction(sum: Expression): Expression
}

/** `exp` is a blank from `most` up. Below `least` it may stay level, since PostgreSQL refuses to round it to 0. */
export const EXPONENT = { least: -700, most: 709 }

/** 1.005 × 100 falls just short of 100.5, which `round` makes up for as Excel does. */
export const ROUNDING_SLACK = 1 + Number.EPSILON
export const DECIMALS_IN_TEXT = 6

type Operand = Expression | number
type Given<List> = { [Place in keyof List]: Operand }

export const column = (name: string, type: ValueType = 'number'): Expression => ({ kind: 'column', name, type })
export const blank = (type: ValueType = 'number'): Expression => ({ kind: 'blank', type })
export const number = (value: number): Expression => (Number.isFinite(value) ? { kind: 'number', value } : blank())
export const text = (value: string): Expression => (value ? { kind: 'text', value } : blank('text'))

export function call<Name extends Operation>(operation: Name, ...operands: Given<Operands[Name]>): Expression {
  return callOn(operation, operands as Operand[])
}

/** For a list that may be too long to spread. */
export function callOn(operation: Operation, operands: readonly Operand[]): Expression {
  return { kind: 'call', operation, operands: operands.map((one) => (typeof one === 'number' ? number(one) : one)) }
}

export function match(of: Expression, words: readonly string[], values: readonly number[], otherwise: number): Match {
  return { kind: 'match', operands: [of], words, values, otherwise }
}

export function curve(of: Expression, knots: readonly number[], values: readonly number[]): Curve {
  return { kind: 'curve', operands: [of], knots, values }
}

export function clip(value: Expression, low: number, high: number): Expression {
  return call('min', call('max', value, low), high)
}

/** The slope to the right of each knot. */
export function slopesOf({ knots, values }: Curve): number[] {
  return knots.map((knot, at) => (at + 1 < knots.length ? (values[at + 1] - values[at]) / (knots[at + 1] - knot) : 0))
}

/** Without the words that an earlier one hides. */
export function distinctWords({ words, values }: Pick<Match, 'words' | 'values'>): Pick<Match, 'words' | 'values'> {
  const firsts = [...Map.groupBy(words.keys(), (at) => foldWord(words[at])).values()].map(([first]) => first)
  return { words: firsts.map((at) => words[at]), values: firsts.map((at) => values[at]) }
}

export function typeOf(expression: Expression): ValueType {
  if ('type' in expression) return expression.type
  if (expression.kind !== 'call') return expression.kind === 'text' ? 'text' : 'number'
  if (['trim', 'concat', 'left', 'right', 'digits'].includes(expression.operation)) return 'text'
  return ['coalesce', 'if', 'choose'].includes(expression.operation) ? typeOf(expression.operands[1]) : 'number'
}

/** The tree with `change` applied to each node, from the leaves up. */
export function rewrite(expression: Expression, change: (node: Expression) => Expression): Expression {
  if (!('operands' in expression)) return change(expression)
  return change({ ...expression, operands: expression.operands.map((one) => rewrite(one, change)) } as Expression)
}

/** The operands, in groups of groups where an operation that takes any number of them has more than `most`. */
export function grouped({ operation, operands }: Extract<Expression, { kind: 'call' }>, most: number): Expression[] {
  if (operation === 'choose') return operands
  let groups = operands
  while (groups.length > most) {
    const members = Map.groupBy(groups, (_, place) => Math.floor(place / most))
    groups = [...members.values()].map((group) => (group.length > 1 ? callOn(operation, group) : group[0]))
  }
  return groups
}
