import type { Column } from '../dataset'
import { blank, column, number, text, type Expression, type Operation } from '../expression/expression'
import { looksBack } from './earlier'
import { functionNamed } from './functions'
import { columnsIn, meantAmong, renamedFormula } from './names'
import { INFIX, PREFIX_AND_SUFFIX } from './operators'
import { LIMITS, parse, type Syntax } from './parse'
import { faultAt } from './tokens'
import { aNumber, aText, truthIn, type Typed, type Value } from './values'

/** Of the tree as SQL writes it out. */
const MOST = { operations: 20_000, depth: 500 }
/** How often SQL must repeat an operand, to check it before use. */
const REPEATS: Partial<Record<Operation, number>> = { power: 4, sqrt: 2, round: 2, digits: 2, right: 2, left: 2 }

type Known = Pick<Column, 'name' | 'type'> & Partial<Pick<Column, 'levelCount'>>

/** A column of yes and no has no more words than this, with "unknown". */
const MOST_TRUTHS = 3

/** The tree that a formula stands for, and the type of its result. Throws a `Fault` that says where it goes wrong. */
export function compile(formula: string, columns: readonly Known[], meant = (name: string): string => name): Typed {
  const sizes = new Map<Expression, number>()
  function sizeOf(node: Expression): number {
    if (!('operands' in node)) return 1
    const repeats = (node.kind === 'call' && REPEATS[node.operation]) || 1
    const size = sizes.get(node) ?? 1 + repeats * node.operands.reduce((sum, one) => sum + sizeOf(one), 0)
    sizes.set(node, size)
    return size
  }

  function typed(node: Syntax, depth: number): Typed {
    const operandsOf = ({ operands }: { operands: Syntax[] }): Value[] => operands.map((one) => valueOf(one, depth + 1))
    switch (node.kind) {
      case 'number':
        if (!Number.isFinite(node.value)) throw faultAt(node, 'formula.fault.huge')
        return { ...aNumber(number(node.value)), isTruth: node.isTruth }
      case 'text':
        return node.value ? aText(text(node.value)) : { type: 'blank', expression: blank() }
      case 'column': {
        const { type, levelCount } = columns.find(({ name }) => name === meant(node.name)) ?? {}
        if (!type)
          throw faultAt(node, 'formula.fault.column', { column: node.name, columns: columns.map(({ name }) => name) })
        return type === 'number' || type === 'date'
          ? { type, expression: column(node.name) }
          : { ...aText(column(node.name, 'text')), mayBeTest: (levelCount ?? 0) <= MOST_TRUTHS }
      }
      case 'operator': {
        const [a, b] = operandsOf(node)
        return b ? INFIX[node.name](a, b) : PREFIX_AND_SUFFIX[node.name](a)
      }
      case 'function': {
        const { name, from } = node
        const found = functionNamed(name)
        if (!found) throw faultAt({ from, to: from + name.length }, 'formula.fault.function', { name })
        const [fewest, most] = found.takes
        const count = node.operands.length
        if (count < fewest) throw faultAt(node, 'formula.fault.few', { name, count: fewest })
        if (count > most) throw faultAt(node.operands[most], 'formula.fault.many', { name, count: most })
        return found.build(...operandsOf(node))
      }
    }
  }

  function valueOf(node: Syntax, depth: number): Value {
    const value = depth <= MOST.depth && typed(node, depth)
    if (!value || sizeOf(value.expression) > MOST.operations) throw faultAt(node, 'formula.fault.size')
    return { ...value, from: node.from, to: node.to }
  }

  const { type, expression, order, mayBeTest } = valueOf(parse(formula), 0)
  return { type, expression, order, mayBeTest }
}

/** The same, for a formula that must be true or false. */
export function compileTest(formula: string, columns: readonly Known[], meant?: (name: string) => string): Typed {
  const test = compile(formula, columns, meant)
  if (test.mayBeTest) return aNumber(truthIn(test.expression))
  if (test.type !== 'number') throw faultAt({ from: 0, to: formula.length }, 'formula.fault.test')
  if (looksBack(test.expression)) throw faultAt({ from: 0, to: formula.length }, 'formula.fault.earlier')
  return test
}

export function readsEarlierRows(formula: string, columns: readonly Known[]): boolean {
  return looksBack(compile(formula, columns).expression)
}

/** What was typed, as a step keeps it: with the columns' exact names. A fault points into the text as it was typed. */
export function checked(typed: string, columns: readonly Known[], isTest: boolean): { formula: string; of: string[] } {
  if (typed.length > LIMITS.length)
    throw faultAt({ from: LIMITS.length, to: typed.length }, 'formula.fault.length', { most: LIMITS.length })
  const meant = meantAmong(columns)
  const check = isTest ? compileTest : compile
  check(typed, columns, meant)
  const formula = renamedFormula(typed.trim(), { column: meant, level: (_, level) => level })
  return { formula, of: columnsIn(formula) }
}
