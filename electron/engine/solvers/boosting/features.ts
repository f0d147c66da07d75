// A column becomes one or two features, each with at most 256 bins.
import { range, sum } from '../../compute/arrays'
import { quantile, sortedOrder } from '../../compute/order'
import type { Frame, TrainingFrame } from '../../matrix/frame'

/** All that it takes to put a value in its bin. */
export interface Binning {
  column: number
  /** For numbers, where each bin but the first begins; for a category, each level's bin. */
  cuts: Float64Array
  /** The bin of a blank, or of a level never seen. */
  blank: number
}

export interface Feature extends Binning {
  bins: number
  /** A typical value of each bin, or NaN for the bin of blanks. Null where bins have no order. */
  centres: Float64Array | null
  /** Each bin's share of the rows. */
  shares: Float64Array
  /** Where the bins stand for a level's mean target: where each but the first begins. */
  meanCuts?: Float64Array
}

const CATEGORY_BINS = 32
/** A level's mean is shrunk as if this many average rows were in it. */
const PRIOR_ROWS = 5
/** In standard errors. */
const TELLING = 2.5
/** With fewer levels, splitting one from the rest can make every split. */
const LEVELS_FOR_MEANS = 4
/** With more of the rows than this outside the commonest levels, those are not worth bins of their own. */
const MOST_POOLED = 0.95
/** Cuts are placed by at most about this many values. */
const SORTED_VALUES = 20_000
/** Not quite half, so that no round number falls on a cut, where rounding would pick its side. */
const MIDDLE = 0.499_137
/** A category is of no use if fewer rows than this have a level that another block has too. */
const LEAST_SHARED = 0.02

/** How many of the sorted `cuts` are not above `value`. */
function binAmong(cuts: Float64Array, value: number): number {
  let low = 0
  for (let size = cuts.length; size > 1;) {
    const half = size >> 1
    low += half & -Number(cuts[low + half] <= value)
    size -= half
  }
  return low + Number(cuts[low] <= value)
}

export function fillBins(out: Uint8Array, { columns }: Frame, { column, cuts, blank }: Binning, first = 0): void {
  const { values, levels } = columns[column]
  for (let row = 0; row < out.length; row++) {
    const value = values[first + row]
    if (Number.isNaN(value)) out[row] = blank
    else out[row] = levels === null ? binAmong(cuts, value) : (cuts[value] ?? blank)
  }
}

/** Where each bin starts among sorted values. Bins are about equally full, but a wide gap in a tail ends one too. */
function binStarts(sorted: Float64Array, most: number): number[] {
  const changes = range(1, sorted.length).filter((i) => sorted[i] > sorted[i - 1])
  if (changes.length < most) return [0, ...changes]
  const width = quantile(sorted, 0.999) - quantile(sorted, 0.001) || 1
  const lengths = changes.map((at, i) => {
    const rows = Math.min((at - (changes[i - 1] ?? 0)) / sorted.length, 1 / most)
    return rows + 0.25 * Math.min((sorted[at] - sorted[at - 1]) / width || 0, 1 / most)
  })
  const step = lengths.reduce((total, length) => total + length) / most
  let travelled = MIDDLE * step
  const starts = changes.filter((_, i) => Math.floor(travelled / step) < Math.floor((travelled += lengths[i]) / step))
  return [0, ...starts.slice(0, most - 1)]
}

function binNumbers(values: Float64Array, most: number): Pick<Feature, 'cuts' | 'shares'> & { centres: Float64Array } {
  const skip = Math.ceil(values.length / SORTED_VALUES)
  const sample = new Float64Array(Math.floor(values.length / skip))
  // A place in each stretch that varies, lest rows that repeat in a cycle all give one value.
  for (let i = 0; i < sample.length; i++) sample[i] = values[i * skip + Math.floor(((i * Math.SQRT2) % 1) * skip)]
  const sorted = sample.sort()
  const starts = binStarts(sorted, most)
  const ends = [...starts.slice(1), sorted.length]
  const between = (low: number, high: number): number => {
    const middle = (1 - MIDDLE) * low + MIDDLE * high
    return middle > low && middle < high ? middle : high
  }
  return {
    cuts: Float64Array.from(starts.slice(1), (at) => between(sorted[at - 1], sorted[at])),
    centres: Float64Array.from(starts, (at, bin) => sorted[(at + ends[bin]) >> 1]),
    shares: Float64Array.from(starts, (at, bin) => (ends[bin] - at) / sorted.length),
  }
}

/** Whether rows with a blank have another mean target than the rest, beyond luck. */
function blanksTell(values: Float64Array, target: Float64Array): boolean {
  const mean = sum(target) / target.length
  const blank = target.filter((_, row) => Number.isNaN(values[row]))
  const variance = sum(target.map((value) => (value - mean) ** 2)) / target.length
  const luck = variance * blank.length * (1 - blank.length / target.length)
  return (sum(blank) - mean * blank.length) ** 2 > TELLING ** 2 * luck
}

