// Some rows to learn from, and others to judge by, as the kernels want them.
import { floats, scoped, type Vector } from '../../compute/workspace'
import type { Derivatives, Family, Observed } from '../../families/family'
import type { TrainingFrame } from '../../matrix/frame'
import { binned, binsOf, scoresFor, type Binned } from './binned'
import { binByLevelMean, fillBins, type Feature } from './features'

export interface Rows extends Binned, Observed<Vector>, Derivatives {}

export interface Lesson {
  family: Family
  features: Feature[]
  training: Rows
  held: Rows
  /** The η of the training rows' mean. */
  intercept: number
  /** What makes a typical residual 1, so that float32 can hold any target. */
  residualScale: number
  /** What makes a typical curvature 1, where the target's units would otherwise set it. */
  curvatureScale: number
}

/** A frame with its features, and every row's bin of each. */
export interface Table {
  frame: TrainingFrame
  family: Family
  features: Feature[]
  bins: Uint8Array[]
}

export function tableOf(frame: TrainingFrame, family: Family, features: Feature[]): Table {
  const bins = features.map(() => new Uint8Array(frame.rows))
  features.forEach((feature, index) => fillBins(bins[index], frame, feature))
  return { frame, family, features, bins }
}

function gather<Out extends Uint8Array | Float64Array>(out: Out, values: ArrayLike<number>, rows: Int32Array): Out {
  for (let i = 0; i < rows.length; i++) out[i] = values[rows[i]]
  return out
}

function rowsOf({ frame: { target, weights }, features }: Table, rows: Int32Array): Rows {
  return {
    ...binned(rows.length, features.length),
    target: gather(floats(rows.length), target, rows),
    weights: weights && gather(floats(rows.length), weights, rows),
    residuals: floats(rows.length),
    curvatures: floats(rows.length),
  }
}

export function meanOf({ target, weights }: Observed): number {
  let [total, size] = [0, 0]
  for (let row = 0; row < target.length; row++) {
    total += (weights?.[row] ?? 1) * (target[row] - target[0])
    size += weights?.[row] ?? 1
  }
  return target[0] + total / size
}

/** `trainingRows` are in random order. */
export function lessonOf(table: Table, trainingRows: Int32Array, heldRows: Int32Array): Lesson {
  const { frame, family, features, bins } = table
  const [training, held] = [rowsOf(table, trainingRows), rowsOf(table, heldRows)]
  features.forEach((feature, index) => {
    let all = bins[index]
    if (feature.meanCuts) {
      const binning = binByLevelMean(binsOf(training, index), frame, feature, feature.meanCuts, trainingRows)
      fillBins((all = new Uint8Array(frame.rows)), frame, binning)
    } else gather(binsOf(training, index), all, trainingRows)
    gather(binsOf(held, index), all, heldRows)
  })
  const intercept = family.link(meanOf(training))
  scoped(() => family.derivatives(training, training, scoresFor(training), intercept))
  const meanSize = (values: Vector): number => values.reduce((sum, value) => sum + Math.abs(value), 0) / values.length
  const residualScale = 1 / (meanSize(training.residuals) || 1)
  const curvatureScale = family.hasDispersion ? 1 / (meanSize(training.curvatures) || 1) : 1
  return { family, features, training, held, intercept, residualScale, curvatureScale }
}

/** Renews the rows' derivatives, and gives their summed loss, less a constant. */
export function derive({ family, intercept, held }: Lesson, rows: Rows, scores: Vector): number {
  return family.derivatives(rows, rows, scores, intercept, rows === held)
}
