import type { ModelName } from '@shared/comparison'
import type { Table } from '../compute/table'
import { scoped } from '../compute/workspace'
import { models } from '../models'
import { stretchOf, type Blocks, type Series, type Setting, type Trial } from '../models/model'
import type { Split } from './folds'

export interface Entry {
  model: ModelName
  series: Series
}

/** The candidates of models that share their training sets. */
export interface Batch extends Setting {
  entries: Entry[]
}

interface Stretch {
  entry: number
  from: number
  to: number
}

/** Candidates to try on one training set. */
export interface Attempt extends Blocks {
  stretches: Stretch[]
}

export function tryCandidates(table: Table, batch: Batch, attempt: Attempt): Trial[] {
  const { entries } = batch
  const set = models[entries[0].model].prepare(table, batch, attempt, 'tuning')
  return attempt.stretches.map(({ entry, from, to }) =>
    scoped(() => models[entries[entry].model].evaluate(set, stretchOf(entries[entry].series, from, to))),
  )
}

/** The errors of every training set so far. One that leaves out two folds serves the tuning of both. */
export class Trials {
  readonly unconverged = new Set<ModelName>()
  private readonly sets = new Map<string, Blocks & { errors: number[][][] }>()

  constructor(
    private readonly entries: Entry[],
    splits: Split[],
  ) {
    for (const { training, tested } of splits) {
      const set = this.sets.get(training.join()) ?? { training, tested: [], errors: [] }
      this.sets.set(training.join(), set)
      if (set.tested.includes(tested)) continue
      set.tested.push(tested)
      set.errors.push(entries.map(() => []))
    }
  }

  errorsOf({ training, tested }: Split, entry: number): number[] {
    const set = this.sets.get(training.join())
    return set?.errors[set.tested.indexOf(tested)][entry] ?? []
  }

  /** What is left to try, for each split to have as many of each entry's candidates as `lengths` says. */
  missing(wanted: { splits: Split[]; lengths: number[] }[]): Attempt[] {
    const needs = new Map([...this.sets.keys()].map((key) => [key, this.entries.map(() => 0)]))
    for (const { splits, lengths } of wanted)
      for (const { training } of splits)
        needs.get(training.join())?.forEach((need, entry, all) => (all[entry] = Math.max(need, lengths[entry])))
    return [...this.sets].flatMap(([key, { training, tested, errors }]) => {
      const stretches = (needs.get(key) ?? [])
        .map((to, entry) => ({ entry, from: errors[0][entry].length, to }))
        .filter(({ from, to }) => from < to)
      return stretches.length ? { training, tested, stretches } : []
    })
  }

  record({ training, stretches }: Attempt, trials: Trial[]): void {
    stretches.forEach(({ entry }, i) => {
      trials[i].errors.forEach((sums, test) => this.sets.get(training.join())?.errors[test][entry].push(...sums))
      if (!trials[i].converged) this.unconverged.add(this.entries[entry].model)
    })
  }
}
