import type { Comparison } from '@shared/comparison'
import type { Stage } from '@shared/progress'
import type { Kept } from '../matrix/pass-cache'
import type { Table } from './table'
import type { tasks } from '../analyses/tasks'

export type TaskName = keyof typeof tasks
export type ContextOf<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[1]
export type InputOf<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[2]
export type OutputOf<Name extends TaskName> = ReturnType<(typeof tasks)[Name]>

/** How one round of tasks shows in a job's progress. */
export interface Phase {
  stage: Stage
  /** Its share of the work that is left. */
  share: number
}

/**
 * What a job works with. No sum is ever split by `threads`, which is why any number of them gives the same numbers.
 */
export interface Team {
  table: Table
  threads: number
  /** The memory that a job may take. */
  freeBytes: number
  /** Lasts from one job on this table to the next. */
  kept: Kept
  /** Hands over a comparison that is not finished yet. */
  publish?(partial: Comparison): void
  /** Runs a task once for each input, on any threads, and gives the outputs in order. */
  map<Name extends TaskName>(
    name: Name,
    context: ContextOf<Name>,
    inputs: InputOf<Name>[],
    phase: Phase,
  ): Promise<OutputOf<Name>[]>
}

/** The same team, for work that is only `share` of what is left of a job. */
export function portionOf(team: Team, share: number): Team {
  let left = share
  return {
    ...team,
    map(name, context, inputs, phase) {
      const own = left * phase.share
      const overall = own / (1 - share + left || 1)
      left -= own
      return team.map(name, context, inputs, { ...phase, share: overall })
    },
  }
}
