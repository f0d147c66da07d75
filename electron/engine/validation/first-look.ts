// On a wide table, one model on a coarse path: an honest score, in a small part of the time that its whole batch takes.
import type { ModelName } from '@shared/comparison'
import type { Fold, Split } from './folds'
import { coarseSeries } from './path-length'
import { batchOf, type ComparisonPlan } from './plan'
import type { Batch } from './trials'

const FEWEST_VALUES = 300_000

/** Each fold tunes on its two neighbours alone, with which it shares those training sets. */
function tunedByNeighbours(folds: Fold[], blocks: number): Fold[] {
  return folds.map((fold) => {
    const distance = ({ tested }: Split): number => {
      const gap = Math.abs(tested - fold.tested)
      return Math.min(gap, blocks - gap)
    }
    return { ...fold, inner: fold.inner.toSorted((a, b) => distance(a) - distance(b)).slice(0, 2) }
  })
}

/** Null where the batch is quick enough to wait for. */
export function firstLook(plan: ComparisonPlan, names: ModelName[]): { plan: ComparisonPlan; batch: Batch } | null {
  const { problem, shape, folds } = plan
  if (problem.design.shape !== 'wide' || shape.rows * shape.terms < FEWEST_VALUES || names.length < 2) return null
  const batch = batchOf(plan, names)
  const entry = batch.entries.find(({ model, series }) => series.coarsePath === model)
  if (!entry) return null
  return {
    plan: { ...plan, folds: tunedByNeighbours(folds, problem.design.layout.blocks) },
    batch: { ...batch, entries: [{ ...entry, series: coarseSeries(entry.series) }] },
  }
}
