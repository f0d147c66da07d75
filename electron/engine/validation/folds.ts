import { momentAfter, periodOf, yearsIn } from '@shared/clock'
import type { Validation } from '@shared/comparison'
import { Fault } from '@shared/fault'
import type { RowSplit } from '@shared/split'
import { extentOf, range, spans, sum } from '../compute/arrays'
import { cacheSlot, type Executor } from '../compute/executor'
import { keysOf } from '../compute/keys'
import { generatorFor, shuffle } from '../compute/random'
import { readWhole, type Table } from '../compute/table'
import { families } from '../families'
import { rowsWithResponse, type Target } from '../families/target'
import { clockOf } from '../matrix/clock'
import { windowsOf } from '../matrix/dating'
import { layOut, type Layout } from '../matrix/layout'
import { groupsOfRows, timesOfRows } from '../matrix/row-keys'
import { findCopies } from './copies'

const DEFAULT_FOLDS = 10
/** Leaving out two folds must leave a row of each outcome to learn from. */
const FEWEST_OF_EACH = 3
const MOST_FOLDS = 100
const FEWEST_ROWS_TO_SHARE = 5000
/** In time order, the first two blocks are never scored: they train and tune the first fold's model. */
const LEADING_BLOCKS = 2
/** Rows that span so many years give the leading blocks that many, or half of the rows. */
const YEARS = { fewest: 1.9, leading: 1.45 }

/** A model is trained on some blocks, and predicts another. */
export interface Split {
  training: number[]
  tested: number
}

export interface Fold extends Split {
  /** The splits that tune this fold's model. None of them holds its rows. */
  inner: Split[]
}

/** The user's settings, with what the folds follow settled. */
export type Folded = Pick<Validation, 'folds' | 'seed' | 'nested'> & { split: RowSplit }

export interface Folding {
  blocks: number
  /** For each row that has a target, in the table's order. */
  blockOf: Int8Array
  folds: Fold[]
}

/**
 * With many folds of many rows, neighbouring folds share their tuning, which leaves them all out: it would otherwise
 * grow with the square of their number.
 */
function crossFolds(blocks: number, rows: number): Fold[] {
  const all = range(0, blocks)
  const groups = spans(blocks, rows < FEWEST_ROWS_TO_SHARE ? blocks : DEFAULT_FOLDS).map((span) => range(...span))
  const without = (...some: number[][]): number[] => all.filter((block) => !some.flat().includes(block))
  return groups.flatMap((own) => {
    const inner = groups.flatMap((other) => {
      const training = without(own, other)
      return other === own ? [] : other.map((tested) => ({ training, tested }))
    })
    return own.map((tested) => ({ training: without([tested]), tested, inner }))
  })
}

function stepForward(first: number, end: number): Split[] {
  return range(first, end).map((tested) => ({ training: range(0, tested), tested }))
}

/** A nested score tunes on the other folds, so it needs two of them. */
function fewestFolds({ nested, split }: Folded): number {
  return nested && split.kind !== 'time' ? 3 : 2
}

/** `most` is what the rows allow; `usual` what they can spare when the user has not said. */
function foldCount(validation: Folded, most: number, usual = most): number {
  const [min, max] = [fewestFolds(validation), Math.min(most, MOST_FOLDS)]
  const folds = validation.folds ?? Math.max(min, Math.min(DEFAULT_FOLDS, usual))
  if (folds < min || folds > max) throw new Fault('bad-option', 'fault.folds.range', { folds, min, max })
  return folds
}

/** Large groups first, each to the fold that is smallest so far. The seed orders groups of one size. */
function dealGroups(sizes: Int32Array, folds: number, seed: number): Int8Array {
  const blockOfKey = new Int8Array(sizes.length)
  const totals = new Array<number>(folds).fill(0)
  for (const key of [...shuffle(Int32Array.from(sizes.keys()), generatorFor(seed))].sort(
    (a, b) => sizes[b] - sizes[a],
  )) {
    blockOfKey[key] = totals.indexOf(Math.min(...totals))
    totals[blockOfKey[key]] += sizes[key]
  }
  return blockOfKey
}

