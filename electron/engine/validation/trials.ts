import type { ModelName } from '@shared/comparison'
import { trainingOn, type Problem } from '../design/training'
import { scoped } from '../linalg/workspace'
import { models } from '../models'
import { stretchOf, type Series } from '../models/model'
import type { Table } from '../table'
import type { Team } from '../team'
import type { Split } from './folds'

export interface Entry {
  model: ModelName
  series: Series
}

interface Stretch {
  entry: number
  from: number
  to: number
}

export function tryCandidates(
  table: Table,
  { problem, entries }: { problem: Problem; entries: Entry[] },
  { blocks, tested, stretches }: { blocks: number[]; tested: number[]; stretches: Stretch[] },
): { errors: Float64Array[]; converged: boolean }[] {
  const training = trainingOn(table, problem, blocks, tested)
  return stretches.map(({ entry, from, to }) =>
    scoped(() => {
      const { model, series } = entries[entry]
      const { coefficients, converged } = models[model].fit(training, stretchOf(series, from, to), 'tuning')
      const errors = training.products.squaredErrors(coefficients)
      return { errors: errors.map((sums) => sums.map((value) => value * training.scaling.targetSd ** 2)), converged }
    }),
  )
}

/** The errors of every training set so far. One that leaves out two folds serves the tuning of both. */
export class Trials {
  readonly unconverged = new Set<ModelName>()
  private readonly sets = new Map<string, { blocks: number[]; tested: number[]; errors: number[][][] }>()

  constructor(
    private readonly problem: Problem,
    private readonly entries: Entry[],
    splits: Split[],
  ) {
    for (const { training, tested } of splits) {
      const set = this.sets.get(training.join()) ?? { blocks: training, tested: [], errors: [] }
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

  /** Makes sure that each split has been tried on as many of each entry's candidates as `lengths` says. */
  async reach(team: Team, wanted: { splits: Split[]; lengths: number[] }[], share: number): Promise<void> {
    const needs = new Map([...this.sets.keys()].map((key) => [key, this.entries.map(() => 0)]))
    for (const { splits, lengths } of wanted)
      for (const { training } of splits)
        needs.get(training.join())?.forEach((need, entry, all) => (all[entry] = Math.max(need, lengths[entry])))
    const work = [...this.sets].flatMap(([key, set]) => {
      const stretches = (needs.get(key) ?? [])
        .map((to, entry) => ({ entry, from: set.errors[0][entry].length, to }))
        .filter(({ from, to }) => from < to)
      return stretches.length ? { set, input: { blocks: set.blocks, tested: set.tested, stretches } } : []
    })
    const context = { problem: this.problem, entries: this.entries }
    const inputs = work.map(({ input }) => input)
    const outputs = await team.map('tryCandidates', context, inputs, { stage: 'tuning', share })
    work.forEach(({ set, input }, task) =>
      input.stretches.forEach(({ entry }, i) => {
        const { errors, converged } = outputs[task][i]
        errors.forEach((sums, test) => set.errors[test][entry].push(...sums))
        if (!converged) this.unconverged.add(this.entries[entry].model)
      }),
    )
  }
}
