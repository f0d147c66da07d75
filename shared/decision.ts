// Whom to act on, and what that is worth. Every figure is of held-out rows, each counted by its weight.
import { thresholdOf } from './chosen-model'
import type { Band } from './comparison'
import type { RunUse, Stakes } from './run'
import { confusionAt } from './yes-no'

/** A cut is about as good as the best while it keeps this share of its worth. */
const NEARLY_BEST = 0.9

/** Acting on every row whose probability is at least `threshold`. */
export interface Cut {
  threshold: number
  rows: number
  /** The yeses among them. */
  found: number
  /** Of all rows. */
  share: number
  /** Of all yeses. */
  reached: number
}

export interface Decision extends Cut {
  /** All the held-out rows, and their yeses. */
  all: Cut
  /** From no row to all of them, the likeliest first. */
  curve: Cut[]
  /** Null until the user gives a gain and a cost. */
  payoff: Payoff | null
}

export interface Payoff extends Stakes {
  worth: number
  worthOfAll: number
  /** The cut at cost / gain. It is fixed before any outcome is seen, so its worth owes nothing to a lucky choice. */
  advised: Cut
  /** The user's own cut did better than the advised one, which may be luck: `worth` is the advised one's. */
  isCapped: boolean
  /** The shares of rows, around the advised cut, that are worth nearly as much. Null if it is worth nothing. */
  plateau: { from: number; to: number } | null
}

/** Acting on a row pays when its probability times the gain is above the cost. */
function breakEven({ gain, cost }: Stakes): number {
  return cost / gain
}

/** What a run stores when the user gives a gain and a cost. */
export function useOfStakes(stakes: Stakes): RunUse {
  return { stakes, threshold: breakEven(stakes) }
}

export function worthOf({ rows, found }: Cut, { gain, cost }: Stakes): number {
  return gain * found - cost * rows
}

function cutAt(bands: readonly Band[], threshold: number): Cut {
  const { found, missed, falseAlarms, cleared } = confusionAt(bands, threshold)
  const rows = found + falseAlarms
  return { threshold, rows, found, share: rows / (rows + missed + cleared), reached: found / (found + missed || 1) }
}

function payoffOf(cut: Cut, advised: Cut, curve: Cut[], stakes: Stakes): Payoff {
  const [own, best, worthOfAll] = [cut, advised, curve[curve.length - 1]].map((one) => worthOf(one, stakes))
  const fallsShort = (one: Cut): boolean => worthOf(one, stakes) < NEARLY_BEST * best
  const before = curve.findLastIndex((one) => one.share < advised.share && fallsShort(one))
  const after = curve.findIndex((one) => one.share > advised.share && fallsShort(one))
  const plateau = best > 0 ? { from: curve[before + 1].share, to: after < 0 ? 1 : curve[after - 1].share } : null
  // Acting on nobody or on everybody needs no model, and no luck in the choice of a cut.
  const isCapped = own > best && cut.share > 0 && cut.share < 1
  return { ...stakes, worth: isCapped ? best : own, worthOfAll, advised, isCapped, plateau }
}

/** At a run's own threshold, gain and cost. `bands` are a model's. */
export function decisionOf(bands: readonly Band[], use: RunUse | undefined): Decision {
  const none = { threshold: 1, rows: 0, found: 0, share: 0, reached: 0 }
  const curve = [none, ...bands.toReversed().map(({ from }) => cutAt(bands, from))]
  const [cut, stakes] = [cutAt(bands, thresholdOf(use)), use?.stakes]
  const payoff = stakes ? payoffOf(cut, cutAt(bands, breakEven(stakes)), curve, stakes) : null
  return { ...cut, all: curve[curve.length - 1], curve, payoff }
}

/** The share of the yeses among the likeliest `share` of the rows. Rows that tie are taken at random. */
export function reachedAt({ curve }: Decision, share: number): number {
  const next = curve.findIndex((cut) => cut.share > share)
  if (next < 0) return curve[curve.length - 1].reached
  const [low, high] = [curve[next - 1], curve[next]]
  return low.reached + ((share - low.share) / (high.share - low.share)) * (high.reached - low.reached)
}

/** The gains curve, at each tenth of the rows. */
export function gainsOf(decision: Decision): { share: number; reached: number }[] {
  return Array.from({ length: 10 }, (_, at) => (at + 1) / 10).map((share) => ({
    share,
    reached: reachedAt(decision, share),
  }))
}
