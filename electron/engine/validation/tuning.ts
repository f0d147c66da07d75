import type { ModelName } from '@shared/comparison'
import { range, sum } from '../arrays'
import { momentsOf } from '../design/summaries'
import { trainingOn, type Problem } from '../design/training'
import { scoped } from '../linalg/workspace'
import { models } from '../models'
import { stretchOf, type Series } from '../models/model'
import type { Table } from '../table'
import type { Team } from '../team'
import type { Split } from './folds'

/** How many candidates a path gains each time that it goes on past its end. */
const EXTENSION = 25
/** Differences below this share are rounding, and count as ties. */
const TIE = 1e-10

export interface Entry {
  model: ModelName
  series: Series
}

/** A candidate: its entry's position, and its own within that series. */
export interface Choice {
  entry: number
  index: number
}

/** What cross-validation over some splits found. */
export interface Verdict {
  /** By entry and split: each candidate's sum of squared errors. Empty for a model with a single candidate. */
  errors: number[][][]
  /** By model, in the order of their entries. */
  choices: Choice[]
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
class Trials {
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

function totals(bySplit: number[][]): number[] {
  return bySplit[0].map((_, index) => sum(bySplit.map((errors) => errors[index])))
}

/** Whether the error is falling at the path's end fast enough to set a new low, if it keeps that up. */
function stillFalls(errors: number[], negligible: number): boolean {
  const last = errors[errors.length - 1]
  const fall = errors[errors.length - 6] - last
  return last > negligible && fall > 1e-5 * last && last - 10 * fall < Math.min(...errors) * (1 - 1e-3)
}

/** The lowest error; on a tie the simpler candidate, which comes earlier in its series. */
function lowest(entries: number[], curves: number[][]): Choice {
  const candidates = entries.flatMap((entry) => curves[entry].map((error, index) => ({ entry, index, error })))
  const least = candidates.reduce((low, { error }) => Math.min(low, error), Infinity)
  const ties = candidates.filter(({ error }) => error <= least * (1 + TIE)).sort((a, b) => a.index - b.index)
  return { entry: ties[0]?.entry ?? entries[0], index: ties[0]?.index ?? 0 }
}

/**
 * Tunes every model once for each list of splits. A list's choices and path lengths depend on its own splits alone,
 * even where they share their work with another's.
 */
export async function tune(
  team: Team,
  problem: Problem,
  entries: Entry[],
  splitLists: Split[][],
): Promise<{ verdicts: Verdict[]; unconverged: Set<ModelName> }> {
  const byModel = Map.groupBy(range(0, entries.length), (entry) => entries[entry].model)
  const hasChoice = ({ model, series }: Entry): boolean => series.planned > 1 || byModel.get(model)?.length !== 1
  const trials = new Trials(problem, entries, splitLists.flat())
  const judges = splitLists.map((splits) => {
    const tested = splits.map((split) => split.tested)
    const negligible = 1e-12 * momentsOf(problem.design.summaries, problem.design.target.cell, tested).xx
    return { splits, negligible, lengths: entries.map((entry) => (hasChoice(entry) ? entry.series.planned : 0)) }
  })
  const errorsFor = ({ splits, lengths }: (typeof judges)[number]): number[][][] =>
    lengths.map((length, entry) => splits.map((split) => trials.errorsOf(split, entry).slice(0, length)))

  for (let open = judges, share = 0.75; open.length; share = 0.3) {
    await trials.reach(team, open, share)
    open = open.filter((judge) => {
      const before = sum(judge.lengths)
      errorsFor(judge).forEach((errors, entry) => {
        const { length } = entries[entry].series.values
        if (judge.lengths[entry] && stillFalls(totals(errors), judge.negligible))
          judge.lengths[entry] = Math.min(length, judge.lengths[entry] + EXTENSION)
      })
      return sum(judge.lengths) > before
    })
  }
  const verdicts = judges.map(errorsFor).map((errors) => {
    const curves = errors.map(totals)
    return { errors, choices: [...byModel.values()].map((own) => lowest(own, curves)) }
  })
  return { verdicts, unconverged: trials.unconverged }
}
