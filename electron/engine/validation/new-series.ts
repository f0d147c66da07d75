// A series that opens within a scored block has no past. Its first rows miss by its whole level, whatever the model.
import type { RowSplit } from '@shared/split'
import { range } from '../compute/arrays'
import type { Table } from '../compute/table'
import { runsOf, type Layout, type Run } from '../matrix/layout'
import { timelineOf } from '../matrix/timeline'
import type { Split } from './folds'

/** Past this share of the scored rows, new series are part of the job, and are scored like any other. */
const FEW = 0.1

export interface ScoredRows {
  /** By fold. */
  runs: Run[][]
  /** By fold: the places that are not scored. */
  unscored: number[][]
}

/** Every tested row, but for a few of series that their fold's training rows do not have. */
export function scoredRowsOf(table: Table, layout: Layout, split: RowSplit, folds: Split[]): ScoredRows {
  const whole = { runs: folds.map(({ tested }) => runsOf(layout, [tested])), unscored: folds.map(() => []) }
  if (split.kind !== 'time' || !split.series?.length) return whole
  const { keyOf, sizes } = timelineOf(table, layout, split).series
  const firstBlocks = new Int32Array(sizes.length)
  for (const block of range(0, layout.blocks).reverse())
    for (const [from, to] of runsOf(layout, [block]))
      for (let place = from; place < to; place++) firstBlocks[keyOf[place]] = block
  const own: ScoredRows = { runs: folds.map(() => []), unscored: folds.map(() => []) }
  let tested = 0
  whole.runs.forEach((runs, k) => {
    for (const [from, to] of runs) {
      let start = from
      for (let place = from; place <= to; place++) {
        if (place < to && firstBlocks[keyOf[place]] < folds[k].tested) continue
        if (start < place) own.runs[k].push([start, place])
        if (place < to) own.unscored[k].push(place)
        start = place + 1
      }
      tested += to - from
    }
  })
  const count = own.unscored.flat().length
  return count && count <= FEW * tested && own.runs.every(({ length }) => length) ? own : whole
}
