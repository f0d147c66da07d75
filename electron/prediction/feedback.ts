// Where a formula looks back at the target, a row's prediction stands in for its unknown outcome.
import { Fault } from '@shared/fault'
import { within } from '@shared/finish'
import type { Prediction } from '@shared/prediction'
import type { ReportShare } from '@shared/progress'
import type { Predictor } from './predictor'

/** Rows times passes. */
const MOST_WORK = 20_000_000

export interface Feedback {
  /** The target by row: as it is known, or else as it is predicted. */
  outcomes: Float64Array
  /** How far each row's prediction may be off because those that it rests on are, in the target's units. */
  reaches: Float64Array
}

export function looksBack({ neededRecipe, comparison }: Predictor): boolean {
  return neededRecipe.inputs.some(({ name, type }) => name === comparison.target && type === 'number')
}

/** Each pass settles one more period of every stretch of blanks. */
function settled(known: Float64Array, guess: (outcomes: Float64Array) => number[], report?: ReportShare): Float64Array {
  let outcomes = known
  for (let pass = 1; pass * known.length <= MOST_WORK; pass++) {
    report?.(1 - 1 / Math.sqrt(pass))
    const guesses = guess(outcomes)
    const next = known.map((value, row) => (Number.isNaN(value) ? guesses[row] : value))
    if (next.every((value, row) => Object.is(value, outcomes[row]))) return outcomes
    outcomes = next
  }
  throw new Fault('too-large', 'fault.longFeedback', { rows: known.length })
}

/** `known` is blank where the outcome is not. */
export function outcomesOf(
  known: Float64Array,
  predict: (outcomes: Float64Array) => Prediction[],
  report?: ReportShare,
): Float64Array {
  return settled(known, (outcomes) => predict(outcomes).map(({ value }) => value), report)
}

/** A row's own miss adds, in squares, to what it takes over from earlier rows. Those all go one way. */
export function feedbackOf(
  known: Float64Array,
  predict: (outcomes: Float64Array) => Prediction[],
  report?: ReportShare,
): Feedback {
  const outcomes = outcomesOf(known, predict, report && ((share) => report(share / 2)))
  const answers = predict(outcomes)
  const shiftsBy = (raised: Float64Array): number[] =>
    predict(raised).map(({ value }, row) => Math.abs(value - answers[row].value))
  const raise = (shift: number, row: number): number => {
    const { value, low, high } = answers[row]
    return value + Math.hypot(((high ?? value) - (low ?? value)) / 2, shift)
  }
  const raised = settled(known, (own) => shiftsBy(own).map(raise), report && ((share) => report((1 + share) / 2)))
  return { outcomes, reaches: Float64Array.from(shiftsBy(raised)) }
}

export function widenedBy(reach: number, answer: Prediction, { range }: Predictor): Prediction {
  const { value, low, high } = answer
  if (!reach || low === null || high === null) return answer
  const endOf = (end: number, side: number): number =>
    within(range?.bounds, value + side * Math.hypot(end - value, reach))
  return { ...answer, low: endOf(low, -1), high: endOf(high, 1) }
}
