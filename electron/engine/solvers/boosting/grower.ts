// Grows one tree after another on a lesson's residuals.
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'
import { range, sum } from '../../compute/arrays'
import type { Address } from '../../compute/signatures'
import { addressOf, assembly, floats, integers, type Indices, type Vector } from '../../compute/workspace'
import { addByBin, binned, binsAddress, BYTE_VALUES, sumByBin, type Binned } from './binned'
import { EVERY_LEAF, ruleOf, type Tree } from './forest'
import { derive, type Lesson } from './lesson'

export interface Shape {
  /** Every leaf of a level takes the same split. Otherwise the leaf that gains most is split next. */
  isSymmetric: boolean
  leaves: number
  /** The least curvature of a leaf, and what is added to it to shrink its value: in rows, for an amount. */
  least: number
  ridge: number
  /** About how many of a feature's cuts are tried for a split. Few make the trees differ, and their sum smooth. */
  tries: number
  /** The share of the features that a tree sees. */
  featureShare: number
}

/** As `compute/assembly/histograms.ts` lays them out, in int32s and float32s. */
const LANES = 4
const GROUP_WORDS = 12
const SLOT_WORDS = 8
const LEAF_WORDS = 4
/** Where the loss is not a square, Newton's step may overshoot by far. */
const LONGEST_STEP = 3
const MOST_PER_TREE = 64
/** A feature that has gained this many times the average is in every tree, which would otherwise fit noise. */
const DOMINANT = 12

export function featuresPerTree(features: number, { featureShare }: Shape): number {
  return Math.min(features, MOST_PER_TREE, LANES * Math.ceil((features * featureShare) / LANES))
}

const asFloat32 = ({ buffer, byteOffset, length }: Indices): Float32Array =>
  new Float32Array(buffer, byteOffset, length)

export class Grower {
  /** Features of like size are neighbours, and so share a group. */
  private readonly bySize: number[]
  private readonly perTree: number
  /** What each feature's splits have gained so far. */
  private readonly gains: Float64Array
  private readonly chosen: number[] = []
  private readonly groups: Indices
  private readonly groupCount: number
  /** Where each group's slots start in a histogram. */
  private readonly starts: number[] = []
  private readonly histograms: Indices
  private readonly histogramWords: number
  private readonly sums: Float32Array
  /** For each leaf, its histogram's address, and the sums of its residuals and its curvatures. */
  private readonly records: Indices
  private readonly totals: Float32Array
  private readonly leaves: Binned
  private readonly bag: Indices
  private readonly list: Indices
  private readonly pairs: Vector
  private readonly found = integers(2 * LANES)
  private readonly leafSums = floats(2 * BYTE_VALUES)
  private readonly values = floats(BYTE_VALUES)
  private splits: number[] = []
  private count = 1

  constructor(
    private readonly lesson: Lesson,
    private readonly shape: Shape,
    private readonly generator: RandomGenerator,
  ) {
    const { features, training, held } = lesson
    const sizeOf = (index: number): number => features[index].bins + (features[index].centres ? BYTE_VALUES : 0)
    this.bySize = range(0, features.length).sort((a, b) => sizeOf(b) - sizeOf(a))
    this.perTree = featuresPerTree(features.length, shape)
    this.gains = new Float64Array(features.length)
    this.groupCount = Math.ceil(this.perTree / LANES)
    this.groups = integers(this.groupCount * GROUP_WORDS)
    this.histogramWords = this.groupCount * SLOT_WORDS * Math.max(...features.map(({ bins }) => bins)) + 16
    this.histograms = integers(shape.leaves * this.histogramWords)
    this.sums = asFloat32(this.histograms)
    this.records = integers(shape.leaves * LEAF_WORDS)
    this.totals = asFloat32(this.records)
    this.leaves = binned(Math.max(training.rows, held.rows), 1)
    this.bag = integers(training.stride / 32)
    this.list = integers(training.rows)
    this.pairs = floats(training.stride)
  }

