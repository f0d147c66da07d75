// What a run's held-out rows show of the errors that rows share. Those do not average away in a total.
import { median } from 'simple-statistics'
import { foldWord } from '@shared/dataset'
import { finished } from '@shared/finish'
import { rangeAround, type RangeRule } from '@shared/range'
import { effectiveRows } from '@shared/weighted'
import { sum } from '../engine/compute/arrays'
import type { Predictor } from '../prediction/predictor'

/** With fewer pairs of rows that have a label in common, what they share cannot be told. */
const FEWEST_PAIRS = 30
/** A row whose range is wider than so many usual ones is scaled down, lest a few new series speak for all rows. */
const WIDEST = 3

export interface HeldOutRow {
  error: number
  /** The standard deviation that its range stands for. */
  size: number
  /** The group or the stretch of time that it is of, where the folds followed one. */
  cluster?: string
  /** Its cell in the column that totals are by. */
  level?: string
}

export interface HeldOutErrors {
  rows: HeldOutRow[]
  /** From a range's width to a standard deviation. */
  sizePerWidth: number
  /** How many equal rows the model was fitted to. */
  fitted: number
}

/** Some rows' cells in a column of the run's own table. Undefined if the project no longer has them. */
export type TrainingCells = (column: string) => (string | number | null)[] | undefined

export const levelOf = (cell: string | number | null): string => foldWord(String(cell ?? ''))

/** The columns that tell a row's group. Empty unless the folds kept groups apart. */
export function keysOf({ comparison: { split } }: Pick<Predictor, 'comparison'>): string[] {
  if (split?.kind !== 'group' && split?.kind !== 'column') return []
  return split.column === null ? (split.facts ?? []) : [split.column]
}

/** Empty where the rows are independent. Undefined where they are not, and their table is gone. */
function clustersOf(predictor: Predictor, cellsOf: TrainingCells): string[] | undefined {
  const { split, folds } = predictor.comparison
  if (!split || split.kind === 'random') return []
  const columns = (split.kind === 'time' ? [split.column ?? ''] : keysOf(predictor)).map(cellsOf)
  if (!columns.length || !columns.every((cells) => cells !== undefined)) return undefined
  const [first] = columns
  if (split.kind !== 'time') return first.map((_, row) => JSON.stringify(columns.map((cells) => cells[row])))
  const stretches: string[] = []
  const inOrder = [...first.keys()].sort((a, b) => Number(first[a]) - Number(first[b]) || a - b)
  inOrder.forEach((row, rank) => (stretches[row] = String(Math.floor((rank * folds) / first.length))))
  return stretches
}

export function heldOutErrorsOf(
  predictor: Predictor,
  rule: RangeRule,
  cellsOf: TrainingCells,
  by: string | undefined,
): HeldOutErrors | undefined {
  const { model, comparison } = predictor
  const { actual, weights } = comparison.sample
  const clusters = clustersOf(predictor, cellsOf)
  if (!clusters) return undefined
  const levels = by === undefined ? undefined : cellsOf(by)?.map(levelOf)
  const values = model.predicted.map((answer) => finished(model, answer))
  const ranges = values.map((value, row) => {
    const { low, high } = rangeAround(rule, value, [], model.noise?.sampled[row])
    return high - low
  })
  const widest = WIDEST * median(ranges) || Infinity
  const errors = values.map((value, row) => (actual[row] - value) * Math.min(1, widest / ranges[row]))
  const widths = ranges.map((width) => Math.min(widest, width))
  const sizePerWidth = Math.hypot(...errors) / Math.hypot(...widths) || 0
  return {
    rows: errors.map((error, row) => ({
      error,
      size: sizePerWidth * widths[row],
      cluster: clusters.at(row),
      level: levels?.[row],
    })),
    sizePerWidth,
    fitted: comparison.rows * (weights ? effectiveRows(weights) / weights.length : 1),
  }
}

export interface Sharing {
  /** The correlation between the errors of two rows with one label. */
  correlation: number
  labels: number
  /** The chance that two rows, each drawn by its size, have one label. */
  crowding: number
}

/** Undefined where too few rows have a label in common. */
export function sharingBy(rows: HeldOutRow[], label: 'cluster' | 'level'): Sharing | undefined {
  const labelled = rows.filter((row) => row[label] !== undefined)
  const groups = [...Map.groupBy(labelled, (row) => row[label]).values()]
  const overPairs = (figure: (row: HeldOutRow) => number): number =>
    sum(groups.map((group) => sum(group.map(figure)) ** 2 - sum(group.map((row) => figure(row) ** 2))))
  if (overPairs(() => 1) < 2 * FEWEST_PAIRS) return undefined
  const sizes = overPairs(({ size }) => size)
  const correlation = Math.min(1, Math.max(0, overPairs(({ error }) => error) / sizes || 0))
  return { correlation, labels: groups.length, crowding: sizes / sum(labelled.map(({ size }) => size)) ** 2 || 0 }
}
