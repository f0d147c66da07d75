// Bernoulli, with the logit link.
import { INVERSE_LINKS } from '@shared/expression/links'
import { addressOf, assembly } from '../compute/workspace'
import type { Family } from './family'
import { rankingScores } from './ranking-scores'

/** A probability is never taken as nearer than this to 0 or 1: one sure mistake costs much, but not everything. */
const MIN_PROBABILITY = 1e-15
const LARGEST_LOSS = -Math.log(MIN_PROBABILITY)

export const yesNo: Family = {
  kind: 'yes-no',
  link: (probability) => Math.log(Math.max(probability, MIN_PROBABILITY) / Math.max(1 - probability, MIN_PROBABILITY)),
  inverse: (logOdds) => 1 / (1 + Math.exp(-logOdds)),
  expression: INVERSE_LINKS.logit,
  loss: (logOdds, outcome) => Math.min(LARGEST_LOSS, Math.log1p(Math.exp(outcome ? -logOdds : logOdds))),
  derivatives: ({ residuals, curvatures }, { target, weights }, scores, intercept, capped) =>
    assembly.logisticErrors(
      addressOf(residuals),
      addressOf(curvatures),
      addressOf(scores),
      addressOf(target),
      weights ? addressOf(weights) : 0,
      target.length,
      intercept,
      capped ? LARGEST_LOSS : Infinity,
    ),
  isQuadratic: false,
  hasDispersion: false,
  penaltyUnit: () => 1,
  isBinary: true,
  lossScale: 1,
  deciding: 'logLoss',
  metrics: rankingScores,
}
