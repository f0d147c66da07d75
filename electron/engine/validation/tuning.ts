import type { ModelName } from '@shared/comparison'
import { range, sum } from '../compute/arrays'
import type { Executor } from '../compute/executor'
import { pool } from '../compute/pooling'
import type { Table } from '../compute/table'
import { families } from '../families'
import { weightOf } from '../matrix/design'
import { momentsOf } from '../matrix/summaries'
import { models } from '../models'
import { plannedLength, stretchOf, type Shortcut, type Trial } from '../models/model'
import type { Split } from './folds'
import { coarseSeries, lengthAfterCoarsePath, nextLength } from './path-length'
import { Trials, tryCandidates, type Attempt, type Batch, type Entry } from './trials'

/** With fewer terms than this, whole least-squares paths cost less than finding out where to cut them. */
const FEWEST_TERMS_FOR_COARSE_PATH = 200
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
  unconverged: ModelName[]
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
 * Asks for rounds of attempts, and ends with a verdict for each list of splits. A list's choices and path lengths
 * depend on its own splits alone, even where they share their work with another's.
 */
function* tuning(
  batch: Batch,
  splitLists: Split[][],
  oneSe: boolean,
  areFitsCheap: boolean,
): Generator<{ batch: Batch; attempts: Attempt[]; share: number }, Verdict[], Trial[][]> {
  const {
    entries,
    problem: { design, top },
  } = batch
  const byModel = Map.groupBy(range(0, entries.length), (entry) => entries[entry].model)
  const cut = entries.find(({ series }) => series.coarsePath)?.series
  const isWorthCutting = !areFitsCheap || (top ?? design.featureOfTerm.length) >= FEWEST_TERMS_FOR_COARSE_PATH
  const coarse = cut?.coarsePath && isWorthCutting ? [{ model: cut.coarsePath, series: coarseSeries(cut) }] : []
  const all = [...entries, ...coarse]
  const trials = new Trials(all, splitLists.flat())
  const waits = ({ series }: Entry): boolean => coarse.length > 0 && series.coarsePath !== undefined
  const lists = splitLists.map((splits) => {
    const tested = splits.map((split) => split.tested)
    const negligible = 1e-12 * momentsOf(design.summaries, design.target.cell, tested).xx
    const lengths = all.map((entry, i) =>
      i >= entries.length || (hasChoice(entries, entry) && !waits(entry)) ? plannedLength(entry.series) : 0,
    )
    return { splits, negligible, lengths }
  })
  const errorsFor = ({ splits, lengths }: (typeof lists)[number]): number[][][] =>
    lengths.map((length, entry) => splits.map((split) => trials.errorsOf(split, entry).slice(0, length)))

  for (let open = lists, share = coarse.length ? 0.4 : 0.75; open.length; share = 0.5) {
    const attempts = trials.missing(open)
    const outputs = attempts.length ? yield { batch: { ...batch, entries: all }, attempts, share } : []
    attempts.forEach((attempt, i) => trials.record(attempt, outputs[i]))
    open = open.filter((list) => {
      const before = sum(list.lengths)
      const curves = errorsFor(list).map(totals)
      entries.forEach((entry, i) => {
        if (curves[i].length) list.lengths[i] = nextLength(entry.series, curves[i], list.negligible)
        else if (waits(entry)) list.lengths[i] = lengthAfterCoarsePath(entry.series, curves[entries.length])
      })
      return sum(list.lengths) > before
    })
  }
  return lists.map((list) => {
    const errors = errorsFor(list).slice(0, entries.length)
    const curves = errors.map(totals)
    const choices = [...byModel.values()].map((own) => lowest(own, curves))
    const sizes = list.splits.map(({ tested }) => weightOf(design, tested))
    return {
      errors,
      choices: oneSe ? choices.map((choice) => withinOneSe(choice, errors[choice.entry], sizes)) : choices,
      unconverged: [...trials.unconverged],
    }
  })
}

function hasChoice(entries: Entry[], { model, series }: Entry): boolean {
  return plannedLength(series) > 1 || entries.filter((other) => other.model === model).length > 1
}

function shortcutOf({ entries }: Batch): Shortcut | undefined {
  const shortcuts = new Set(
    entries.filter((entry) => hasChoice(entries, entry)).map(({ model }) => models[model].shortcut),
  )
  return shortcuts.size === 1 ? [...shortcuts][0] : undefined
}

/** Tunes the entries `from` one up `to` another, on one list of splits and by their models' shortcut. */
export function tuneByShortcut(
  table: Table,
  { oneSe, ...whole }: Batch & { oneSe: boolean },
  { splits, isShown, from, to }: { splits: Split[]; isShown: boolean; from: number; to: number },
): Verdict {
  const blocks = [...new Set(splits.flatMap(({ training, tested }) => [...training, tested]))].sort((a, b) => a - b)
  const rounds = tuning({ ...whole, entries: whole.entries.slice(from, to) }, [splits], oneSe, true)
  let round = rounds.next()
  const evaluate = round.done ? undefined : shortcutOf(whole)?.prepare(table, whole, blocks, isShown)
  while (!round.done) {
    const {
      batch: { entries },
      attempts,
    } = round.value
    // The splits of one list all want the same stretches.
    const byStretch = attempts[0].stretches.map(
      ({ entry, from: first, to: end }) =>
        evaluate?.(models[entries[entry].model], stretchOf(entries[entry].series, first, end), attempts) ?? [],
    )
    round = rounds.next(attempts.map((_, k) => byStretch.map((trials) => trials[k])))
  }
  const [verdict] = round.value
  return { ...verdict, choices: verdict.choices.map(({ entry, index }) => ({ entry: from + entry, index })) }
}

/** Tunes every model once for each list of splits. The first list's curves are those that the user is shown. */
export async function tune(
  executor: Executor,
  batch: Batch,
  splitLists: Split[][],
  oneSe: boolean,
): Promise<Verdict[]> {
  const { entries, problem } = batch
  const shortcut = shortcutOf(batch)
  const { short = [], whole = [] } = Object.groupBy(new Set(splitLists), (splits) =>
    shortcut?.suits(problem, splits === splitLists[0]) ? 'short' : 'whole',
  )
  const verdicts = new Map<Split[], Verdict>()

  // The shown list is the most work, and is split by model so that no thread waits for it.
  const starts = [...entries.keys()].filter((i) => entries[i].model !== entries[i - 1]?.model)
  const inputs = short.flatMap((splits) => {
    const isShown = splits === splitLists[0]
    return (isShown ? starts : [0]).map((from, i, all) => ({ splits, isShown, from, to: all[i + 1] ?? entries.length }))
  })
  const parts = await executor.map(tuneByShortcut, { ...batch, oneSe }, inputs, {
    stage: 'tuning',
    share: inputs.length && (whole.length ? 0.3 : 0.6),
  })
  for (const splits of short) {
    const own = parts.filter((_, i) => inputs[i].splits === splits)
    verdicts.set(splits, {
      errors: own.flatMap(({ errors }) => errors),
      choices: own.flatMap(({ choices }) => choices),
      unconverged: own.flatMap(({ unconverged }) => unconverged),
    })
  }

  const rounds = tuning(batch, whole, oneSe, families[problem.design.family].isQuadratic)
  let round = rounds.next()
  while (!round.done) {
    const { batch: shared, attempts, share } = round.value
    round = rounds.next(await executor.map(tryCandidates, shared, attempts, { stage: 'tuning', share }))
  }
  round.value.forEach((verdict, i) => verdicts.set(whole[i], verdict))
  return splitLists.map((splits) => verdicts.get(splits) as Verdict)
}
