// Steps follow a slope badly, so trees may start from a trend: a Ridge regression on the bins, with one smooth effect
// for each feature. It is solved by conjugate gradients, in the dual: a feature's effect is its kernel times `duals`.
import { range, sum } from '../../compute/arrays'
import { addScaled, dot } from '../../compute/kernels'
import { clear, floats, zeros, type Vector } from '../../compute/workspace'
import { addByBin, BYTE_VALUES, scoresFor, sumByBin } from './binned'
import type { Feature } from './features'
import { derive, type Lesson } from './lesson'

/** Beside its straight line, a number may bend by some cosines of its rank, each smaller than the last. */
const WAVES = { count: 6, size: 0.5 }
/** In standard deviations: the line is flat beyond this. */
const REACH = 4
/** The line is rounded to so many parts of one, so that the column's units leave no trace in it. */
const GRID = 2 ** 14
/** Prior variances, where a slope's is 1. */
const VARIANCE = { level: 2, constant: 25 }
/** A category with fewer distinct means than this has a bin for each level already. */
const MANY_MEANS = 24
const STEPS_PER_PENALTY = 8

/** The penalties fall from one that leaves little, a third at a time. */
export function penaltyAt(step: number, rows: number): number {
  return rows * 3 ** (1 - step)
}

/** The effects that a feature may have, each as large as it is likely. Null where each bin has its own. */
function basisOf({ centres, shares, meanCuts }: Feature): Float64Array[] | null {
  if (!centres) return null
  const meanOf = (values: Float64Array): number => values.reduce((total, value, bin) => total + value * shares[bin], 0)
  const centred = (values: Float64Array): Float64Array => {
    const mean = meanOf(values.map((value) => value || 0)) / meanOf(values.map((v) => Number(!Number.isNaN(v))))
    return values.map((value) => value - mean || 0)
  }
  const largest = centres.reduce((most, centre) => Math.max(most, Math.abs(centre) || 0), 0)
  const line = centred(centres.map((centre) => centre / (largest || 1)))
  const sd = Math.sqrt(meanOf(line.map((value) => value ** 2))) || 1
  const basis = [centred(line.map((value) => Math.round(GRID * Math.max(-REACH, Math.min(REACH, value / sd))) / GRID))]
  if (meanCuts) return centres.length > MANY_MEANS ? basis : []
  if (centres.some(Number.isNaN))
    basis.push(centred(centres.map((centre) => VARIANCE.level * Number(Number.isNaN(centre)))))
  let below = 0
  const ranks = shares.map((share, bin) => (Number.isNaN(centres[bin]) ? NaN : (below += share) - share / 2))
  for (let wave = 1; wave <= Math.min(WAVES.count, centres.length - 2); wave++)
    basis.push(centred(ranks.map((rank) => (WAVES.size * Math.cos(Math.PI * wave * rank)) / wave)))
  return basis
}

export class Trend {
  /** Each feature's effect by bin, one feature after another. */
  readonly effects: Vector
  readonly scores: Vector
  readonly heldScores: Vector
  private readonly starts: number[] = [0]
  private readonly bases: (Float64Array[] | null)[]
  private readonly duals: Vector
  private readonly sums = floats(2 * BYTE_VALUES)
  private readonly slope: Vector
  private readonly smoothed: Vector
  private readonly dualWay: Vector
  private readonly way: Vector
  private readonly change: Vector

  constructor(private readonly lesson: Lesson) {
    for (const { bins } of lesson.features) this.starts.push(this.starts[this.starts.length - 1] + bins)
    const size = this.starts[lesson.features.length]
    ;[this.effects, this.duals, this.slope, this.smoothed, this.dualWay, this.way] = range(0, 6).map(() => zeros(size))
    this.bases = lesson.features.map(basisOf)
    ;[this.scores, this.change] = [scoresFor(lesson.training), scoresFor(lesson.training)]
    this.heldScores = scoresFor(lesson.held)
  }

  /** Moves from the last solution to about that of a lighter penalty, in the lesson's units of curvature. */
  relax(penalty: number): void {
    const { lesson, slope, smoothed, way, dualWay, change } = this
    const { training, held, features, family } = lesson
    const ridge = penalty / lesson.curvatureScale
    for (let step = 0, before = Infinity; step < STEPS_PER_PENALTY; step++) {
      derive(lesson, training, this.scores)
      features.forEach((_, index) => this.findSlope(index, ridge))
      const size = dot(slope, smoothed)
      if (!(size > 0)) break
      for (let at = 0; at < way.length; at++) {
        way[at] = smoothed[at] + (size / before) * way[at]
        dualWay[at] = slope[at] + (size / before) * dualWay[at]
      }
      before = size
      clear(change)
      features.forEach((_, index) => addByBin(change, training, index, way, this.starts[index]))
      let [curvature, largest] = [ridge * dot(way, dualWay), 0]
      for (let row = 0; row < training.rows; row++) {
        curvature += training.curvatures[row] * change[row] ** 2
        largest = Math.max(largest, Math.abs(change[row]))
      }
      const length = Math.min(dot(slope, way) / curvature, family.isQuadratic ? Infinity : 2 / largest)
      if (!(length > 0)) break
      addScaled(this.effects, way, length)
      addScaled(this.duals, dualWay, length)
      addScaled(this.scores, change, length)
    }
    clear(this.heldScores)
    features.forEach((_, index) => addByBin(this.heldScores, held, index, this.effects, this.starts[index]))
  }

  private findSlope(index: number, ridge: number): void {
    const { sums, slope, smoothed, duals, lesson } = this
    const [start, basis, { bins }] = [this.starts[index], this.bases[index], lesson.features[index]]
    sumByBin(sums, lesson.training, index, bins, lesson.training)
    for (let bin = 0; bin < bins; bin++) {
      slope[start + bin] = sums[2 * bin] - ridge * duals[start + bin]
      smoothed[start + bin] = basis ? 0 : VARIANCE.level * slope[start + bin]
    }
    if (!index) {
      // The first feature also carries a constant, which keeps the mean right where the link is not straight.
      const total = sum(slope.subarray(0, bins))
      for (let bin = 0; bin < bins; bin++) smoothed[bin] += VARIANCE.constant * total
    }
    for (const effect of basis ?? []) {
      let along = 0
      for (let bin = 0; bin < bins; bin++) along += effect[bin] * slope[start + bin]
      for (let bin = 0; bin < bins; bin++) smoothed[start + bin] += along * effect[bin]
    }
  }
}
