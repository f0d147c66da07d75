import { blank, call, match, number, type Expression } from '../expression/expression'
import { faultAt, type Span } from './tokens'

/** `blank` is the type of "", which suits any other. */
export type FormulaType = 'number' | 'date' | 'text' | 'blank'

export interface Typed {
  type: FormulaType
  expression: Expression
  /** For a text that is one of a few answers, from low to high. */
  order?: string[]
}
export type Value = Typed & Span

export const aNumber = (expression: Expression): Typed => ({ type: 'number', expression })
export const aText = (expression: Expression): Typed => ({ type: 'text', expression })
export const aDate = (expression: Expression): Typed => ({ type: 'date', expression })

function dayIn(expression: Expression): number {
  if (expression.kind !== 'text' || !/^\d{4}-\d\d-\d\d$/.test(expression.value)) return NaN
  const time = Date.parse(expression.value)
  // 30 February would roll over into March.
  return new Date(time).toJSON()?.startsWith(expression.value) ? time / 86_400_000 : NaN
}

/** A number passes for its digits, and "2024-03-09" for that date. Any other mix of types is a fault. */
export function as(type: FormulaType, value: Value): Expression {
  const { expression } = value
  if (value.type === 'blank') return blank(type === 'text' ? 'text' : 'number')
  if (value.type === type)
    return type === 'text' && expression.kind === 'column' ? call('trim', expression) : expression
  if (type === 'text' && value.type === 'number') return call('digits', expression)
  if (type === 'date' && !Number.isNaN(dayIn(expression))) return number(dayIn(expression))
  throw faultAt(value, 'formula.fault.type', { wanted: type, found: value.type })
}

/** The one type that several values can all be taken as. */
export function commonType(values: Value[]): FormulaType {
  const types = new Set(values.map(({ type }) => type))
  return (['date', 'text', 'number'] as const).find((type) => types.has(type)) ?? 'number'
}

/** A number that is written out, with or without a sign. */
export function constantOf(
  value: Value,
  suits: (constant: number) => boolean,
  hint: 'digits' | 'week' | 'edge' | 'periods' | 'rate',
): number {
  if (value.expression.kind === 'number' && suits(value.expression.value)) return value.expression.value
  throw faultAt(value, `formula.fault.constant.${hint}`)
}

/** A text or a number that is written out, as a word. */
export function wordOf({ expression, type }: Value): string | undefined {
  return type === 'blank'
    ? ''
    : expression.kind === 'text' || expression.kind === 'number'
      ? String(expression.value)
      : undefined
}

/** Texts are alike whatever their case and spacing, and a blank text is "". A blank number gives a blank. */
export function equal(a: Value, b: Value): Expression {
  const [subject, other] = wordOf(b) === undefined || a.type === 'blank' ? [b, a] : [a, b]
  const type = commonType([a, b])
  if (other.type === 'blank') return call('isBlank', as(type, subject))
  if (type !== 'text') return call('equal', as(type, a), as(type, b))
  // Amount = "high" is a slip, where Code = 12 is not.
  if (subject.type === 'number') as('number', other)
  const word = wordOf(other)
  if (word === undefined || subject.type !== 'text') return call('sameText', as(type, a), as(type, b))
  return match(subject.expression, [word], [1], 0)
}
