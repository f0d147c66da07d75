// An effect on the log-odds as a change in the chance, averaged over all that the other columns do.
import { bisect, logit, sum } from 'simple-statistics'
import type { Band } from '../comparison'

const NODES = Array.from({ length: 17 }, (_, at) => at / 2 - 4)
const WEIGHTS = NODES.map((z) => Math.exp((-z * z) / 2))
/** Log-odds beyond those of this chance say no more. */
const SUREST = 1e-4

/** The mean chance of rows whose log-odds are normal. */
function meanChance(centre: number, variance: number): number {
  const chances = NODES.map((z, at) => WEIGHTS[at] / (1 + Math.exp(-centre - z * Math.sqrt(variance))))
  return sum(chances) / sum(WEIGHTS)
}

/** `ownVariance` is the effect's, over the rows. The held-out `bands` tell how much all effects together vary. */
export function chanceGauge(
  bands: readonly Band[],
  ownVariance: number,
): { rate: number; show(effect: number): number } {
  const rows = sum(bands.map((band) => band.rows))
  const rate = sum(bands.map(({ positives }) => positives)) / rows || 0.5
  const meanOf = (figure: (logOdds: number) => number): number =>
    sum(bands.map((band) => band.rows * figure(logit(Math.min(1 - SUREST, Math.max(SUREST, band.meanProbability)))))) /
    rows
  const middle = meanOf((logOdds) => logOdds)
  const variance = meanOf((logOdds) => (logOdds - middle) ** 2) || 0
  const centre = bisect((own) => meanChance(own, variance) - rate, -60, 60, 100, 1e-12)
  return { rate, show: (effect) => meanChance(centre + effect, Math.max(0, variance - ownVariance)) - rate }
}
