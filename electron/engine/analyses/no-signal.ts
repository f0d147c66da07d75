// Why no model won, where something likelier than a want of rows can be seen.
import type { ScoredModel } from '@shared/comparison'
import type { Notice } from '@shared/notice'
import { isDependent } from '@shared/split'
import { fTest } from '../compute/distributions'
import type { Table } from '../compute/table'
import { families } from '../families'
import { Moments } from '../matrix/moments'
import { sampleLayout } from '../matrix/sample'
import type { ComparisonPlan } from '../validation/plan'
import { curveOf, type Pairs } from './ranking/curves'
import { pairsOn } from './ranking/shapes'

const MOST = { columns: 100, rows: 3000 }
/** A code lies this many times the other values' range away from them. */
const CODE_GAP = 3
const LEVEL = 0.01

/** A value that repeats, far from all others, without which the column goes with the target. */
function hidingCode({ x, y }: Pairs, tried: number): number | undefined {
  const distinct = [...new Set(x.toSorted())]
  return [distinct, distinct.toReversed()]
    .filter(([code, next, ...rest]) => Math.abs(next - code) > CODE_GAP * Math.abs(rest[rest.length - 1] - next))
    .map(([code]) => code)
    .find((code) => {
      const { n, xx, xy, yy } = x.reduce(
        (all, one, row) => (one === code ? all : all.addRow(one, y[row])),
        new Moments(),
      )
      const pValue = fTest(xy ** 2 / xx, 1, yy - xy ** 2 / xx, n - 2) ?? 1
      return x.length - n > 1 && pValue < LEVEL / tried
    })
}

type Cause = Pick<Notice, 'kind' | 'columns' | 'values'>

function causeOf(table: Table, plan: ComparisonPlan, scored: ScoredModel[]): Cause | undefined {
  const { layout, features, family } = plan.problem.design
  const odd = plan.notices.find(({ code }) => code === 'odd-rows')
  if (odd) return { kind: 'odd-rows', columns: odd.columns, values: odd.values }
  const sample = sampleLayout(layout, MOST.rows)
  const numbers = features
    .filter(({ levels }) => levels === null)
    .slice(0, MOST.columns)
    .map(({ column }) => ({ ...table.columns[column], pairs: pairsOn(table, sample, column) }))
    .filter(({ pairs }) => pairs.x.length)
  const tried = features.length
  for (const { name, pairs } of numbers) {
    const value = hidingCode(pairs, tried)
    if (value !== undefined) return { kind: 'code', columns: [name], values: { value } }
  }
  if (scored.some(({ ordersRows }) => ordersRows)) {
    const canLog = !families[family].transform && (table.columns[plan.target.column].min ?? 0) > 0
    return { kind: 'skewed', columns: [], values: { canLog: String(canLog) } }
  }
  if (scored.some(({ kind }) => kind === 'flexible')) return undefined
  const curved = numbers.filter(({ pairs }) => curveOf(pairs, { tried, repeats: 1, isPositive: false })?.beyondLuck)
  return curved.length ? { kind: 'curve', columns: curved.map(({ name }) => name) } : undefined
}

export function noSignalNotice(table: Table, plan: ComparisonPlan, scored: ScoredModel[]): Notice {
  const target = table.columns[plan.target.column].name
  // Rows in groups or in time show curves and links by chance.
  if (isDependent(plan.split)) return { code: 'no-signal', kind: plan.split.kind, columns: [target] }
  const cause = causeOf(table, plan, scored)
  return { code: 'no-signal', columns: [target], ...(cause && { ...cause, values: { ...cause.values, target } }) }
}
