// A cell holds a blank as "". Inside a formula it is an error, which spreads as a blank should.
import {
  call,
  callOn,
  DECIMALS_IN_TEXT,
  distinctWords,
  EXPONENT,
  grouped,
  slopesOf,
  typeOf,
  type Expression,
  type Operation,
  type ValueType,
} from './expression'

/** An operand that is longer gets a cell. So no formula nears Excel's 8,192 characters, 64 levels or 255 in a text. */
const LONGEST_OPERAND = 200
const MOST_OPERANDS = 30
/** Excel's day number for 1 January 1970. */
const EPOCH = 25_569

/** Where a formula finds its columns, and puts what it cannot hold. Each gives addresses that hold on any sheet. */
export interface Worksheets {
  cellOf(column: string): string
  addStep(content: { formula: string } | { text: string }): string
  /** Gives the range of the words, and that of the values. */
  addLevels(words: readonly string[], values: readonly number[]): [words: string, values: string]
  addCurve(points: [knot: number, value: number, slope: number][]): [knots: string, values: string, slopes: string]
}

export const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`

/** 1 for each of a range's words that is the text. MATCH and VLOOKUP would take * and ? for wildcards. */
export function sameWords(range: string, text: string): string {
  const fold = (some: string): string => `LOWER(TRIM(SUBSTITUTE(${some},"\u00a0"," ")))`
  return `--EXACT(${fold(range)},${fold(text)})`
}

const orBlank = (formula: string): string => `IFERROR(${formula},"")`
const valueIn = (cell: string, type: ValueType): string =>
  type === 'number' ? `IF(ISNUMBER(${cell}),${cell},NA())` : `IF(${cell}="",NA(),${cell})`

const OPERATIONS: Record<Operation, (operands: string[]) => string> = {
  add: (terms) => `(${terms.join('+')})`,
  multiply: (factors) => `(${factors.join('*')})`,
  min: (operands) => `MIN(${operands})`,
  max: (operands) => `MAX(${operands})`,
  subtract: ([a, b]) => `(${a}-${b})`,
  divide: ([a, b]) => `(${a}/${b})`,
  power: ([a, b]) => `IF(OR(${a}>0,AND(${a}=0,${b}>0),AND(${a}<0,${b}=INT(${b}))),POWER(${a},${b}),NA())`,
  negate: ([a]) => `(-${a})`,
  abs: ([a]) => `ABS(${a})`,
  floor: ([a]) => `INT(${a})`,
  round: ([a]) => `ROUND(${a},0)`,
  sqrt: ([a]) => `SQRT(${a})`,
  ln: ([a]) => `LN(${a})`,
  exp: ([a]) => `IF(${a}<${EXPONENT.most},EXP(MAX(${a},${EXPONENT.least})),NA())`,
  year: ([day]) => `YEAR(INT(${day})+${EPOCH})`,
  month: ([day]) => `MONTH(INT(${day})+${EPOCH})`,
  day: ([day]) => `DAY(INT(${day})+${EPOCH})`,
  weekday: ([day]) => `WEEKDAY(INT(${day})+${EPOCH},2)`,
  less: ([a, b]) => `IF(${a}<${b},1,0)`,
  lessOrEqual: ([a, b]) => `IF(${a}<=${b},1,0)`,
  equal: ([a, b]) => `IF(${a}=${b},1,0)`,
  and: (tests) => `IF(AND(${tests}),1,0)`,
  or: (tests) => `IF(OR(${tests}),1,0)`,
  not: ([a]) => `IF(${a}=0,1,0)`,
  blankIf: ([a, b]) => `IF(IFERROR(${a}=${b},FALSE),NA(),${a})`,
  isBlank: ([a]) => `IF(ISERROR(${a}),1,0)`,
  coalesce: ([a, b]) => `IFERROR(${a},${b})`,
  if: ([test, yes, no]) => `IF(${test}<>0,${yes},${no})`,
  choose: ([place, ...options]) => `IF(${place}=INT(${place}),CHOOSE(${place},${options}),NA())`,
  trim: ([a]) => valueIn(`TRIM(${a})`, 'text'),
  concat: (texts) => valueIn(`(${texts.map(orBlank).join('&')})`, 'text'),
  left: ([a, count]) => `IF(${count}>=1,LEFT(${a},MIN(INT(${count}),32767)),NA())`,
  right: ([a, count]) => `IF(${count}>=1,RIGHT(${a},MIN(INT(${count}),32767)),NA())`,
  digits: ([a]) => `SUBSTITUTE(ROUND(${a},${DECIMALS_IN_TEXT})&"",",",".")`,
  length: ([a]) => `LEN(${orBlank(a)})`,
  // SEARCH would take * and ? for wildcards.
  contains: ([a, sought]) => `IF(OR(ISERROR(${sought}),ISNUMBER(FIND(LOWER(${sought}),LOWER(${a})))),1,0)`,
  sameText: ([a, b]) => `IF(${sameWords(orBlank(a), orBlank(b))},1,0)`,
}

/** A choice among too many options, as a choice between its halves. */
function halved([place, ...options]: Expression[]): Expression {
  const half = Math.ceil(options.length / 2)
  const first = callOn('choose', [place, ...options.slice(0, half)])
  const second = callOn('choose', [call('subtract', place, half), ...options.slice(half)])
  return call('if', call('lessOrEqual', place, half), first, second)
}

const literal = (value: number): string => (value < 0 ? `(${value})` : String(value)).toUpperCase()

/** The formula of one cell, without its equals sign. */
export function toExcel(expression: Expression, sheets: Worksheets): string {
  function operand(node: Expression): string {
    const formula = print(node)
    if (formula.length <= LONGEST_OPERAND) return formula
    return valueIn(sheets.addStep({ formula: orBlank(formula) }), typeOf(node))
  }
  function print(node: Expression): string {
    switch (node.kind) {
      case 'column':
        return valueIn(sheets.cellOf(node.name), node.type)
      case 'number':
        return literal(node.value)
      case 'text':
        return node.value.length > LONGEST_OPERAND ? sheets.addStep({ text: node.value }) : quoted(node.value)
      case 'blank':
        return 'NA()'
      case 'call':
        if (node.operation === 'choose' && node.operands.length > MOST_OPERANDS) return print(halved(node.operands))
        return OPERATIONS[node.operation](grouped(node, MOST_OPERANDS).map(operand))
      case 'match': {
        const { words, values } = distinctWords(node)
        if (!words.length) return literal(node.otherwise)
        const [subject] = node.operands
        const [wordRange, valueRange] = sheets.addLevels(words, values)
        const text = subject.kind === 'column' ? sheets.cellOf(subject.name) : orBlank(operand(subject))
        const found = sameWords(wordRange, text)
        return `IF(SUMPRODUCT(${found})>0,SUMPRODUCT(${found},${valueRange}),${literal(node.otherwise)})`
      }
      case 'earlier':
        throw new RangeError('One row does not tell the earlier ones')
      case 'curve': {
        const slopes = slopesOf(node)
        const ranges = sheets.addCurve(node.knots.map((knot, at) => [knot, node.values[at], slopes[at]]))
        const x = `MAX(${operand(node.operands[0])},INDEX(${ranges[0]},1))`
        const [knot, value, slope] = ranges.map((range) => `LOOKUP(${x},${ranges[0]},${range})`)
        return `(${value}+${slope}*(${x}-${knot}))`
      }
    }
  }
  return orBlank(print(expression))
}
