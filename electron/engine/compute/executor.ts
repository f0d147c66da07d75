import type { Comparison } from '@shared/comparison'
import type { Stage } from '@shared/progress'
import type { Table } from './table'

/** A piece of work that any thread can do. It takes what its round shares, and its own input. */
export type Task<Shared, Input, Output> = (table: Table, shared: Shared, input: Input) => Output

/** How one round of tasks shows in a job's progress. */
export interface Phase {
  stage: Stage
  /** Its share of the work that is left. */
  share: number
}

/** What earlier jobs on this table found, by the module that found it: see `cacheSlot`. */
export type PassCache = Map<symbol, unknown>

/** What a job works with. No sum is ever split by `threads`, which is why any number of them gives the same numbers. */
export interface Executor {
  table: Table
  threads: number
  /** The memory that a job may take. */
  freeBytes: number
  cache: PassCache
  /** Hands over a comparison that is not finished yet. */
  publish?(partial: Comparison): void
  /** Runs a task of `analyses/tasks.ts` once for each input, on any threads, and gives the outputs in order. */
  map<Shared, Input, Output>(
    task: Task<Shared, Input, Output>,
    shared: NoInfer<Shared>,
    inputs: NoInfer<Input>[],
    phase: Phase,
  ): Promise<Output[]>
}

/** A place for one value that lasts from one job on a table to the next. */
export function cacheSlot<Value>(): (executor: Executor) => { value?: Value } {
  const key = Symbol()
  return ({ cache }) => (cache.get(key) ?? cache.set(key, {}).get(key)) as { value?: Value }
}

/** The same executor, for work that is only `share` of what is left of a job. */
export function portionOf(executor: Executor, share: number): Executor {
  let left = share
  return {
    ...executor,
    map(task, shared, inputs, phase) {
      const own = left * phase.share
      const overall = own / (1 - share + left || 1)
      left -= own
      return executor.map(task, shared, inputs, { ...phase, share: overall })
    },
  }
}
