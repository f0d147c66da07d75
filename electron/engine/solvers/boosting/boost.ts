// Tries each recipe on held-out training rows, and blends them by how they did there. Then each is fitted again to all
// rows, as far but in smaller steps.
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'
import { range, sum } from '../../compute/arrays'
import { addScaled } from '../../compute/kernels'
import { generatorFor, shuffle } from '../../compute/random'
import { scoped } from '../../compute/workspace'
import type { Family } from '../../families/family'
import type { TrainingFrame } from '../../matrix/frame'
import { scoresFor } from './binned'
import { featuresOf } from './features'
import { forestOf, type Forest, type Tree } from './forest'
import { Grower } from './grower'
import { holdOutsOf } from './hold-outs'
import { lessonOf, meanOf, tableOf, type Lesson, type Table } from './lesson'
import { affordableRounds, binsFor, RECIPES, secondsFor, type Recipe } from './recipes'
import { MOST_COLUMNS, shortlist } from './shortlist'
import { penaltyAt, Trend } from './trend'
import { tryRecipe, type Outcome } from './trial'

interface Member extends Outcome {
  recipe: Recipe
  share: number
}

const TRIALS_SHARE = 0.45
const FIRST_SHARES = [0.5, 0.65, 0.35, 0.8, 0.2, 1, 0]
/** In standard errors: what the blend must gain on the mean, and what other shares must gain on even ones. */
const EVIDENCE = { signal: 1.3, uneven: 0.5 }
const RATE = { least: 0.02, most: 0.3 }
/** More rows bear more boosting. */
const FURTHER = 1.15

/** Whether one list of row losses is below another by more than so many standard errors. */
function isClearlyLower(losses: Float64Array, others: Float64Array, errors: number): boolean {
  const gains = others.map((other, row) => other - losses[row])
  const total = sum(gains)
  return total > errors * Math.abs(total) * Math.sqrt(sum(gains.map((gain) => (gain / total - 1 / gains.length) ** 2)))
}

/** Empty where nothing beats the mean. */
function chooseMembers(lessons: Lesson[], seconds: number, generator: RandomGenerator): Member[] {
  if (!lessons.length || lessons.some(({ features }) => !features.length)) return []
  const outcomes = RECIPES.map((recipe) =>
    scoped(() => tryRecipe(lessons, recipe, seconds / RECIPES.length, generator)),
  )
  const rows = lessons.flatMap(({ held, intercept }) =>
    Array.from(held.target, (response, row) => ({ response, intercept, weight: held.weights?.[row] ?? 1 })),
  )
  const lossesOf = (etaOf: (row: number) => number): Float64Array =>
    Float64Array.from(rows, ({ response, weight }, row) => weight * lessons[0].family.loss(etaOf(row), response))
  const [first, second] = outcomes.map(({ etas }) => etas)
  const blends = FIRST_SHARES.map((share) => ({
    share,
    losses: lossesOf((row) => share * first[row] + (1 - share) * second[row]),
  }))
  const { share, losses } = blends.reduce((best, blend) =>
    isClearlyLower(blend.losses, best.losses, EVIDENCE.uneven) ? blend : best,
  )
  const meanLosses = lossesOf((row) => rows[row].intercept)
  if (!isClearlyLower(losses, meanLosses, EVIDENCE.signal)) return []
  return outcomes
    .map((outcome, index) => ({ ...outcome, recipe: RECIPES[index], share: index ? 1 - share : share }))
    .filter((member) => member.share)
}

function fitMembers(lesson: Lesson, members: Member[], seconds: number, generator: RandomGenerator): Forest {
  const { training, held, features, intercept } = lesson
  const effects = new Float64Array(sum(features.map(({ bins }) => bins)))
  const trees = members.flatMap(({ recipe, share, trendSteps, trendShare, distance }) =>
    scoped((): Tree[] => {
      const [scores, heldScores] = [scoresFor(training), scoresFor(held)]
      if (trendSteps) {
        const trend = new Trend(lesson)
        for (let step = 0; step < trendSteps; step++) trend.relax(penaltyAt(step, training.rows))
        trend.effects.forEach((effect, at) => (effects[at] += share * trendShare * effect))
        addScaled(scores, trend.scores, trendShare)
      }
      const most = affordableRounds(seconds * share, recipe, training.rows, features)
      const rounds = Math.min(most, Math.round((FURTHER * distance) / RATE.least))
      const rate = Math.min(RATE.most, (FURTHER * distance) / rounds)
      const grower = new Grower(lesson, recipe, generator)
      return range(0, rounds).map(() => {
        const { splits, values } = grower.grow(rate, scores, heldScores)
        return { splits, values: values.map((value) => share * value) }
      })
    }),
  )
  return forestOf(intercept, features, effects, trees)
}

export function boost(given: TrainingFrame, family: Family, seed: number): Forest {
  const generator = generatorFor(seed)
  const meanWeight = given.weights ? sum(given.weights) / given.rows : 1
  const frame = { ...given, weights: given.weights && given.weights.map((weight) => weight / meanWeight) }
  const rows = shuffle(new Int32Array(range(0, frame.rows).filter((row) => frame.weights?.[row] !== 0)), generator)
  const tableOn = (some: Int32Array): Table =>
    tableOf(frame, family, featuresOf(frame, shortlist(frame, some), binsFor(rows.length)))
  const table = tableOn(rows)
  const seconds = secondsFor(rows.length, table.features.length)
  const members = scoped(() => {
    // Columns that were picked with the held rows in view would seem to predict them, even in noise.
    const lessons = holdOutsOf(frame, rows).map(({ training, held }) =>
      lessonOf(frame.columns.length > MOST_COLUMNS ? tableOn(training) : table, training, held),
    )
    return chooseMembers(lessons, TRIALS_SHARE * seconds, generator)
  })
  if (!members.length || !table.features.length) return forestOf(family.link(meanOf(frame)), [], new Float64Array(), [])
  return scoped(() =>
    fitMembers(lessonOf(table, rows, new Int32Array()), members, (1 - TRIALS_SHARE) * seconds, generator),
  )
}