  /** Fits a tree to what the training rows' scores miss, and adds it to them and to those of the held rows. */
  grow(rate: number, scores: Vector, heldScores: Vector): Tree {
    const { training, held, family, curvatureScale } = this.lesson
    const { leafSums, values, leaves } = this
    derive(this.lesson, training, scores)
    this.chooseFeatures()
    this.chooseRows()
    this.plant()
    if (this.shape.isSymmetric) this.growLevels()
    else this.growLeaves()
    sumByBin(leafSums, { ...leaves, rows: training.rows }, 0, this.count, training)
    const longest = family.isQuadratic ? Infinity : LONGEST_STEP
    for (let leaf = 0; leaf < this.count; leaf++) {
      const step = leafSums[2 * leaf] / (leafSums[2 * leaf + 1] + this.shape.ridge / curvatureScale)
      values[leaf] = rate * Math.max(-longest, Math.min(longest, step))
    }
    addByBin(scores, { ...leaves, rows: training.rows }, 0, values)
    assembly.clear(addressOf(leaves.words), held.stride)
    for (let at = 0, count = 1; at < this.splits.length; at += 2) count = this.move(held, at, count)
    addByBin(heldScores, { ...leaves, rows: held.rows }, 0, values)
    const kept: number[] = []
    for (let leaf = 0; leaf < this.count; leaf++) kept.push(values[leaf])
    return { splits: this.splits, values: kept }
  }

  private move(data: Binned, at: number, count: number): number {
    const leaves = addressOf(this.leaves.words)
    return assembly.splitLeaves(leaves, binsAddress(data, this.splits[at]), data.rows, this.splits[at + 1], count)
  }

  private chooseFeatures(): void {
    const { bySize, chosen, groups, lesson } = this
    const bar = (DOMINANT * sum(this.gains)) / bySize.length
    const dominant = this.gains.reduce((count, gain) => count + Number(gain > bar), 0)
    let [taken, wanted, left] = [0, this.perTree - dominant, bySize.length - dominant]
    for (const index of bySize) {
      if (this.gains[index] <= bar) {
        if (((this.generator.next() >>> 0) / 2 ** 32) * left-- >= wanted) continue
        wanted--
      }
      chosen[taken++] = index
    }
    for (let group = 0, start = 0; group < this.groupCount; group++) {
      let [slots, fewest] = [0, BYTE_VALUES]
      for (let lane = 0; lane < LANES; lane++) {
        const index = (chosen[group * LANES + lane] = chosen[Math.min(group * LANES + lane, this.perTree - 1)])
        const { bins, centres } = lesson.features[index]
        groups[group * GROUP_WORDS + lane] = binsAddress(lesson.training, index)
        groups[group * GROUP_WORDS + LANES + lane] = centres ? -1 : 0
        slots = Math.max(slots, bins)
        fewest = Math.min(fewest, centres ? 2 * bins : 1)
      }
      groups[group * GROUP_WORDS + 2 * LANES] = slots
      groups[group * GROUP_WORDS + 2 * LANES + 1] = Math.min(fewest, Math.ceil(slots / this.shape.tries))
      this.starts[group] = start
      start += slots * SLOT_WORDS
    }
  }

  /** Three rows in four choose the splits; all of them set the leaves' values. */
  private chooseRows(): void {
    const { bag, generator, lesson } = this
    for (let word = 0; word < bag.length; word++) {
      const bits = generator.next() | generator.next()
      const left = lesson.training.rows - 32 * word
      bag[word] = left >= 32 ? bits : bits & (2 ** Math.max(0, left) - 1)
    }
  }