/**
 * Blocks of nearly equal size, but for the leading ones, which hold at least `lead` rows. Rows of one moment stay
 * together, so that none is predicted from its own time.
 */
function cutInOrder(sizes: Int32Array, blocks: number, rows: number, lead: number): Int8Array {
  const blockOfKey = new Int8Array(sizes.length)
  const leadEnd = (count: number): number =>
    count <= LEADING_BLOCKS
      ? (lead * count) / LEADING_BLOCKS
      : lead + ((rows - lead) * (count - LEADING_BLOCKS)) / (blocks - LEADING_BLOCKS)
  for (let key = 1, passed = sizes[0]; key < sizes.length; passed += sizes[key++]) {
    const block = blockOfKey[key - 1]
    const hasItsRows = passed * blocks >= (block + 1) * rows && passed >= leadEnd(block + 1)
    const isFull = hasItsRows || sizes.length - key < blocks - block
    blockOfKey[key] = isFull && block + 1 < blocks ? block + 1 : block
  }
  return blockOfKey
}

/** Shuffles each outcome's rows apart, and deals them round, so that every fold has its share of both. */
function stratify(outcomes: Float64Array, blocks: number, seed: number): Int8Array {
  const blockOf = new Int8Array(outcomes.length)
  const order = shuffle(Int32Array.from(outcomes.keys()), generatorFor(seed))
  const dealt = [0, outcomes.length - sum(outcomes)]
  for (const row of order) blockOf[row] = dealt[outcomes[row]]++ % blocks
  return blockOf
}

const rarerOf = (outcomes: Float64Array): number => Math.min(sum(outcomes), outcomes.length - sum(outcomes))

/** A copy of a row goes where that row goes, unless too few different rows would be left to fill the folds. */
function dealRows(
  rows: number,
  outcomes: Float64Array | null,
  copies: Map<number, number>,
  blocks: number,
  seed: number,
): Int8Array {
  if (!copies.size) {
    if (outcomes) return stratify(outcomes, blocks, seed)
    const blockOf = new Int8Array(rows)
    for (let row = 0; row < rows; row++) blockOf[row] = row % blocks
    return shuffle(blockOf, generatorFor(seed))
  }
  const different = rows - copies.size
  const theirOutcomes = outcomes?.filter((_, row) => !copies.has(row)) ?? null
  if (different < blocks || (theirOutcomes && rarerOf(theirOutcomes) < FEWEST_OF_EACH))
    return dealRows(rows, outcomes, new Map(), blocks, seed)
  const dealt = dealRows(different, theirOutcomes, new Map(), blocks, seed)
  const blockOf = new Int8Array(rows)
  for (let row = 0, next = 0; row < rows; row++) {
    const first = copies.get(row)
    blockOf[row] = first === undefined ? dealt[next++] : blockOf[first]
  }
  return blockOf
}

/** Blocks hold whole stretches of `ahead` periods, so that every distance is tested as often. */
function wholeWindows(table: Table, split: RowSplit, ahead: number, moments: Float64Array): Float64Array {
  const clock = clockOf(table, split)
  const periods = -extentOf(windowsOf(clock, moments, 1))[0]
  const most = Math.max(1, Math.floor(periods / (LEADING_BLOCKS + 1)))
  if (ahead > most) throw new Fault('bad-option', 'fault.time.ahead', { column: split.column ?? '', ahead, most })
  return windowsOf(clock, moments, ahead)
}

