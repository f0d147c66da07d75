import type { RankedFeature } from '@shared/correlation'
import { gather, type Layout } from '../../matrix/layout'
import type { Moments } from '../../matrix/moments'
import type { Table } from '../../compute/table'
import { curveOf, type Pairs } from './curves'
import { oddRowsOf } from './odd-rows'

interface ShapeJob {
  layout: Layout
  sample: Layout
  /** Null for a yes/no target. */
  targetRange: [number, number] | null
  /** How many columns are tried for a curve. */
  tried: number
}

export function pairsOn(table: Table, layout: Layout, column: number): Pairs {
  const x = gather(table, layout, column)
  const isPresent = (_: number, place: number): boolean => !Number.isNaN(x[place])
  const present = (all: Float64Array): Float64Array => (table.columns[column].missing ? all.filter(isPresent) : all)
  return { x: present(x), y: present(layout.targets), weights: layout.weights && present(layout.weights) }
}

/** What r does not tell of each number column's link: that it bends, or hangs on a few rows. */
export function checkShapes(
  table: Table,
  context: ShapeJob,
  inputs: { column: number; moments: Moments; luck: number; repeats: number }[],
): Pick<RankedFeature, 'curve' | 'odd'>[] {
  const { sample, targetRange, tried } = context
  return inputs.map((input) => {
    const { min, missing } = table.columns[input.column]
    const odd = oddRowsOf(table, context, input)
    const values = gather(table, sample, input.column)
    const isUsual = (_: number, i: number): boolean =>
      !Number.isNaN(values[i]) && !odd?.rows.some(({ x, y }) => x === values[i] && y === sample.targets[i])
    const usual = (all: Float64Array): Float64Array => (odd || missing ? all.filter(isUsual) : all)
    const pairs = { x: usual(values), y: usual(sample.targets), weights: sample.weights && usual(sample.weights) }
    if (!pairs.x.length) return { odd, curve: null }
    // A sample's rows have fewer fellows.
    const repeats = 1 + ((input.repeats - 1) * sample.targets.length) / context.layout.targets.length
    const curve = curveOf(pairs, { tried, repeats, isPositive: (min ?? 0) > 0 })
    // A share of yeses must level off near 0 and 1, and a logistic model expects it to.
    return { odd, curve: !targetRange && curve?.shape === 'bend' ? null : curve }
  })
}
