import type { ModelName } from '@shared/comparison'
import { range, sum } from '../compute/arrays'
import type { Executor } from '../compute/executor'
import { momentsOf } from '../matrix/summaries'
import { plannedLength } from '../models/model'
import type { Split } from './folds'
import { lengthAfterScouting, nextLength, scoutSeries } from './path-length'
import { pool } from './pooling'
import { Trials, type Context, type Entry } from './trials'

/** With fewer terms than this, whole least-squares paths cost less than finding out where to cut them. */
const FEWEST_TERMS_TO_SCOUT = 200
/** Differences below this share are rounding, and count as ties. */
const TIE = 1e-10

/** A candidate: its entry's position, and its own within that series. */
export interface Choice {
  entry: number
  index: number
}

/** What cross-validation over some splits found. */
export interface Verdict {
  /** By entry and split: each candidate's summed loss. Empty for a model with a single candidate. */
  errors: number[][][]
  /** By model, in the order of their entries. */
  choices: Choice[]
}

function totals(bySplit: number[][]): number[] {
  return bySplit.reduce((total, errors) => total.map((value, index) => value + errors[index]))
}

/** The lowest error; on a tie the simpler candidate, which comes earlier in its series. */
function lowest(entries: number[], curves: number[][]): Choice {
  const candidates = entries.flatMap((entry) => curves[entry].map((error, index) => ({ entry, index, error })))
  const least = candidates.reduce((low, { error }) => Math.min(low, error), Infinity)
  const ties = candidates.filter(({ error }) => error <= least * (1 + TIE)).sort((a, b) => a.index - b.index)
  return { entry: ties[0]?.entry ?? entries[0], index: ties[0]?.index ?? 0 }
}

/** The simplest candidate of the same series whose error is within one standard error of the lowest. */
function withinOneSe({ entry, index }: Choice, bySplit: number[][], sizes: number[]): Choice {
  const curve = bySplit[0].map((_, i) =>
    pool(
      bySplit.map((errors, k) => errors[i] / sizes[k]),
      sizes,
    ),
  )
  const simplest = curve.findIndex(({ mean }) => mean <= curve[index].mean + curve[index].se)
  return { entry, index: simplest < 0 ? index : simplest }
}

/**
 * Tunes every model once for each list of splits. A list's choices and path lengths depend on its own splits alone,
 * even where they share their work with another's.
 */
export async function tune(
  executor: Executor,
  context: Context,
  splitLists: Split[][],
  oneSe: boolean,
): Promise<{ verdicts: Verdict[]; unconverged: Set<ModelName> }> {
  const {
    entries,
    problem: { design, top },
  } = context
  const byModel = Map.groupBy(range(0, entries.length), (entry) => entries[entry].model)
  const hasChoice = ({ model, series }: Entry): boolean => plannedLength(series) > 1 || byModel.get(model)?.length !== 1
  const scouted = entries.find(({ series }) => series.scout)?.series
  const scouts =
    scouted?.scout && (design.yesNo || (top ?? design.featureOfTerm.length) >= FEWEST_TERMS_TO_SCOUT)
      ? [{ model: scouted.scout, series: scoutSeries(scouted) }]
      : []
  const all = [...entries, ...scouts]
  const trials = new Trials({ ...context, entries: all }, splitLists.flat())
  const waits = ({ series }: Entry): boolean => scouts.length > 0 && series.scout !== undefined
  const judges = splitLists.map((splits) => {
    const tested = splits.map((split) => split.tested)
    const negligible = 1e-12 * momentsOf(design.summaries, design.target.cell, tested).xx
    const lengths = all.map((entry, i) =>
      (hasChoice(entry) && !waits(entry)) || i >= entries.length ? plannedLength(entry.series) : 0,
    )
    return { splits, negligible, lengths }
  })
  const errorsFor = ({ splits, lengths }: (typeof judges)[number]): number[][][] =>
    lengths.map((length, entry) => splits.map((split) => trials.errorsOf(split, entry).slice(0, length)))

  for (let open = judges, share = scouts.length ? 0.4 : 0.75; open.length; share = 0.5) {
    await trials.reach(executor, open, share)
    open = open.filter((judge) => {
      const before = sum(judge.lengths)
      const curves = errorsFor(judge).map(totals)
      entries.forEach((entry, i) => {
        if (curves[i].length) judge.lengths[i] = nextLength(entry.series, curves[i], judge.negligible)
        else if (waits(entry)) judge.lengths[i] = lengthAfterScouting(entry.series, curves[entries.length])
      })
      return sum(judge.lengths) > before
    })
  }
  const verdicts = judges.map((judge) => {
    const errors = errorsFor(judge).slice(0, entries.length)
    const curves = errors.map(totals)
    const choices = [...byModel.values()].map((own) => lowest(own, curves))
    const sizes = judge.splits.map(({ tested }) => momentsOf(design.summaries, design.target.cell, [tested]).n)
    return {
      errors,
      choices: oneSe ? choices.map((choice) => withinOneSe(choice, errors[choice.entry], sizes)) : choices,
    }
  })
  return { verdicts, unconverged: trials.unconverged }
}
