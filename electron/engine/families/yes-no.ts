/** A probability is never taken as nearer than this to 0 or 1. */
const SUREST = 1e-15
export const LARGEST_LOSS = -Math.log(SUREST)

export function probabilityOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds))
}

export function logOddsOf(probability: number): number {
  return Math.log(Math.max(probability, SUREST) / Math.max(1 - probability, SUREST))
}

/** −log of the probability that was given to what happened. */
function logLoss(logOdds: number, outcome: number): number {
  const against = outcome ? -logOdds : logOdds
  return against > LARGEST_LOSS ? against : Math.log1p(Math.exp(against))
}

/** As a score: one sure mistake costs much, but not everything. */
export function cappedLogLoss(logOdds: number, outcome: number): number {
  return Math.min(LARGEST_LOSS, logLoss(logOdds, outcome))
}
