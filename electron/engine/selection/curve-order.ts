// Curves as a judge of columns: it sees bends and pairs, which correlations and the Lasso miss.
import type { Table } from '../compute/table'
import { families } from '../families'
import type { TrainingFrame } from '../matrix/frame'
import { samplerOn } from '../matrix/row-pool'
import { strongestFeatures } from '../matrix/scaling'
import type { Setting } from '../models/model'
import { fitCurves } from '../solvers/curves/fit'
import { mostRows } from '../solvers/curves/plan'
import type { CurveSum } from '../solvers/curves/sum'

/** Judging takes a fit for each fold, and someone waits for it, so it learns from a smaller sample than the model does. */
const MOST = { rows: 20_000, values: 600_000, columns: 600 }

/** Its frame's columns are these features of the design. */
export interface JudgingCurves {
  features: number[]
  sum: CurveSum
}

/** A seeded sample of some blocks. */
export function judgingFrame(
  table: Table,
  { problem: { design }, seed, isOrdered }: Setting,
  features: number[],
  blocks: number[],
  rows = MOST.rows,
): TrainingFrame {
  const largest = Math.min(MOST.rows, mostRows(features.length), Math.ceil(MOST.values / features.length))
  return { ...samplerOn(table, design, features, largest, seed)(blocks, Math.min(rows, largest)), isOrdered }
}

export function judgingCurves(table: Table, setting: Setting, blocks: number[]): JudgingCurves {
  const { design } = setting.problem
  const features = strongestFeatures(design, blocks, MOST.columns).filter(
    (feature) => design.features[feature].termCount,
  )
  return { features, sum: fitCurves(judgingFrame(table, setting, features, blocks), families[design.family]) }
}

/** The features that it uses, by the variance of their effects. A pair counts for both of its columns. */
export function curveOrder({ features, sum: { effects } }: JudgingCurves): number[] {
  const variances = new Map<number, number>()
  for (const { axes, importance } of effects)
    for (const { column } of axes)
      variances.set(features[column], (variances.get(features[column]) ?? 0) + importance ** 2)
  return [...variances].sort((a, b) => b[1] - a[1]).map(([feature]) => feature)
}

/** The first `top` in that order; if it uses fewer, the strongest of the others follow. */
export function firstByCurves(table: Table, setting: Setting, blocks: number[]): number[] {
  const { design, top } = setting.problem
  return [
    ...new Set([...curveOrder(judgingCurves(table, setting, blocks)), ...strongestFeatures(design, blocks, top)]),
  ].slice(0, top ?? Infinity)
}
