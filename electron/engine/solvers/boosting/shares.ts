// What each column adds to a row's η. Down a tree, each split is credited with the change that its answer makes to the
// mean over the usual rows that came so far (Saabas, 2014). So the shares add up, they depend on the leaf alone, and
// all columns take one pass through the trees.
import { sum } from '../../compute/arrays'
import { addressOf, assembly, copyOfIntegers, integers, scoped } from '../../compute/workspace'
import type { Frame } from '../../matrix/frame'
import { binned, binsOf } from './binned'
import { fillBins } from './features'
import { binningsOf, EVERY_LEAF, splitPairs, type Forest } from './forest'

/** Rows times columns: so many sums stay in the second cache, and repay fetching each tree's table. */
const BATCH_VALUES = 98_304
const LANES = 4

/** In rows: a leaf that no usual row reaches still has a mean. */
const LEAST_ROWS = 0.01

/** Of a leaf's rows, some stay and the others go to a `made` one. */
interface Step {
  leaf: number
  made: number
  column: number
}

/** A tree's splits, one leaf at a time, and how many of the usual rows end in each leaf. */
function walk(pairs: Int32Array, { columns }: Forest, usualBins: Uint8Array[]): { steps: Step[]; rows: Float64Array } {
  const [steps, leaves] = [[] as Step[], new Uint8Array(usualBins[0].length)]
  for (let at = 0; at < pairs.length; at += 2) {
    const [feature, rule, count] = [pairs[at], pairs[at + 1], steps.length + 1]
    const [from, to] = rule >> 16 === EVERY_LEAF ? [0, count] : [rule >> 16, (rule >> 16) + 1]
    for (let leaf = from; leaf < to; leaf++) steps.push({ leaf, made: steps.length + 1, column: columns[feature] })
    const bins = usualBins[feature]
    for (let row = 0; row < leaves.length; row++)
      if (leaves[row] >= from && leaves[row] < to && ((bins[row] - (rule >> 8)) & 255) > (rule & 255))
        leaves[row] += count - from
  }
  const rows = new Float64Array(steps.length + 1).fill(LEAST_ROWS)
  for (const leaf of leaves) rows[leaf]++
  return { steps, rows }
}

/** A row of `width` for each leaf of each tree, with a share for each column at its `place`. */
function leafShares(forest: Forest, usualBins: Uint8Array[], places: Map<number, number>, width: number): Float32Array {
  const [pairs, table] = [splitPairs(forest), new Float32Array(forest.values.length * width)]
  let [split, first] = [0, 0]
  for (const size of forest.sizes) {
    const { steps, rows } = walk(pairs.subarray(split, (split += 2 * size)), forest, usualBins)
    const means = forest.values.slice(first, first + rows.length)
    const [toStay, toMove] = [new Float64Array(rows.length), new Float64Array(rows.length)]
    // From the last split back, each pair of leaves is joined again.
    for (const { leaf, made } of steps.toReversed()) {
      rows[leaf] += rows[made]
      toStay[made] = ((means[leaf] - means[made]) * rows[made]) / rows[leaf]
      means[leaf] -= toStay[made]
      toMove[made] = means[made] - means[leaf]
    }
    for (const { leaf, made, column } of steps) {
      const [stayed, moved, place] = [(first + leaf) * width, (first + made) * width, places.get(column) ?? 0]
      table.copyWithin(moved, stayed, stayed + width)
      table[stayed + place] += toStay[made]
      table[moved + place] += toMove[made]
    }
    first += rows.length
  }
  return table
}

/** For a sound forest, and some `usual` rows. It gives each row's share for each column that is used. */
export function forestShares(forest: Forest, usual: Frame): (frame: Frame) => Map<number, Float64Array> {
  const binnings = binningsOf(forest)
  const places = new Map([...new Set(forest.columns)].map((column, place) => [column, place]))
  const width = LANES * Math.ceil(places.size / LANES)
  const usualBins = binnings.map((binning) => {
    const bins = new Uint8Array(usual.rows)
    fillBins(bins, usual, binning)
    return bins
  })
  let end = 0
  const effects = usualBins.map((bins, index) => {
    const own = forest.effects.subarray(end, (end += forest.bins[index]))
    const mean = sum(Array.from(bins, (bin) => own[bin])) / usual.rows
    return own.map((effect) => effect - mean)
  })
  const [table, pairs] = [leafShares(forest, usualBins, places, width), splitPairs(forest)]
  const batch = Math.ceil(BATCH_VALUES / (width || 1))

  return (frame) => {
    const shares = Array.from(places, () => new Float64Array(frame.rows))
    scoped(() => {
      const [sizes, splits] = [copyOfIntegers(forest.sizes), copyOfIntegers(pairs)]
      const leaves = copyOfIntegers(new Int32Array(table.buffer))
      for (let first = 0; first < frame.rows; first += batch)
        scoped(() => {
          const data = binned(Math.min(batch, frame.rows - first), binnings.length)
          for (const [index, byBin] of effects.entries()) {
            const [bins, own] = [binsOf(data, index), shares[places.get(forest.columns[index]) ?? 0]]
            fillBins(bins, frame, binnings[index], first)
            for (let row = 0; row < data.rows; row++) own[first + row] += byBin[bins[row]]
          }
          const out = integers(data.rows * width).fill(0)
          const rows = [addressOf(out), 4 * width, addressOf(data.words), data.stride, data.rows] as const
          const trees = [addressOf(sizes), sizes.length, addressOf(splits), addressOf(leaves)] as const
          assembly.addTreeShares(...rows, ...trees, addressOf(binned(data.rows, 4).words))
          const sums = new Float32Array(out.buffer, out.byteOffset, out.length)
          shares.forEach((own, place) => {
            for (let row = 0; row < data.rows; row++) own[first + row] += sums[row * width + place]
          })
        })
    })
    return new Map(Array.from(places, ([column, place]) => [column, shares[place]]))
  }
}
