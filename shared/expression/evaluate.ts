import { foldWord } from '../dataset'
import {
  EXPONENT,
  ROUNDING_SLACK,
  slopesOf,
  typeOf,
  type Curve,
  type Expression,
  type Match,
  type Operation,
} from './expression'
import { applyToText, ON_TEXT } from './texts'

/** A run of rows: numbers or, for text, places in `levels`. A blank is NaN. */
export interface Vector {
  values: Float64Array
  levels?: readonly string[]
}

const dateOf = (day: number): Date => new Date(Math.floor(day) * 86_400_000)

const UNARY = {
  negate: (a) => -a,
  abs: Math.abs,
  floor: Math.floor,
  round: (a) => Math.sign(a) * Math.floor(Math.abs(a) * ROUNDING_SLACK + 0.5) + 0,
  sqrt: Math.sqrt,
  ln: Math.log,
  exp: (a) => (a < EXPONENT.most ? Math.exp(a) : NaN),
  year: (day) => dateOf(day).getUTCFullYear(),
  month: (day) => dateOf(day).getUTCMonth() + 1,
  day: (day) => dateOf(day).getUTCDate(),
  weekday: (day) => (((Math.floor(day) % 7) + 10) % 7) + 1,
  not: (a) => Number(!a),
} satisfies Partial<Record<Operation, (a: number) => number>>

/** Each with what it starts from, if it takes any number of operands. */
const BINARY: Record<
  Exclude<Operation, keyof typeof UNARY | keyof typeof ON_TEXT | 'isBlank' | 'blankIf' | 'coalesce' | 'if' | 'choose'>,
  [combine: (a: number, b: number) => number, start?: number]
> = {
  add: [(a, b) => a + b],
  multiply: [(a, b) => a * b],
  min: [Math.min],
  max: [Math.max],
  subtract: [(a, b) => a - b],
  divide: [(a, b) => a / b],
  power: [(a, b) => (a || b ? a ** b : NaN)],
  less: [(a, b) => Number(a < b)],
  lessOrEqual: [(a, b) => Number(a <= b)],
  equal: [(a, b) => Number(a === b)],
  and: [(a, b) => Number(!!a && !!b), 1],
  or: [(a, b) => Number(!!a || !!b), 0],
}

const finite = (value: number): number => (Number.isFinite(value) ? value : NaN)

/** Takes each row from the option that `placeOf` gives for its `key`. Levels keep the options' order. */
function pick(key: Vector, options: Vector[], placeOf: (key: number) => number): Vector {
  const isText = options.some(({ levels }) => levels)
  const levels = [...new Set(options.flatMap((option) => option.levels ?? []))]
  const codes = new Map(levels.map((level, code) => [level, code]))
  const recoded = options.map((option) => option.levels?.map((level) => codes.get(level)))
  const values = key.values.map((value, row) => {
    const place = placeOf(value)
    const picked = options[place]?.values[row] ?? NaN
    return isText ? (recoded[place]?.[picked] ?? NaN) : picked
  })
  return isText ? { values, levels } : { values }
}

function apply(operation: Operation, operands: Vector[]): Vector {
  const [first, ...others] = operands
  const each = (compute: (a: number, row: number) => number): Vector => ({ values: first.values.map(compute) })
  switch (operation) {
    case 'isBlank':
      return each((a) => Number(Number.isNaN(a)))
    case 'blankIf':
      return each((a, row) => (a === others[0].values[row] ? NaN : a))
    case 'coalesce':
      return pick(first, operands, (a) => Number(Number.isNaN(a)))
    case 'if':
      return pick(first, others, (test) => (Number.isNaN(test) ? NaN : Number(!test)))
    case 'choose':
      return pick(first, others, (place) => place - 1)
  }
  if (operation in UNARY) {
    const compute: (a: number) => number = UNARY[operation as keyof typeof UNARY]
    return each((a) => (Number.isNaN(a) ? NaN : finite(compute(a))))
  }
  const [combine, start] = BINARY[operation as keyof typeof BINARY]
  const values = start === undefined ? first.values.slice() : new Float64Array(first.values.length).fill(start)
  for (const { values: next } of start === undefined ? others : operands)
    for (let row = 0; row < values.length; row++)
      values[row] = Number.isNaN(values[row] + next[row]) ? NaN : finite(combine(values[row], next[row]))
  return { values }
}

function lookUp({ words, values, otherwise }: Match, { values: codes, levels = [] }: Vector): Float64Array {
  const byWord = new Map(words.map((word, at) => [foldWord(word), values[at]] as const).reverse())
  const [ofBlank, ...byCode] = ['', ...levels].map((level) => byWord.get(foldWord(level)) ?? otherwise)
  return codes.map((code) => byCode[code] ?? ofBlank)
}

function interpolate(curve: Curve, points: Float64Array): Float64Array {
  const { knots, values } = curve
  const slopes = slopesOf(curve)
  return points.map((point) => {
    const x = Math.max(point, knots[0])
    let at = knots.length - 1
    while (x < knots[at]) at--
    return values[at] + slopes[at] * (x - knots[at])
  })
}

/** Works an expression out for `rows` rows at once. What `columnOf` gives is never written to. */
export function evaluate(expression: Expression, rows: number, columnOf: (name: string) => Vector): Vector {
  const constants = new Map<number, Float64Array>()
  function constant(value: number): Float64Array {
    const values = constants.get(value) ?? new Float64Array(rows).fill(value)
    constants.set(value, values)
    return values
  }
  function valueOf(node: Expression): Vector {
    switch (node.kind) {
      case 'column':
        return columnOf(node.name)
      case 'number':
        return { values: constant(node.value) }
      case 'text':
        return { values: constant(0), levels: [node.value] }
      case 'blank':
        return { values: constant(NaN), levels: node.type === 'text' ? [] : undefined }
      case 'call':
        if (node.operation in ON_TEXT)
          return applyToText(
            node.operation as keyof typeof ON_TEXT,
            node.operands.map(valueOf),
            typeOf(node) === 'text',
          )
        return apply(node.operation, node.operands.map(valueOf))
      case 'match':
        return { values: lookUp(node, valueOf(node.operands[0])) }
      case 'earlier':
        throw new RangeError('One row does not tell the earlier ones')
      case 'curve':
        return { values: interpolate(node, valueOf(node.operands[0]).values) }
    }
  }
  return valueOf(expression)
}
