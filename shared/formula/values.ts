import { blank, call, match, number, type Expression, type Operation } from '../expression/expression'
import { faultAt, type Span } from './tokens'

/** `blank` is the type of "", which suits any other. */
export type FormulaType = 'number' | 'date' | 'text' | 'blank'

export interface Typed {
  type: FormulaType
  expression: Expression
  /** For a text that is one of a few answers, from low to high. */
  order?: string[]
  /** A column of words that may be yes and no. */
  mayBeTest?: boolean
  /** Written as TRUE or FALSE. */
  isTruth?: boolean
}
export type Value = Typed & Span

const TRUTH_WORDS = {
  yes: ['1', 'true', 'vrai', 'yes', 'oui', 'y', 't'],
  no: ['0', 'false', 'faux', 'no', 'non', 'n', 'f'],
}
/** Binary arithmetic is off by less than this share of a result. */
const ROUNDING = 1e-13
const TESTS: Operation[] = ['less', 'lessOrEqual', 'equal', 'not', 'blankIf', 'isBlank', 'contains', 'sameText']
const SIMPLEST: Expression['kind'][] = ['column', 'number']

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
function wordOf({ expression, type }: Value): string | undefined {
  return type === 'blank'
    ? ''
    : expression.kind === 'text' || expression.kind === 'number'
      ? String(expression.value)
      : undefined
}

/** 1 or 0 for the words of a yes/no column, and a blank for any other. */
export function truthIn(words: Expression, counts: (word: string) => boolean = Boolean): Expression {
  const [yes, no] = [TRUTH_WORDS.yes.filter(counts), TRUTH_WORDS.no.filter(counts)]
  return call('blankIf', match(words, [...yes, ...no], [...yes.map(() => 1), ...no.map(() => 0)], -1), -1)
}

function isTest(expression: Expression): boolean {
  return expression.kind === 'match' || (expression.kind === 'call' && TESTS.includes(expression.operation))
}

/** What is true or false: a number, or a column of yes and no. */
export function asTest(value: Value): Expression {
  return value.mayBeTest ? truthIn(value.expression) : as('number', value)
}

/** The words that a written value stands for. TRUE and FALSE are yes and no. So are 1 and 0, but not as a letter. */
export function spellingsOf(value: Value): string[] | undefined {
  const word = wordOf(value)
  const truths = value.type === 'number' && (word === '1' ? TRUTH_WORDS.yes : word === '0' && TRUTH_WORDS.no)
  if (truths) return truths.filter((own) => value.isTruth || own === word || own.length > 1)
  return word === undefined ? undefined : [word]
}

/** How far apart two numbers may be and still be equal: 0.1 + 0.2 is 0.3, as in Excel. Null where nothing is worked out. */
export function slackBetween(a: Expression, b: Expression): Expression | null {
  const [simple, other] = [a, b].sort((one, two) => SIMPLEST.indexOf(two.kind) - SIMPLEST.indexOf(one.kind))
  if (simple.kind !== 'number') return call('multiply', call('abs', simple), ROUNDING)
  // Total − Net − Tax is 0 as nearly as Total is known.
  if (!simple.value)
    return other.kind === 'call' && other.operation === 'add'
      ? call('multiply', call('abs', other.operands[0]), ROUNDING)
      : null
  return 'operands' in other ? number(Math.abs(simple.value) * ROUNDING) : null
}

/** Texts are alike whatever their case and spacing, and a blank text is "". A blank number gives a blank. */
export function equal(a: Value, b: Value): Expression {
  const [subject, other] = wordOf(b) === undefined || a.type === 'blank' ? [b, a] : [a, b]
  const type = commonType([a, b])
  if (other.type === 'blank') return call('isBlank', as(type, subject))
  if (type !== 'text') {
    const [left, right] = [as(type, a), as(type, b)]
    const slack = slackBetween(left, right)
    return slack ? call('lessOrEqual', call('abs', call('subtract', left, right)), slack) : call('equal', left, right)
  }
  const [answer, test] = a.type === 'text' ? [a, b] : [b, a]
  if (answer.mayBeTest && isTest(test.expression)) return call('equal', truthIn(answer.expression), test.expression)
  if ([a, b].every((one) => one.type === 'text' && one.expression.kind === 'column')) {
    // Yes is TRUE, where a grade of F is no 0.
    const [left, right] = [a, b].map(({ expression }) => truthIn(expression, (word) => !/^[01tf]$/.test(word)))
    return call('coalesce', call('equal', left, right), call('sameText', as(type, a), as(type, b)))
  }
  // Amount = "high" is a slip, where Code = 12 is not.
  if (subject.type === 'number') as('number', other)
  const words = spellingsOf(other)
  if (!words || subject.type !== 'text') return call('sameText', as(type, a), as(type, b))
  return match(
    subject.expression,
    words,
    words.map(() => 1),
    0,
  )
}
