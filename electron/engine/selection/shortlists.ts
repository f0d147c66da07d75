import type { CompareSpec } from '@shared/comparison'
import { range } from '../compute/arrays'
import type { Executor } from '../compute/executor'
import type { Problem } from '../matrix/training'
import { firstEntrants } from './lasso-order'
import { twinsOn } from './twins'

/** Applies the rules that need more than a column's own moments, once for each training set and on its rows alone. */
export async function withShortlists(
  executor: Executor,
  whole: Problem,
  trainingSets: number[][],
  spec: CompareSpec,
): Promise<Problem> {
  const { design } = whole
  const all = [range(0, design.layout.blocks), ...trainingSets]
  const sets = [...new Map(all.map((blocks) => [blocks.join(), blocks])).values()]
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
  if (spec.topBy === 'lasso' && spec.top !== null && spec.top < design.features.length)
    problem = narrowed(await executor.map(firstEntrants, problem, sets, { stage: 'tuning', share: 0.3 }))
  return problem
}
