import type { RankedFeature } from '@shared/correlation'
import { gather, rowAt, type Layout } from '../design/layout'
import type { Table } from '../table'
import { curveOf, type Pairs } from './curves'
import { momentsOfPairs, oddRowsOf, pearsonOf } from './odd-rows'

/** A sample's r this far from that of all rows has missed, or caught, some rows that weigh a great deal. */
const SAMPLING_GAP = 0.1

interface Context {
  layout: Layout
  sample: Layout
  yesNo: boolean
  /** The p-value that a curve must stay under. */
  level: number
}

export function pairsOn(table: Table, layout: Layout, column: number): Pairs & { placeOf(position: number): number } {
  const values = gather(table, layout, column)
  if (!table.columns[column].missing) return { x: values, y: layout.targets, placeOf: (position) => position }
  const isPresent = (_: number, place: number): boolean => !Number.isNaN(values[place])
  return {
    x: values.filter(isPresent),
    y: layout.targets.filter(isPresent),
    placeOf: (position) => values.findIndex((value) => !Number.isNaN(value) && position-- === 0),
  }
}

/** What r does not tell of each number column's link: that it bends, or hangs on a few rows. */
export function checkShapes(
  table: Table,
  { layout, sample, yesNo, level }: Context,
  inputs: { column: number; r: number; luck: number }[],
): Pick<RankedFeature, 'curve' | 'odd'>[] {
  return inputs.map(({ column, r, luck }) => {
    let pairs = pairsOn(table, sample, column)
    const moments = momentsOfPairs(pairs)
    let odd = oddRowsOf(pairs, moments, luck, yesNo)
    if (sample.targets.length < layout.targets.length && (odd || Math.abs(pearsonOf(moments) - r) > SAMPLING_GAP)) {
      pairs = pairsOn(table, layout, column)
      odd = oddRowsOf(pairs, momentsOfPairs(pairs), luck, yesNo)
    }
    const { x, y, placeOf } = pairs
    const isUsual = (_: number, position: number): boolean => !odd?.positions.includes(position)
    const usual = odd ? { x: x.filter(isUsual), y: y.filter(isUsual) } : pairs
    const curve = usual.x.length ? curveOf(usual, level, (table.columns[column].min ?? 0) > 0) : null
    return {
      // A share of yeses must level off near 0 and 1, and a logistic model expects it to.
      curve: yesNo && curve?.shape === 'bend' ? null : curve,
      odd: odd && {
        without: odd.without,
        rows: odd.positions
          .map((position) => ({ row: rowAt(table, layout, placeOf(position)), x: x[position], y: y[position] }))
          .sort((a, b) => a.row - b.row),
      },
    }
  })
}
