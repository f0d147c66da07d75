// Why no model won, where something likelier than a want of rows can be seen.
import type { Score, ScoredModel } from '@shared/comparison'
import type { Curve } from '@shared/correlation'
import type { Notice } from '@shared/notice'
import { placeAmong, factorAt } from '@shared/finish'
import { isDependent } from '@shared/split'
import { fTest } from '../compute/distributions'
import type { Table } from '../compute/table'
import { families } from '../families'
import { gather } from '../matrix/layout'
import { Moments } from '../matrix/moments'
import { sampleLayout } from '../matrix/sample'
import type { ComparisonPlan } from '../validation/plan'
import { curveOf, type Pairs } from './ranking/curves'
import { allowanceOf, dependentPValue } from './ranking/dependence'
import { pairsOn } from './ranking/shapes'

const MOST = { columns: 100, rows: 3000 }
/** A code lies this many times the other values' range away from them. */
const CODE_GAP = 3
const NOTABLE_GAIN = 0.15
const LEVEL = 0.01
/** For a curve, which was drawn through the very rows that test it. */
const FITTED_LEVEL = 1e-5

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

function along(points: number[][]): (value: number) => number {
  const [knots, heights] = [0, 1].map((side) => points.map((point) => point[side]))
  return (value) => (Number.isNaN(value) ? NaN : factorAt(heights, ...placeAmong(knots, value)))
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
    .map(({ column }) => ({ name: table.columns[column].name, column, pairs: pairsOn(table, sample, column) }))
    .filter(({ pairs }) => pairs.x.length)
  const tried = features.length
  // Rows in groups or in time show curves and links by chance, so there a cause must pass their own test too.
  const holds = (column: number, reshape: (value: number) => number, level: number): boolean =>
    !isDependent(plan.split) ||
    dependentPValue(table, layout, plan.split, gather(table, layout, column).map(reshape)) < level / tried
  for (const { name, column, pairs } of numbers) {
    const value = hidingCode(pairs, tried)
    if (value !== undefined && holds(column, (own) => (own === value ? NaN : own), LEVEL))
      return { kind: 'code', columns: [name], values: { value } }
  }
  if (scored.some(({ ordersRows }) => ordersRows)) {
    const canLog = !families[family].transform && (table.columns[plan.target.column].min ?? 0) > 0
    return { kind: 'skewed', columns: [], values: { canLog: String(canLog) } }
  }
  if (scored.some(({ kind }) => kind === 'flexible')) return undefined
  const curved = numbers.filter(({ column, pairs }) => {
    const curveAt = (repeats: number): Curve | null => curveOf(pairs, { tried, repeats, isPositive: false })
    // Repeats only weaken a curve, and take a pass over the rows to count.
    const curve = curveAt(1) && curveAt(allowanceOf({ table }, layout, plan.split, column)?.repeats ?? 1)
    return curve?.beyondLuck && holds(column, along(curve.points), FITTED_LEVEL)
  })
  return curved.length ? { kind: 'curve', columns: curved.map(({ name }) => name) } : undefined
}

/** A gain over the baseline that failed its test, but is too large to be called nothing. */
function unsteadyGain(plan: ComparisonPlan, scored: ScoredModel[], baseline: Score): Cause | undefined {
  const lossOf = (score: Score): number => Number(score[families[plan.problem.design.family].deciding ?? 'rmse'])
  const least = Math.min(...scored.map(lossOf))
  const gain = Math.floor(100 * (1 - least / lossOf(baseline))) / 100
  return gain >= NOTABLE_GAIN ? { kind: 'unsteady', columns: [], values: { gain } } : undefined
}

export function noSignalNotice(table: Table, plan: ComparisonPlan, scored: ScoredModel[], baseline: Score): Notice {
  const target = table.columns[plan.target.column].name
  const cause = causeOf(table, plan, scored) ?? unsteadyGain(plan, scored, baseline)
  if (cause) return { code: 'no-signal', ...cause, values: { ...cause.values, target } }
  return { code: 'no-signal', columns: [target], ...(isDependent(plan.split) && { kind: plan.split.kind }) }
}
