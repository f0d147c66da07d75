import { call, callOn, number, type Expression } from '../expression/expression'
import { aDate, aNumber, aText, as, commonType, equal, slackBetween, type Typed, type Value } from './values'

/** One flat list, so that a long sum is not a deep tree. It is still worked out from the left. */
function extended(operation: 'add' | 'multiply', left: Expression, right: Expression): Expression {
  return callOn(operation, [...(left.kind === 'call' && left.operation === operation ? left.operands : [left]), right])
}

function negated(expression: Expression): Expression {
  return expression.kind === 'number' ? number(-expression.value) : call('negate', expression)
}

function ordered(operation: 'less' | 'lessOrEqual', low: Value, high: Value): Typed {
  const type = commonType([low, high]) === 'date' ? 'date' : 'number'
  const [a, b] = [as(type, low), as(type, high)]
  const slack = slackBetween(a, b)
  if (!slack) return aNumber(call(operation, a, b))
  return aNumber(call(operation, a, call(operation === 'less' ? 'subtract' : 'add', b, slack)))
}

export const PREFIX_AND_SUFFIX: Record<string, (a: Value) => Typed> = {
  '+': (a) => a,
  '-': (a) => aNumber(negated(as('number', a))),
  '%': (a) => aNumber(call('divide', as('number', a), 100)),
}

export const INFIX: Record<string, (a: Value, b: Value) => Typed> = {
  '+'(a, b) {
    if (a.type === 'date') return aDate(extended('add', a.expression, as('number', b)))
    return (b.type === 'date' ? aDate : aNumber)(
      extended('add', as('number', a), as(b.type === 'date' ? 'date' : 'number', b)),
    )
  },
  '-'(a, b) {
    if (b.type === 'date' || (a.type === 'date' && b.type === 'text'))
      return aNumber(call('subtract', as('date', a), as('date', b)))
    const type = a.type === 'date' ? 'date' : 'number'
    return { type, expression: extended('add', as(type, a), negated(as('number', b))) }
  },
  '*': (a, b) => aNumber(extended('multiply', as('number', a), as('number', b))),
  '/': (a, b) => aNumber(call('divide', as('number', a), as('number', b))),
  '^'(a, b) {
    const [base, exponent] = [as('number', a), as('number', b)]
    const isSquare = base.kind === 'column' && exponent.kind === 'number' && exponent.value === 2
    return aNumber(isSquare ? call('multiply', base, base) : call('power', base, exponent))
  },
  '&': (a, b) => aText(call('concat', as('text', a), as('text', b))),
  '=': (a, b) => aNumber(equal(a, b)),
  '<>': (a, b) => aNumber(call('not', equal(a, b))),
  '<': (a, b) => ordered('less', a, b),
  '<=': (a, b) => ordered('lessOrEqual', a, b),
  '>': (a, b) => ordered('less', b, a),
  '>=': (a, b) => ordered('lessOrEqual', b, a),
}
