// The functions that read earlier rows.
import { rewrite, type Earlier, type Expression } from '../expression/expression'
import { aNumber, as, constantOf, type Typed, type Value } from './values'

const MOST_PERIODS = 1000

function looking(
  french: string,
  how: Earlier['how'],
): { french: string; takes: [number, number]; build(...values: Value[]): Typed } {
  const sizeOf = (size: Value): number =>
    how === 'carry'
      ? constantOf(size, (rate) => rate >= 0 && rate <= 1, 'rate')
      : constantOf(size, (count) => Number.isInteger(count) && count >= 1 && count <= MOST_PERIODS, 'periods')
  return {
    french,
    takes: [2, 2],
    build: (value, size) => aNumber({ kind: 'earlier', how, size: sizeOf(size), operands: [as('number', value)] }),
  }
}

export const EARLIER_FUNCTIONS = {
  LAG: looking('RETARD', 'lag'),
  MOVINGMEAN: looking('MOYENNE.MOBILE', 'mean'),
  CARRYOVER: looking('REMANENCE', 'carry'),
}

export function looksBack(expression: Expression): boolean {
  let found = false
  rewrite(expression, (node) => ((found ||= node.kind === 'earlier'), node))
  return found
}

/** Each use of a column, with how many periods old the latest value is that it reads. */
export function lagsIn(node: Expression, lag = 0): [column: string, lag: number][] {
  if (node.kind === 'column') return [[node.name, lag]]
  const further = node.kind === 'earlier' && node.how === 'lag' ? node.size : 0
  return 'operands' in node ? node.operands.flatMap((operand) => lagsIn(operand, lag + further)) : []
}
