// Fits Curves: a curve for each column, then pairs and jumps while the rows bear them out.
import { sum } from '../../compute/arrays'
import { scoped } from '../../compute/workspace'
import { count } from '../../families/count'
import type { Family } from '../../families/family'
import type { TrainingFrame } from '../../matrix/frame'
import { designEffects } from './design-effects'
import { holdDirections } from './directions'
import { updateVariances, type Standing } from './evidence'
import { candidatesFor, refinePairs } from './growth'
import { inputOf } from './inputs'
import { newtonStep } from './newton'
import { firstCurve, planOf, type Plan, type Wishes } from './plan'
import { posteriorOf, straightPosterior } from './posterior'
import { fitRareLevels, rareLevelsOf, type RareLevels } from './rare-levels'
import type { CurveSum } from './sum'
import { summarise } from './summary'
import { join, leave, meansOf, renewGram, rescore, startSystem, type Member, type System } from './system'
import { tryCandidates } from './trial'

const FIRST_ROUNDS = 6
const LATER_ROUNDS = 3
const STAGES = 4
/** The search for pairs ends after this many refusals in a row. */
const PATIENCE = 5
/** A large table's growth ends with a stage that takes less than this share off the error. */
const LEAST_PROGRESS = 0.005
/** A curve goes if the log marginal likelihood would be this much higher without it. */
const IDLE_LOSS = 0.2
const CURVATURE_DRIFT = 0.3
/** Before each stage, a link is given up if its error is this many times the best; after these, only the best stays. */
const LINK_MARGINS = [1.12, 1.03]
/** A large table's link is chosen before any pair, so the log must lead by what pairs would make up. */
const EARLY_HANDICAP = 1.055
/** Effects that add are the plainer, and win a near tie, unless amounts come down to 0 or would be predicted below it. */
const LINK_HANDICAP = 1.012

/** A fit under one link. */
interface Attempt {
  system: System
  rare: RareLevels[]
  standings: Map<Member, Standing>
  isGrown: boolean
}

/** Alternates between the coefficients and their prior variances, and ends on the coefficients. */
function settle(attempt: Attempt, rounds: number): void {
  const { system, rare } = attempt
  for (let round = 0; round <= rounds; round++)
    scoped(() => {
      renewGram(system, CURVATURE_DRIFT)
      const posterior = posteriorOf(system)
      for (let step = 0; step < 3; step++) if (newtonStep(system, posterior) < 1 || system.family.isQuadratic) break
      if (round === rounds) return
      const rareFreedom = sum(rare.map((levels) => fitRareLevels(system, levels)))
      attempt.standings = updateVariances(system, posterior, rareFreedom)
    })
}

function begin(system: System, plan: Plan, { blocks, isOrdered }: TrainingFrame): Attempt {
  for (const input of plan.starters) join(system, firstCurve(system, plan, input))
  // Blocks of time differ even where the model is right.
  if (!isOrdered) {
    scoped(() => newtonStep(system, straightPosterior(system)))
    system.designEffects = designEffects(system, plan.inputs, blocks)
  }
  const rare = plan.starters
    .filter((input) => input.levels !== null && input.distinct.length > plan.sizeOf(input))
    .map((input) => rareLevelsOf(input, plan.sizeOf(input)))
  const attempt = { system, rare, standings: new Map(), isGrown: false }
  settle(attempt, FIRST_ROUNDS)
  if (plan.isLarge) dropIdle(attempt, plan)
  settle(attempt, 1)
  return attempt
}

/** Takes out the curves that the rows speak against. They may still come back, alone or in a pair. */
function dropIdle({ system, standings, rare }: Attempt, { kept }: Plan): void {
  for (const [member, { gain }] of standings) {
    const [input] = member.inputs
    if (gain < -IDLE_LOSS && !kept?.has(input.column) && !rare.some((own) => own.input === input)) leave(system, member)
  }
  rescore(system)
}

function grow(attempt: Attempt, plan: Plan): void {
  const { system, standings } = attempt
  const before = errorOf(attempt)
  const changes = tryCandidates(system, candidatesFor(system, plan), PATIENCE) + refinePairs(system, standings)
  if (changes) settle(attempt, LATER_ROUNDS)
  attempt.isGrown = !changes || (plan.isLarge && errorOf(attempt) > (1 - LEAST_PROGRESS) * before)
}

/** The squared error to expect on new rows, by generalised cross-validation, times the link's handicap. */
function errorOf({ system }: Attempt): number {
  const { family, observed, rows, freedom } = system
  const { target, weights } = observed
  let [total, negatives] = [0, 0]
  meansOf(system).forEach((mean, row) => {
    total += (weights?.[row] ?? 1) * (target[row] - mean) ** 2
    negatives += Number(mean < 0)
  })
  const isDoubted = target.includes(0) ? family !== count : family === count || negatives > 0.01 * rows
  return ((isDoubted ? LINK_HANDICAP : 1) * total) / Math.max(1e-3, 1 - freedom / rows) ** 2
}

function leaders(attempts: Attempt[], margin = 1, logHandicap = 1): Attempt[] {
  if (attempts.length === 1) return attempts
  const errors = [errorOf(attempts[0]), logHandicap * errorOf(attempts[1])]
  const best = errors[1] < errors[0] ? 1 : 0
  return attempts.filter((_, i) => i === best || errors[i] < margin * errors[best])
}

/** It draws nothing at random. It uses every row, so give it no more than `mostRows`. */
export function fitCurves(training: TrainingFrame, family: Family, wishes: Wishes = {}): CurveSum {
  const { rows, target } = training
  const meanWeight = training.weights ? sum(training.weights) / rows : 1
  const observed = { target, weights: training.weights?.map((weight) => weight / meanWeight) ?? null }
  const counted = target.filter((_, row) => observed.weights?.[row] ?? 1)
  if (counted.every((value) => value === counted[0]))
    return { isLogarithm: false, intercept: family.link(counted[0] ?? 0), effects: [] }
  const inputs = training.columns.flatMap((column, index) => inputOf(column, index) ?? [])
  // A target that is already a logarithm multiplies as it is.
  const mayMultiply = family.isQuadratic && !family.transform && target.every((value) => value >= 0)
  return scoped(() => {
    const systems = (mayMultiply ? [family, count] : [family]).map((link) => startSystem(link, observed))
    const plan = planOf(systems[0], inputs, wishes)
    let attempts = systems.map((system) => begin(system, plan, training))
    if (plan.isLarge) attempts = leaders(attempts, 1, EARLY_HANDICAP)
    for (let stage = 0; stage < STAGES; stage++) {
      attempts = leaders(attempts, LINK_MARGINS[stage])
      for (const attempt of attempts) if (!attempt.isGrown) grow(attempt, plan)
    }
    const [{ system, rare }] = leaders(attempts)
    if (wishes.directions?.size)
      for (let step = 0; step < (system.family.isQuadratic ? 1 : 3); step++) {
        renewGram(system, 0.01)
        const posterior = posteriorOf(system)
        newtonStep(system, posterior, true)
        holdDirections(system, posterior, wishes.directions)
      }
    return { isLogarithm: system.family !== family, ...summarise(system, rare, training, wishes) }
  })
}
