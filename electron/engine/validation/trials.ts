import type { ModelName } from '@shared/comparison'
import type { Executor } from '../compute/executor'
import type { Table } from '../compute/table'
import { scoped } from '../compute/workspace'
import { trainingOn, type Problem } from '../matrix/training'
import { modelOfKind, models } from '../models'
import { stretchOf, type Series } from '../models/model'
import { flexibleTrier } from './flexible'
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

export interface Context {
  problem: Problem
  /** All linear, or all of one flexible model. */
  entries: Entry[]
  seed: number
}

export type CandidateEvaluator = (entry: Entry, series: Series) => { errors: Float64Array[]; converged: boolean }

function linearTrier(table: Table, problem: Problem, blocks: number[], tested: number[]): CandidateEvaluator {
  const training = trainingOn(table, problem, blocks, tested)
  return ({ model }, series) => {
    const solutions = modelOfKind(model, 'linear').fit(training, series, 'tuning')
    const errors = training.losses(solutions).map((sums) => sums.map((value) => value * training.scaling.targetSd ** 2))
    return { errors, converged: solutions.converged }
  }
}

/** Each stretch's summed losses, by tested block and candidate. */
export function tryCandidates(
  table: Table,
  context: Context,
  { blocks, tested, stretches }: { blocks: number[]; tested: number[]; stretches: Stretch[] },
): ReturnType<CandidateEvaluator>[] {
  const { problem, entries } = context
  const { model } = entries[0]
  const attempt: CandidateEvaluator =
    models[model].kind === 'linear'
      ? linearTrier(table, problem, blocks, tested)
      : flexibleTrier(table, context, blocks, tested)
  return stretches.map(({ entry, from, to }) =>
    scoped(() => attempt(entries[entry], stretchOf(entries[entry].series, from, to))),
  )
}

/** The errors of every training set so far. One that leaves out two folds serves the tuning of both. */
export class Trials {
  readonly unconverged = new Set<ModelName>()
  private readonly sets = new Map<string, { blocks: number[]; tested: number[]; errors: number[][][] }>()

  constructor(
    private readonly context: Context,
    splits: Split[],
  ) {
    for (const { training, tested } of splits) {
      const set = this.sets.get(training.join()) ?? { blocks: training, tested: [], errors: [] }
      this.sets.set(training.join(), set)
      if (set.tested.includes(tested)) continue
      set.tested.push(tested)
      set.errors.push(context.entries.map(() => []))
    }
  }

  errorsOf({ training, tested }: Split, entry: number): number[] {
    const set = this.sets.get(training.join())
    return set?.errors[set.tested.indexOf(tested)][entry] ?? []
  }

  /** Makes sure that each split has been tried on as many of each entry's candidates as `lengths` says. */
  async reach(executor: Executor, wanted: { splits: Split[]; lengths: number[] }[], share: number): Promise<void> {
    const needs = new Map([...this.sets.keys()].map((key) => [key, this.context.entries.map(() => 0)]))
    for (const { splits, lengths } of wanted)
      for (const { training } of splits)
        needs.get(training.join())?.forEach((need, entry, all) => (all[entry] = Math.max(need, lengths[entry])))
    const work = [...this.sets].flatMap(([key, set]) => {
      const stretches = (needs.get(key) ?? [])
        .map((to, entry) => ({ entry, from: set.errors[0][entry].length, to }))
        .filter(({ from, to }) => from < to)
      return stretches.length ? { set, input: { blocks: set.blocks, tested: set.tested, stretches } } : []
    })
    const inputs = work.map(({ input }) => input)
    const outputs = await executor.map(tryCandidates, this.context, inputs, { stage: 'tuning', share })
    work.forEach(({ set, input }, task) =>
      input.stretches.forEach(({ entry }, i) => {
        const { errors, converged } = outputs[task][i]
        errors.forEach((sums, test) => set.errors[test][entry].push(...sums))
        if (!converged) this.unconverged.add(this.context.entries[entry].model)
      }),
    )
  }
}
