// A fitted model: an effect for each bin of each feature, and trees that are lists of splits.
import { range, sum } from '../../compute/arrays'
import { addressOf, assembly, copyOf, copyOfIntegers, scoped } from '../../compute/workspace'
import type { Frame } from '../../matrix/frame'
import { addByBin, binned, binsOf, BYTE_VALUES, scoresFor } from './binned'
import { fillBins, type Binning, type Feature } from './features'

/** In a split's rule, in place of one leaf. */
export const EVERY_LEAF = 255
const RULES = 2 ** 24
const MOST_FEATURES = 4096
const BATCH_ROWS = 8192

export interface Tree {
  /** For each split, its feature and then its rule. */
  splits: number[]
  values: number[]
}

/** Of a leaf's rows, those in bins `first` to `first + span` stay, and the others make a new leaf. */
export function ruleOf(leaf: number, first: number, span: number): number {
  return (leaf << 16) | (first << 8) | span
}

/**
 * `columns`, `blanks`, `bins` and `cutCounts` have an entry for each feature, and `sizes` the splits of each tree. The
 * others run on from one feature or tree to the next.
 */
export type Forest = Record<(typeof FIELDS)[number], Float64Array>
// prettier-ignore
const FIELDS = ['intercept', 'columns', 'blanks', 'bins', 'cutCounts', 'cuts', 'effects', 'sizes', 'splits', 'values'] as const

export function forestOf(intercept: number, features: Feature[], effects: Float64Array, trees: Tree[]): Forest {
  const pack = ({ splits }: Tree): number[] =>
    range(0, splits.length / 2).map((at) => splits[2 * at] * RULES + splits[2 * at + 1])
  return {
    intercept: Float64Array.of(intercept),
    columns: Float64Array.from(features, ({ column }) => column),
    blanks: Float64Array.from(features, ({ blank }) => blank),
    bins: Float64Array.from(features, ({ bins }) => bins),
    cutCounts: Float64Array.from(features, ({ cuts }) => cuts.length),
    cuts: new Float64Array(features.flatMap(({ cuts }) => [...cuts])),
    effects,
    sizes: Float64Array.from(trees, ({ splits }) => splits.length / 2),
    splits: new Float64Array(trees.flatMap(pack)),
    values: new Float64Array(trees.flatMap(({ values }) => values)),
  }
}

export function binningsOf({ columns, blanks, cutCounts, cuts }: Forest): Binning[] {
  let end = 0
  return Array.from(columns, (column, index) => ({
    column,
    blank: blanks[index],
    cuts: cuts.subarray(end, (end += cutCounts[index])),
  }))
}

const isBelow = (value: number, limit: number): boolean => Number.isInteger(value) && value >= 0 && value < limit

function areFinite(values: Float64Array): boolean {
  return Number.isFinite(sum(values))
}

function hasSoundTrees({ columns, sizes, splits, values }: Forest): boolean {
  let [at, leaves] = [0, 0]
  for (const size of sizes) {
    if (!isBelow(size, EVERY_LEAF)) return false
    let count = 1
    for (const end = at + size; at < end; at++) {
      const leaf = (splits[at] % RULES) >> 16
      if (!isBelow(splits[at], columns.length * RULES) || (leaf >= count && leaf !== EVERY_LEAF)) return false
      count += leaf === EVERY_LEAF ? count : 1
      if (count > EVERY_LEAF) return false
    }
    leaves += count
  }
  return at === splits.length && leaves === values.length
}

/** Whether every look-up for a row of this frame stays within the arrays, and finds a number. */
export function isSoundForest(state: Record<string, Float64Array>, frame: Frame): state is Forest {
  if (!FIELDS.every((field) => state[field])) return false
  const forest = state as Forest
  const { intercept, columns, blanks, bins, cutCounts, cuts, effects, values } = forest
  const isSoundBinning = ({ column, blank, cuts: own }: Binning, index: number): boolean =>
    isBelow(column, frame.columns.length) &&
    isBelow(bins[index] - 1, BYTE_VALUES) &&
    isBelow(blank, bins[index]) &&
    (frame.columns[column].levels === null ? own.length < bins[index] : own.every((bin) => isBelow(bin, bins[index])))
  return (
    intercept.length === 1 &&
    columns.length <= MOST_FEATURES &&
    [blanks, bins, cutCounts].every(({ length }) => length === columns.length) &&
    cutCounts.every((count) => isBelow(count, Infinity)) &&
    sum(cutCounts) === cuts.length &&
    sum(bins) === effects.length &&
    binningsOf(forest).every(isSoundBinning) &&
    [intercept, effects, values].every(areFinite) &&
    hasSoundTrees(forest)
  )
}

/** For each split, its feature and then its rule. */
export function splitPairs({ splits }: Forest): Int32Array {
  const pairs = new Int32Array(2 * splits.length)
  for (let at = 0; at < splits.length; at++) {
    pairs[2 * at] = splits[at] / RULES
    pairs[2 * at + 1] = splits[at] - pairs[2 * at] * RULES
  }
  return pairs
}

/** Each row's η. The forest must be sound. */
export function predictForest(forest: Forest, frame: Frame): Float64Array {
  const [binnings, etas] = [binningsOf(forest), new Float64Array(frame.rows)]
  scoped(() => {
    const [sizes, splits] = [copyOfIntegers(forest.sizes), copyOfIntegers(splitPairs(forest))]
    const [effects, values] = [copyOf(forest.effects), copyOf(forest.values)]
    for (let first = 0; first < frame.rows; first += BATCH_ROWS)
      scoped(() => {
        const data = binned(Math.min(BATCH_ROWS, frame.rows - first), binnings.length)
        const scores = scoresFor(data).fill(forest.intercept[0])
        for (let index = 0, start = 0; index < binnings.length; start += forest.bins[index++]) {
          fillBins(binsOf(data, index), frame, binnings[index], first)
          addByBin(scores, data, index, effects, start)
        }
        const trees = [addressOf(sizes), sizes.length, addressOf(splits), addressOf(values)] as const
        const leaves = addressOf(binned(data.rows, 1).words)
        assembly.addTrees(addressOf(scores), addressOf(data.words), data.stride, data.rows, ...trees, leaves)
        etas.set(scores, first)
      })
  })
  return etas
}

/** For each value of `grid`, the mean of `scale`(η) over the frame's rows, had they all that value in one column. */
export function partialDependence(
  forest: Forest,
  frame: Frame,
  column: number,
  grid: ArrayLike<number>,
  scale = (eta: number): number => eta,
): Float64Array {
  return Float64Array.from(grid, (value) => {
    const fixed = { ...frame.columns[column], values: new Float64Array(frame.rows).fill(value) }
    const columns = frame.columns.map((own, index) => (index === column ? fixed : own))
    return sum(predictForest(forest, { rows: frame.rows, columns }).map(scale)) / frame.rows
  })
}
