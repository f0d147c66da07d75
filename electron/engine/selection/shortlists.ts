import type { CompareSpec } from '@shared/comparison'
import { range } from '../compute/arrays'
import type { Executor } from '../compute/executor'
import { strongestFeatures } from '../matrix/scaling'
import type { Problem } from '../matrix/training'
import type { Setting } from '../models/model'
import { firstByCurves } from './curve-order'
import { firstEntrants } from './lasso-order'
import { twinsOn } from './twins'

/** Applies the rules that need more than a column's own moments, once for each training set and on its rows alone. */
export async function withShortlists(
  executor: Executor,
  setting: Setting,
  splits: Record<'scored' | 'inner', { training: number[] }[]>,
  spec: CompareSpec,
): Promise<Problem> {
  const { problem: whole } = setting
  const { design } = whole
  const distinct = (lists: number[][]): number[][] => [
    ...new Map(lists.map((blocks) => [blocks.join(), blocks])).values(),
  ]
  const scored = distinct([range(0, design.layout.blocks), ...splits.scored.map(({ training }) => training)])
  const sets = distinct([...scored, ...splits.inner.map(({ training }) => training)])
  const narrowed = (lists: number[][]): Problem => ({
    ...whole,
    design: { ...design, shortlists: new Map(lists.map((list, i) => [sets[i].join(), Int32Array.from(list).sort()])) },
  })
  let problem = whole
  if (spec.oneOfTwins) {
    const twins = await twinsOn(executor, design, sets, { stage: 'summing', share: 0.1 })
    const spare = twins.map((groups) => new Set(groups.flatMap((group) => group.slice(1))))
    problem = narrowed(spare.map((own) => range(0, design.features.length).filter((feature) => !own.has(feature))))
  }
  if (spec.topBy === 'correlation' || spec.top === null || spec.top >= design.features.length) return problem
  const phase = { stage: 'tuning', share: 0.3 } as const
  if (spec.topBy === 'lasso') return narrowed(await executor.map(firstEntrants, problem, sets, phase))
  // The inner sets only tune a straight line's penalty, which is not worth a fit of Curves for each.
  const chosen = await executor.map(firstByCurves, { ...setting, problem }, scored, phase)
  return narrowed(sets.map((blocks, i) => chosen[i] ?? strongestFeatures(problem.design, blocks, spec.top)))
}
