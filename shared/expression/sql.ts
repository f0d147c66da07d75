import {
  EXPONENT,
  grouped,
  ROUNDING_SLACK,
  slopesOf,
  type Curve,
  type Expression,
  type Match,
  type Operation,
  type ValueType,
} from './expression'
import type { Dialect } from './sql-dialects'

/** SQLite takes 127 arguments and a depth of 1,000, to which each + adds: so long lists go in brackets. */
const MOST_OPERANDS = 50
/** A longer sum has a line for each term. */
const LINE = 120

/** Whose case a database must be told of, where the texts to compare are not known. */
const USUAL_ACCENTS = 'àâçéèêëîïôùûü'

/** `words` are the texts among the operands that are written out. */
type Print = (operands: string[], words: string[]) => string

/** Few repeat an operand, which would double the text at each depth. None raises an error outside its domain. */
function operationsOf(dialect: Dialect): Record<Operation, Print> {
  const { number, extreme, datePart, texts } = dialect
  const empty = dialect.text('')
  const orEmpty = (text: string): string => `COALESCE(${text}, ${empty})`
  const orNull = (text: string): string => `NULLIF(${text}, ${empty})`
  const lowered = (both: string[], words: string[]): string[] =>
    both.map((text) => texts.lower(orEmpty(text), words.length ? words : [USUAL_ACCENTS]))
  const end = (side: 'LEFT' | 'RIGHT', [text, count]: string[]): string =>
    texts.end(side, text, `CASE WHEN ${count} >= 1 THEN FLOOR(${extreme('min', [count, literal(1e9)])}) END`)
  const literal = (value: number): string => bracketed(number(value))
  const [zero, one] = [0, 1].map(literal)
  const branch = (test: string, yes: string, no: string): string =>
    `CASE (${test}) WHEN TRUE THEN ${yes} WHEN FALSE THEN ${no} END`
  const flag = (test: string): string => branch(test, one, zero)
  const most = (which: 'min' | 'max', operands: string[]): string =>
    operands.length > 1 ? extreme(which, operands) : operands[0]
  const truths = (operands: string[]): string[] => operands.map((a) => flag(`${a} <> 0`))
  const [least, limit] = [EXPONENT.least, EXPONENT.most].map(literal)
  return {
    add: (terms) => `(${terms.join(terms.join('').length > LINE ? '\n  + ' : ' + ')})`,
    multiply: (factors) => `(${factors.join(' * ')})`,
    min: (operands) => most('min', operands),
    max: (operands) => most('max', operands),
    subtract: ([a, b]) => `(${a} - ${b})`,
    divide: ([a, b]) => `(${a} / NULLIF(${b}, 0))`,
    power: ([a, b]) =>
      `POWER(CASE WHEN ${a} > 0 OR (${a} = 0 AND ${b} > 0) OR (${a} < 0 AND ${b} = FLOOR(${b})) THEN ${a} END, ${b})`,
    negate: ([a]) => `(-${a})`,
    abs: ([a]) => `ABS(${a})`,
    floor: ([a]) => `FLOOR(${a})`,
    round: ([a]) => `(SIGN(${a}) * FLOOR(ABS(${a}) * ${literal(ROUNDING_SLACK)} + ${literal(0.5)}))`,
    sqrt: ([a]) => `SQRT(CASE WHEN ${a} >= 0 THEN ${a} END)`,
    ln: ([a]) => `LN(NULLIF(${extreme('max', [a, zero])}, 0))`,
    exp: ([a]) => `EXP(NULLIF(${extreme('min', [extreme('max', [a, least]), limit])}, ${limit}))`,
    year: ([day]) => datePart('year', day),
    month: ([day]) => datePart('month', day),
    day: ([day]) => datePart('day', day),
    weekday: ([day]) => datePart('weekday', day),
    less: ([a, b]) => flag(`${a} < ${b}`),
    lessOrEqual: ([a, b]) => flag(`${a} <= ${b}`),
    equal: ([a, b]) => flag(`${a} = ${b}`),
    and: (tests) => most('min', truths(tests)),
    or: (tests) => most('max', truths(tests)),
    not: ([a]) => flag(`${a} = 0`),
    blankIf: ([a, b]) => `NULLIF(${a}, ${b})`,
    isBlank: ([a]) => flag(`${a} IS NULL`),
    coalesce: ([a, b]) => `COALESCE(${a}, ${b})`,
    if: ([test, yes, no]) => branch(`${test} <> 0`, yes, no),
    choose: ([place, ...options]) =>
      `CASE ${place} ${options.map((option, at) => `WHEN ${at + 1} THEN ${option}`).join(' ')} END`,
    trim: ([text]) => orNull(`TRIM(${text})`),
    concat: (both) => orNull(texts.concat(both.map(orEmpty))),
    left: (operands) => end('LEFT', operands),
    right: (operands) => end('RIGHT', operands),
    digits: ([a]) => texts.digits(a),
    length: ([text]) => `(${texts.length(orEmpty(text))} + ${zero})`,
    contains: (both, words) => flag(`${texts.position(lowered(both, words))} > 0`),
    sameText: (both, words) =>
      flag(
        lowered(both, words)
          .map((text) => dialect.fold(text, []))
          .join(' = '),
      ),
  }
}