/** Blanks come below all numbers in one feature and above them in another, so that a split can send them either way. */
function numberFeatures(frame: TrainingFrame, column: number, most: number): Feature[] {
  const { values } = frame.columns[column]
  const present = values.includes(NaN) ? values.filter((value) => !Number.isNaN(value)) : values
  if (!present.length) return []
  const { cuts, centres, shares } = binNumbers(present, most)
  const bins = centres.length
  if (present.length === values.length) {
    // With no blank to learn from, one is taken for the median.
    let below = 0
    const blank = shares.findIndex((share) => (below += share) >= 0.5)
    return bins > 1 ? [{ column, cuts, blank, bins, centres, shares }] : []
  }
  // One number and blanks is most often a constant with gaps, so it must earn its place.
  if (bins === 1 && !blanksTell(values, frame.target)) return []
  const filled = present.length / values.length
  const rest = shares.map((share) => share * filled)
  const join = (...parts: (Float64Array | number[])[]): Float64Array => Float64Array.from(parts.flatMap((p) => [...p]))
  const both = { column, bins: bins + 1 }
  return [
    { ...both, cuts, blank: bins, centres: join(centres, [NaN]), shares: join(rest, [1 - filled]) },
    {
      ...both,
      cuts: join([-Infinity], cuts),
      blank: 0,
      centres: join([NaN], centres),
      shares: join([1 - filled], rest),
    },
  ]
}

/** The commonest levels have a bin each, and all others share the first. */
function ownBinsFeature(column: number, counts: Float64Array, rows: number): Feature {
  const common = [...sortedOrder(counts.map((count) => -count)).subarray(0, CATEGORY_BINS - 1)].filter(
    (at) => counts[at] > 1,
  )
  const cuts = new Float64Array(counts.length)
  common.forEach((level, place) => (cuts[level] = place + 1))
  const shares = new Float64Array(common.length + 1)
  counts.forEach((count, level) => (shares[cuts[level]] += count / rows))
  return { column, cuts, blank: 0, bins: shares.length, centres: null, shares }
}

/**
 * Each level's mean target over `rows`, less the mean of all and shrunk to 0. `onRow` gets that of each row's level
 * over the rows before it alone, since a row's own target must not reach its features (Prokhorenkova et al., 2018).
 */
function levelMeans(
  { columns, target, weights }: TrainingFrame,
  column: number,
  rows: ArrayLike<number>,
  onRow?: (place: number, mean: number) => void,
): Float64Array {
  const { values, levels } = columns[column]
  const [sums, sizes] = [new Float64Array(levels ?? 0), new Float64Array(levels ?? 0).fill(PRIOR_ROWS)]
  let [total, size] = [0, 0]
  for (let i = 0; i < rows.length; i++) {
    total += (weights?.[rows[i]] ?? 1) * target[rows[i]]
    size += weights?.[rows[i]] ?? 1
  }
  for (let i = 0; i < rows.length; i++) {
    const level = values[rows[i]]
    onRow?.(i, sums[level] / sizes[level] || 0)
    if (Number.isNaN(level)) continue
    const weight = weights?.[rows[i]] ?? 1
    sums[level] += weight * (target[rows[i]] - total / size)
    sizes[level] += weight
  }
  return sums.map((own, level) => own / sizes[level])
}

/** Fills `out` with the bins of `rows`, which are in random order, and gives the binning of any other row. */
export function binByLevelMean(
  out: Uint8Array,
  frame: TrainingFrame,
  feature: Feature,
  meanCuts: Float64Array,
  rows: Int32Array,
): Binning {
  const means = levelMeans(frame, feature.column, rows, (place, mean) => (out[place] = binAmong(meanCuts, mean)))
  return { ...feature, cuts: means.map((mean) => binAmong(meanCuts, mean)) }
}

function categoryFeatures(frame: TrainingFrame, column: number, levels: number): Feature[] {
  const { values } = frame.columns[column]
  const counts = new Float64Array(levels)
  const [firstBlock, isShared] = [new Int8Array(levels), new Uint8Array(levels)]
  values.forEach((level, row) => {
    if (Number.isNaN(level)) return
    if (!counts[level]++) firstBlock[level] = frame.blocks[row]
    else if (firstBlock[level] !== frame.blocks[row]) isShared[level] = 1
  })
  const hasBlocks = frame.blocks.some((block) => block !== frame.blocks[0])
  const sharedRows = counts.reduce((total, count, level) => total + count * isShared[level], 0)
  const seen = counts.filter((count) => count > 0).length
  if (seen < 2 || (hasBlocks && sharedRows < LEAST_SHARED * frame.rows)) return []
  const own = ownBinsFeature(column, counts, frame.rows)
  if (seen < LEVELS_FOR_MEANS) return [own]
  const means = levelMeans(frame, column, range(0, frame.rows))
  const rowMeans = values.map((level) => means[level] ?? 0)
  const { cuts: meanCuts, centres, shares } = binNumbers(rowMeans, CATEGORY_BINS)
  const cuts = means.map((mean) => binAmong(meanCuts, mean))
  const byMean = { column, cuts, blank: binAmong(meanCuts, 0), bins: centres.length, centres, shares, meanCuts }
  return own.shares[0] > MOST_POOLED ? [byMean] : [own, byMean]
}

/** A number gets at most `most` bins, and one more for blanks. */
export function featuresOf(frame: TrainingFrame, columns: number[], most: number): Feature[] {
  return columns.flatMap((column) => {
    const { levels } = frame.columns[column]
    return levels === null ? numberFeatures(frame, column, most) : categoryFeatures(frame, column, levels)
  })
}
