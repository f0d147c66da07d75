// Boosts on every hold-out in step, to find how far boosting should go.
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'
import { sum } from '../../compute/arrays'
import { addScaled } from '../../compute/kernels'
import type { Vector } from '../../compute/workspace'
import { scoresFor } from './binned'
import { Grower } from './grower'
import { derive, type Lesson } from './lesson'
import { affordableRounds, type Recipe } from './recipes'
import { penaltyAt, Trend } from './trend'

export interface Outcome {
  /** How many of the trend's penalties are passed through; 0 for no trend. */
  trendSteps: number
  /** How much of the trend is kept. */
  trendShare: number
  /** The rounds, times the learning rate. */
  distance: number
  /** The held rows' η at that point, one lesson after another. */
  etas: Float64Array
}

const MOST_TREND_STEPS = 10
/** Trees start from part of the trend, since they find it hard to undo where it is wrong. */
const TREND_SHARE = 0.7
const RATE = { least: 0.08, most: 0.25 }
/** The rate is set so that the affordable rounds go this far. */
const USUAL_DISTANCE = 40
const ROUNDS_PER_CHECK = 5
const PATIENCE = { rounds: 25, share: 0.2 }
/** A trial that ran out of rounds while it still gained is taken to want this much more. */
const BEYOND = 2
/** A smaller gain, as a share of all so far, is rounding. */
const SMALLEST_GAIN = 1e-9

export function tryRecipe(lessons: Lesson[], recipe: Recipe, seconds: number, generator: RandomGenerator): Outcome {
  const scores = lessons.map(({ training }) => scoresFor(training))
  const heldScores = lessons.map(({ held }) => scoresFor(held))
  const lossOf = (all: Vector[]): number => sum(lessons.map((lesson, k) => derive(lesson, lesson.held, all[k])))
  const start = lossOf(heldScores)
  let lowest = start
  const improves = (all: Vector[]): boolean => {
    const loss = lossOf(all)
    if (!(loss < lowest - SMALLEST_GAIN * (start - lowest))) return false
    lowest = loss
    return true
  }

  let trendSteps = 0
  const trends = recipe.startsFromTrend ? lessons.map((lesson) => new Trend(lesson)) : []
  const [{ training, features }] = lessons
  for (; trends.length && trendSteps < MOST_TREND_STEPS; trendSteps++) {
    trends.forEach((trend, k) => trend.relax(penaltyAt(trendSteps, lessons[k].training.rows)))
    if (!improves(trends.map((trend) => trend.heldScores))) break
    trends.forEach((trend, k) => (scores[k].set(trend.scores), heldScores[k].set(trend.heldScores)))
  }
  const etasOf = (all: Float64Array[]): Float64Array =>
    new Float64Array(lessons.flatMap(({ intercept }, k) => Array.from(all[k], (eta) => eta + intercept)))
  const [trendLoss, trendEtas] = [lowest, etasOf(heldScores)]
  for (const own of [...scores, ...heldScores]) addScaled(own, own, TREND_SHARE - 1)
  lowest = lossOf(heldScores)

  const most = affordableRounds(seconds / lessons.length, recipe, training.rows, features)
  const rate = Math.min(RATE.most, Math.max(RATE.least, USUAL_DISTANCE / most))
  const growers = lessons.map((lesson) => new Grower(lesson, recipe, generator))
  let [rounds, best, bestScores] = [0, 0, heldScores.map((own) => own.slice())]
  while (rounds < most && rounds < best * (1 + PATIENCE.share) + PATIENCE.rounds) {
    growers.forEach((grower, k) => {
      for (let round = 0; round < ROUNDS_PER_CHECK; round++) grower.grow(rate, scores[k], heldScores[k])
    })
    rounds += ROUNDS_PER_CHECK
    if (improves(heldScores)) [best, bestScores] = [rounds, heldScores.map((own) => own.slice())]
  }
  if (trendLoss <= lowest) return { trendSteps, trendShare: 1, distance: 0, etas: trendEtas }
  return {
    trendSteps,
    trendShare: TREND_SHARE,
    distance: best * rate * (best > 0.9 * most ? BEYOND : 1),
    etas: etasOf(bestScores),
  }
}
