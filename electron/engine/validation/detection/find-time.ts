// Whether the rows are in time: the target, averaged per moment, is autocorrelated beyond chance along a date,
// or what its strongest columns leave of it is, or it follows another column's past.
import type { RowSplit } from '@shared/split'
import { range, spans, sum } from '../../compute/arrays'
import { normalTest } from '../../compute/distributions'
import { keysOf, totalsBy } from '../../compute/keys'
import { periodNamedBy } from '../../compute/periods'
import { isMostlyOrdered } from '../../matrix/row-keys'
import { delayChance } from './delays'
import { FEWEST_UNEVEN, findClocks, type RowClock } from './find-clocks'
import { residualsOf } from './residuals'
import type { RowSample } from './row-sample'
import { seasonalScores } from './seasons'

const FEWEST_MOMENTS = 8
/** How often independent rows are taken to be in time: by the target's own past, and by each further test. */
const [LEVEL, FURTHER_LEVEL] = [0.02, 0.002]
/** Rows may be sorted for many reasons, so with no date the score must be this high. */
const SURE_SCORE = 4
/** A slow change under noisy rows shows only between long stretches: this many. */
const STRETCHES = 30

/** The normal score of the lag-one autocorrelation, by von Neumann's ratio. */
function serialScore(values: number[]): number {
  const count = values.length
  const mean = sum(values) / count
  const squares = sum(values.map((value) => (value - mean) ** 2))
  const steps = sum(values.map((value, i) => (i ? (value - values[i - 1]) ** 2 : 0)))
  return squares ? (1 - steps / (2 * squares)) / Math.sqrt((count - 2) / (count * count - 1)) : 0
}

/** The highest of the scores between moments, stretches and seasons, and how many were tried. */
function persistenceAlong({ times, isDate }: RowClock, targets: Float64Array): { score: number; tests: number } {
  const isDated = (_: number, row: number): boolean => !Number.isNaN(times[row])
  const [moments, own] = [keysOf(times.filter(isDated)), targets.filter(isDated)]
  const count = moments.sizes.length
  if (count < FEWEST_MOMENTS) return { score: 0, tests: 0 }
  const [totals, mean] = [totalsBy(moments, own), sum(own) / own.length]
  // Scaled so that busy and quiet moments vary alike by chance.
  const deviation = (total: number, rows: number): number => (total - rows * mean) / Math.sqrt(rows)
  const scales = [range(0, count).map((moment) => deviation(totals[moment], moments.sizes[moment]))]
  if (count >= 3 * STRETCHES)
    scales.push(
      spans(count, STRETCHES).map((span) =>
        deviation(sum(totals.subarray(...span)), sum(moments.sizes.subarray(...span))),
      ),
    )
  const days = isDate ? [...new Set(times.filter(isDated).sort())] : []
  const scores = [...scales.map(serialScore), ...seasonalScores(days, scales[0])]
  return { score: Math.max(...scores), tests: scores.length }
}

/** A period that counts the rows off but does not date them, as weeks do with no year, if the target carries over. */
export function findUndated(sample: RowSample): string | undefined {
  const column = sample.columns.find(
    (own) =>
      sample.table.columns[own].type !== 'date' &&
      periodNamedBy(sample.nameOf(own))?.isPlain &&
      sample.keysOf(own).sizes.length >= FEWEST_UNEVEN &&
      isMostlyOrdered(sample.read(own)),
  )
  return column !== undefined && serialScore([...sample.targets]) > SURE_SCORE ? sample.nameOf(column) : undefined
}

function mostPersistent(clocks: RowClock[], values: Float64Array, level: number): RowClock | undefined {
  const scored = clocks.map((clock) => ({ ...clock, ...persistenceAlong(clock, values) }))
  const tests = sum(scored.map((clock) => clock.tests))
  return scored
    .filter(({ score }) => score > 0 && ((normalTest(score) ?? 1) / 2) * tests < level)
    .sort((a, b) => b.score - a.score)[0]
}

export function findTime(sample: RowSample): RowSplit | null {
  const clocks = findClocks(sample)
  if (!clocks.length) return null
  const found =
    mostPersistent(clocks, sample.targets, LEVEL) ??
    mostPersistent(clocks, residualsOf(sample), FURTHER_LEVEL) ??
    clocks.find(({ times }) => delayChance(sample, times) * clocks.length < FURTHER_LEVEL)
  // With nothing else to go by, what the date tells is the one question left.
  const isAlone = sample.columns.every((column) => sample.table.columns[column].type === 'date')
  return (found ?? (isAlone ? clocks[0] : undefined))?.split ?? null
}
