import type { Column } from '@shared/dataset'
import { range } from '../compute/arrays'
import { fTest } from '../compute/distributions'
import type { Executor, Phase } from '../compute/executor'
import { associationOf } from '../matrix/association'
import type { Layout } from '../matrix/layout'
import type { SummarisedColumn, Summaries } from '../matrix/summaries'
import { correlationsBetween } from './between-features'

export const TWIN_R = 0.9
const STRONGEST = 200
/** Past this many rows no r of 0.9 is chance, however many pairs there are. */
const CERTAIN_ROWS = 30

/** The positions of some features, from the strongest on these blocks to the weakest. */
export function byStrength(summaries: Summaries, features: SummarisedColumn[], blocks: readonly number[]): number[] {
  const strengths = features.map((feature) => associationOf(summaries, feature, blocks).strength)
  return range(0, features.length).sort((a, b) => strengths[b] - strengths[a])
}

/** One was worked out from the other, or both from a third: a column and its square, say. */
export function areKin(a: Column, b: Column): boolean {
  return (a.madeFrom ?? [a.name]).some((name) => (b.madeFrom ?? [b.name]).includes(name))
}

/** Each group holds all that a chain of twins links, in the order of `members`. */
function groupsAmong(members: number[], areTwins: (a: number, b: number) => boolean): number[][] {
  const groups: number[][] = []
  const free = new Set(members)
  for (const leader of free) {
    const group = new Set([leader])
    free.delete(leader)
    for (const member of group)
      for (const other of free) if (areTwins(member, other) && free.delete(other)) group.add(other)
    if (group.size > 1) groups.push(members.filter((member) => group.has(member)))
  }
  return groups
}

/** For each set of blocks, and from its rows alone: the groups of twins, as positions in `features`, strongest first. */
export async function twinsOn(
  executor: Executor,
  { layout, summaries, features }: { layout: Layout; summaries: Summaries; features: SummarisedColumn[] },
  sets: (readonly number[])[],
  phase: Phase,
): Promise<number[][][]> {
  const shortlists = sets.map((blocks) =>
    byStrength(summaries, features, blocks)
      .filter((index) => features[index].levels === null)
      .slice(0, STRONGEST),
  )
  const involved = [...new Set(shortlists.flat())]
  const slots = new Int32Array(features.length)
  involved.forEach((index, slot) => (slots[index] = slot))
  const columns = involved.map((index) => features[index].column)
  const between = await correlationsBetween(executor, layout, columns, phase)
  const columnOf = (index: number): Column => executor.table.columns[features[index].column]
  return shortlists.map((members, set) => {
    const pairs = (members.length * (members.length - 1)) / 2
    return groupsAmong(members, (a, b) => {
      const { r, n } = between(slots[a], slots[b], sets[set])
      if (!(Math.abs(r) >= TWIN_R) || areKin(columnOf(a), columnOf(b))) return false
      return n > CERTAIN_ROWS || (fTest(r * r, 1, 1 - r * r, n - 2) ?? 1) * pairs < 0.05
    })
  })
}
