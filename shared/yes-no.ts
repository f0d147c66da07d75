import type { Band } from './comparison'

const CALIBRATION_GROUPS = 10

/** The two values of a column. */
export interface Outcomes {
  values: string[]
  /** The one that means yes unless the user says otherwise. Null for numbers that are then taken as amounts. */
  usual: string | null
}

/** Unseen rows, by what they were and what they were called. */
export interface Confusion {
  found: number
  missed: number
  falseAlarms: number
  cleared: number
}

/**
 * Rows with a probability of at least `threshold` are called yes. That is exact at a whole percent, and where a band
 * starts. Elsewhere, the one band that it cuts goes with its mean.
 */
export function confusionAt(bands: readonly Band[], threshold: number): Confusion {
  const confusion = { found: 0, missed: 0, falseAlarms: 0, cleared: 0 }
  for (const { from, rows, positives, meanProbability } of bands) {
    const calledYes = Math.max(from, meanProbability) >= threshold
    confusion[calledYes ? 'found' : 'missed'] += positives
    confusion[calledYes ? 'falseAlarms' : 'cleared'] += rows - positives
  }
  return confusion
}

/** The shares of the yeses, and of the noes, that are called yes. */
export function ratesOf({ found, missed, falseAlarms, cleared }: Confusion): { found: number; falseAlarms: number } {
  return { found: found / (found + missed || 1), falseAlarms: falseAlarms / (falseAlarms + cleared || 1) }
}

/** From calling no row yes to calling them all. */
export function rocOf(bands: readonly Band[]): { threshold: number; found: number; falseAlarms: number }[] {
  const { found: missed, falseAlarms: cleared } = confusionAt(bands, 0)
  const confusion = { found: 0, missed, falseAlarms: 0, cleared }
  const points = bands.toReversed().map(({ from, rows, positives }) => {
    confusion.found += positives
    confusion.missed -= positives
    confusion.falseAlarms += rows - positives
    confusion.cleared -= rows - positives
    return { threshold: from, ...ratesOf(confusion) }
  })
  return [{ threshold: 1, found: 0, falseAlarms: 0 }, ...points]
}

export interface CalibrationGroup {
  rows: number
  predicted: number
  observed: number
  /** Wilson's 95% interval for `observed`. */
  low: number
  high: number
}

/** Up to ten groups of about equally many rows, by rising probability. */
export function calibrationOf(bands: readonly Band[]): CalibrationGroup[] {
  const total = (some: readonly Band[], part: (band: Band) => number): number =>
    some.reduce((sum, band) => sum + part(band), 0)
  const all = total(bands, ({ rows }) => rows)
  let before = 0
  const groups = Map.groupBy(bands, ({ rows }) => {
    before += rows
    return Math.floor((CALIBRATION_GROUPS * (before - rows / 2)) / all)
  })
  return [...groups.values()].map((group) => {
    const rows = total(group, (band) => band.rows)
    const observed = total(group, ({ positives }) => positives) / rows
    const pull = 1.96 ** 2 / rows
    const reach = Math.sqrt(pull * observed * (1 - observed) + pull ** 2 / 4)
    const [low, high] = [-reach, reach].map((side) => (observed + pull / 2 + side) / (1 + pull))
    return { rows, predicted: total(group, (band) => band.rows * band.meanProbability) / rows, observed, low, high }
  })
}