/** Two minus signs in a row would start a comment. */
function bracketed(number: string): string {
  return number.startsWith('-') ? `(${number})` : number
}

function matchSql({ words, values, otherwise }: Match, subject: string, dialect: Dialect): string {
  const literal = (value: number): string => bracketed(dialect.number(value))
  const byKey = new Map<string, number>()
  words.forEach((word, at) => dialect.folded(word).forEach((key) => byKey.has(key) || byKey.set(key, values[at])))
  if (!byKey.size) return literal(otherwise)
  const choices = [...byKey].map(([key, value]) => `\n      WHEN ${dialect.text(key)} THEN ${literal(value)}`)
  const word = dialect.fold(`COALESCE(${subject}, ${dialect.text('')})`, words)
  return `CASE ${word}${choices.join('')}\n      ELSE ${literal(otherwise)} END`
}

/** One flat CASE: SQLite's parser, before 3.46, gives out at a depth of about 20. */
function curveSql(curve: Curve, x: string, dialect: Dialect): string {
  const [knots, values, slopes] = [curve.knots, curve.values, slopesOf(curve)].map((numbers) =>
    numbers.map((value) => bracketed(dialect.number(value))),
  )
  const last = knots.length - 1
  const pieces = values.map((value, at) => (at < last ? `${value} + ${slopes[at]} * (${x} - ${knots[at]})` : value))
  const testOf = (at: number): string =>
    dialect.segment ? String(at) : at <= last ? `${x} < ${knots[at]}` : `${x} IS NOT NULL`
  const choices = [values[0], ...pieces].map((piece, at) => `\n      WHEN ${testOf(at)} THEN ${piece}`)
  return `CASE ${dialect.segment?.(x, knots) ?? ''}${choices.join('')} END`
}

/** One SQL expression, in which a blank is NULL. `columnOf` gives the SQL of a column that it names. */
export function toSql(
  expression: Expression,
  dialect: Dialect,
  columnOf: (name: string) => string,
  shallow = (part: string): string => part,
): string {
  const operations = operationsOf(dialect)
  // PostgreSQL cannot tell a bare NULL's type.
  const samples: Record<ValueType, string> = { number: dialect.number(0), text: dialect.text('') }
  const operand = (node: Expression): string => shallow(print(node))
  function print(node: Expression): string {
    switch (node.kind) {
      case 'column':
        return columnOf(node.name)
      case 'number':
        return bracketed(dialect.number(node.value))
      case 'text':
        return dialect.text(node.value)
      case 'blank':
        return `NULLIF(${samples[node.type]}, ${samples[node.type]})`
      case 'call':
        return operations[node.operation](
          grouped(node, MOST_OPERANDS).map(operand),
          node.operands.slice(1).flatMap((one) => (one.kind === 'text' ? one.value : [])),
        )
      case 'match':
        return matchSql(node, operand(node.operands[0]), dialect)
      case 'earlier':
        throw new RangeError('One row does not tell the earlier ones')
      case 'curve':
        return curveSql(node, operand(node.operands[0]), dialect)
    }
  }
  return print(expression)
}