  private plant(): void {
    const { training, residualScale, curvatureScale, features } = this.lesson
    const [residuals, curvatures] = [addressOf(training.residuals), addressOf(training.curvatures)]
    assembly.pairUp(addressOf(this.pairs), residuals, curvatures, training.rows, residualScale, curvatureScale)
    assembly.clear(addressOf(this.leaves.words), training.stride)
    this.splits = []
    this.count = 1
    this.fill(0, addressOf(this.histograms), 0)
    const { bins, centres } = features[this.chosen[0]]
    this.totals[1] = this.totals[2] = 0
    for (let bin = centres ? bins - 1 : 0; bin < bins; bin++) {
      this.totals[1] += this.sums[bin * SLOT_WORDS]
      this.totals[2] += this.sums[bin * SLOT_WORDS + 1]
    }
  }

  private fill(leaf: number, histogram: Address, parent: Address | 0): void {
    const list = addressOf(this.list)
    const { stride } = this.lesson.training
    const rows = assembly.listLeaf(list, addressOf(this.leaves.words), addressOf(this.bag), stride, leaf)
    assembly.fillHistogram(
      histogram,
      parent,
      addressOf(this.groups),
      this.groupCount,
      list,
      rows,
      addressOf(this.pairs),
    )
    this.records[leaf * LEAF_WORDS] = histogram
  }

  /** Gives the gain, and leaves the split in `found`. */
  private search(firstLeaf: number, leaves: number): number {
    const { ridge, least } = this.shape
    const [found, groups] = [addressOf(this.found), addressOf(this.groups)]
    const records = addressOf(this.records, firstLeaf * LEAF_WORDS)
    return assembly.findSplit(found, records, leaves, groups, this.groupCount, ridge, least, this.generator.next())
  }

  private split(leaf: number, place: number, bin: number, gain: number): void {
    const index = this.chosen[place]
    this.gains[index] += gain
    this.splits.push(index, this.lesson.features[index].centres ? ruleOf(leaf, 0, bin) : ruleOf(leaf, bin, 0))
    this.count = this.move(this.lesson.training, this.splits.length - 2, this.count)
  }

  /** Shares a leaf's sums with the leaf that was split from it. Only the smaller one's rows are read. */
  private share(leaf: number, other: number, place: number, bin: number): void {
    const { records, totals, sums } = this
    const [own, others] = [leaf * LEAF_WORDS, other * LEAF_WORDS]
    const parent = records[own] as Address
    const slot = (parent - addressOf(this.histograms)) / 4 + this.starts[place >> 2] + bin * SLOT_WORDS
    for (let part = 0; part < 2; part++) {
      const staying = sums[slot + 2 * (place % LANES) + part]
      totals[others + 1 + part] = totals[own + 1 + part] - staying
      totals[own + 1 + part] = staying
    }
    records[others] = parent
    const smaller = totals[own + 2] < totals[others + 2] ? leaf : other
    this.fill(smaller, addressOf(this.histograms, other * this.histogramWords), parent)
  }

  private growLevels(): void {
    for (let gain; (gain = this.search(0, this.count)) > 0;) {
      const [place, bin, before] = [this.found[0], this.found[1], this.count]
      this.split(EVERY_LEAF, place, bin, gain)
      if (this.count >= this.shape.leaves) return
      for (let leaf = 0; leaf < before; leaf++) this.share(leaf, leaf + before, place, bin)
    }
  }

  private growLeaves(): void {
    const [gains, places, bins]: number[][] = [[], [], []]
    const consider = (leaf: number): void => {
      gains[leaf] = this.totals[leaf * LEAF_WORDS + 2] < 2 * this.shape.least ? 0 : this.search(leaf, 1)
      places[leaf] = this.found[0]
      bins[leaf] = this.found[1]
    }
    consider(0)
    for (;;) {
      let leaf = 0
      for (let other = 1; other < this.count; other++) if (gains[other] > gains[leaf]) leaf = other
      if (!(gains[leaf] > 0)) return
      this.split(leaf, places[leaf], bins[leaf], gains[leaf])
      if (this.count >= this.shape.leaves) return
      this.share(leaf, this.count - 1, places[leaf], bins[leaf])
      consider(leaf)
      consider(this.count - 1)
    }
  }
}