/** Where there are years enough, even the first fold gets to see a year come round, as the final model does. */
function rowsForASeason(table: Table, split: RowSplit, moments: Float64Array): number {
  const clock = clockOf(table, split)
  const [first, last] = extentOf(moments)
  const yearsTo = (moment: number): number => yearsIn(clock, periodOf(clock, moment) - periodOf(clock, first))
  if (!(yearsTo(last) >= YEARS.fewest && yearsIn(clock, 1) <= 0.5)) return 0
  const end = momentAfter(clock, first, Math.ceil(YEARS.leading / yearsIn(clock, 1)))
  return moments.reduce((rows, moment) => rows + Number(moment < end), 0)
}

function assignBlocks(table: Table, target: Target, validation: Folded): Omit<Folding, 'folds'> {
  const { split, seed } = validation
  const { kind: by, column, automatic } = split
  const { rows } = target
  const outcomes = families[target.response.kind].isBinary
    ? readWhole(table, target.read).filter((value) => !Number.isNaN(value))
    : null
  const rarer = outcomes ? rarerOf(outcomes) : Infinity
  if (rarer < FEWEST_OF_EACH)
    throw new Fault('bad-target', 'fault.target.rare', {
      column: table.columns[target.column].name,
      rows: rarer,
      min: FEWEST_OF_EACH,
    })
  if (by === 'random') {
    const blocks = foldCount(validation, rows, Math.min(rarer, rows >> 1))
    return { blocks, blockOf: dealRows(rows, outcomes, findCopies(table, target), blocks, seed) }
  }
  const values = rowsWithResponse(table, target)((by === 'time' ? timesOfRows : groupsOfRows)(table, split))
  const { keyOf, sizes } = keysOf(split.ahead ? wholeWindows(table, split, split.ahead, values) : values)
  const leading = by === 'time' ? LEADING_BLOCKS : 0
  const limits = { column: column ?? '', levels: sizes.length, min: fewestFolds(validation) + leading, max: MOST_FOLDS }
  if (sizes.length < limits.min) throw new Fault('bad-option', 'fault.folds.fewLevels', limits)
  if (by === 'column') {
    if (sizes.length > MOST_FOLDS) throw new Fault('bad-option', 'fault.folds.levels', limits)
    return { blocks: sizes.length, blockOf: new Int8Array(keyOf) }
  }
  // The user who asks for a number of folds cannot know how many groups Lariat will find.
  const most = sizes.length - leading
  const folds = automatic && validation.folds ? Math.min(validation.folds, most) : validation.folds
  const blocks = foldCount({ ...validation, folds }, most) + leading
  // A short series would otherwise fit its first model to fewer rows than columns.
  const fewest =
    by === 'time' && (automatic || split.ahead)
      ? Math.max(2 * table.columns.length, rowsForASeason(table, split, values))
      : 0
  const lead = Math.min(rows / 2, fewest)
  const blockOfKey = by === 'time' ? cutInOrder(sizes, blocks, rows, lead) : dealGroups(sizes, blocks, seed)
  return { blocks, blockOf: new Int8Array(keyOf.map((key) => blockOfKey[key])) }
}

export function foldingFor(table: Table, target: Target, validation: Folded): Folding {
  const { blocks, blockOf } = assignBlocks(table, target, validation)
  const folds =
    validation.split.kind === 'time'
      ? stepForward(LEADING_BLOCKS, blocks).map((split) => ({ ...split, inner: stepForward(1, split.tested) }))
      : crossFolds(blocks, target.rows)
  return { blocks, blockOf, folds }
}

const lastRows = cacheSlot<{ key: string; layout: Layout; folds: Fold[] }>()

/** A target's rows, laid out by fold, or as one block. The last job's serve again if it asked for the same. */
export function foldedRows(executor: Executor, target: Target, validation?: Folded): { layout: Layout; folds: Fold[] } {
  const [{ table }, last] = [executor, lastRows(executor)]
  const key = JSON.stringify([target.column, target.response, target.weights, validation])
  if (last.value?.key === key) return last.value
  const folding = validation && foldingFor(table, target, validation)
  const layout = layOut(table, target, folding?.blocks, folding?.blockOf)
  last.value = { key, layout, folds: folding?.folds ?? [] }
  return last.value
}
