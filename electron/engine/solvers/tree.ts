// Grows a squared-error tree a level at a time. Each input is sorted once; a level is then one pass along each input.
import { largestSize, sum } from '../compute/arrays'
import { sortedOrder } from '../compute/order'
import type { Points } from '../matrix/points'

/** Standardised values that are closer than this differ by rounding alone. */
export const SAME_VALUE = 1e-11
/** A split must beat the best so far by this share, so that rounding never chooses between equal ones. */
const CLEARLY_BETTER = 1 + 1e-9
/** For each of a node's rows, as a share of the target's variance. */
const SMALLEST_GAIN = 1e-14
/** Of a node's weight: a lighter side may be rounding alone. */
const SMALLEST_SHARE = 1e-12

/** A power of two: a position below it shares an integer with a rough value. */
const FEW = 512

/** One input's values, rising, and the row of each. */
export interface SortedInput {
  rows: Int32Array
  values: Float64Array
  /** The smallest value. Where most rows have it, as in a level's 0/1 column, they are not listed. */
  floor: number
}

export interface Node {
  depth: number
  rows: number
  /** Of its rows together. */
  weight: number
  value: number
  input: number
  threshold: number
  /** The child for values below the threshold; the other follows it. 0 for a leaf. */
  below: number
}

/** A radix sort is slow to start, which tells on a wide table. Few values are sorted roughly, and then put right. */
function orderOf(values: Float64Array): Int32Array {
  const count = values.length
  if (count > FEW) return sortedOrder(values)
  const order = new Int32Array(count)
  const scale = 2 ** 30 / FEW / (largestSize(values) || 1)
  for (let i = 0; i < count; i++) order[i] = Math.trunc(values[i] * scale) * FEW + i
  order.sort()
  for (let i = 0; i < count; i++) {
    const position = order[i] & (FEW - 1)
    let at = i
    for (; at > 0 && values[order[at - 1]] > values[position]; at--) order[at] = order[at - 1]
    order[at] = position
  }
  return order
}

export function sortInputs({ points: { data, stride, rows: count, columns: length } }: Points): SortedInput[] {
  const [column, listed] = [new Float64Array(count), new Int32Array(count)]
  return Array.from({ length }, (_, input) => {
    let floor = Infinity
    for (let i = 0; i < count; i++) floor = Math.min(floor, (column[i] = data[i * stride + input]))
    let size = 0
    for (let i = 0; i < count; i++) if (column[i] > floor) listed[size++] = i
    if (size > count / 2) for (size = 0; size < count; size++) listed[size] = size
    for (let i = 0; i < size; i++) column[i] = column[listed[i]]
    const [rows, values] = [orderOf(column.subarray(0, size)), new Float64Array(size)]
    for (let i = 0; i < size; i++) {
      values[i] = column[rows[i]]
      rows[i] = listed[rows[i]]
    }
    return { rows, values, floor }
  })
}

/** The search for each node's best split. `nodeOf` gives a row's position in `level`, or −1; `errors` is its target less that node's, times its weight. */
class SplitSearch {
  private readonly sizes: Float64Array
  private readonly wholeWeights: Float64Array
  /** The gain to beat. */
  private readonly bars: Float64Array
  /** Of each node's rows so far along an input: their number and weight, their summed errors and the last value. */
  private readonly counts: Float64Array
  private readonly passed: Float64Array
  private readonly sums: Float64Array
  private readonly lasts: Float64Array

  constructor(
    private readonly level: Node[],
    private readonly nodeOf: Int32Array,
    private readonly errors: Float64Array,
    private readonly weights: Float64Array,
    private readonly minLeaf: number,
  ) {
    this.sizes = Float64Array.from(level, (node) => node.rows)
    this.wholeWeights = Float64Array.from(level, (node) => node.weight)
    this.passed = new Float64Array(level.length)
    this.bars = new Float64Array(level.length).fill(SMALLEST_GAIN)
    this.counts = new Float64Array(level.length)
    this.sums = new Float64Array(level.length)
    this.lasts = new Float64Array(level.length)
  }

  /** Gives this input to the nodes that it splits better than any before it. */
  consider(input: number, { rows, values, floor }: SortedInput): void {
    const { level, nodeOf, errors, weights, minLeaf, sizes, wholeWeights, bars, counts, passed, sums, lasts } = this
    counts.fill(0)
    passed.fill(0)
    sums.fill(0)
    if (rows.length < nodeOf.length) this.passFloor(rows, floor)
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]
      const node = nodeOf[row]
      if (node < 0) continue
      const left = passed[node]
      const right = wholeWeights[node] - left
      const total = sums[node]
      // A split lowers the node's mean squared error by total² / (left · right).
      if (
        total * total > bars[node] * left * right &&
        counts[node] >= minLeaf &&
        sizes[node] - counts[node] >= minLeaf &&
        Math.min(left, right) > SMALLEST_SHARE * wholeWeights[node] &&
        values[i] - lasts[node] > 4 * SAME_VALUE
      ) {
        bars[node] = (CLEARLY_BETTER * total * total) / (left * right)
        level[node].input = input
        level[node].threshold = (values[i] + lasts[node]) / 2
      }
      counts[node]++
      passed[node] = left + weights[row]
      sums[node] = total + errors[row]
      lasts[node] = values[i]
    }
  }

  /** The rows at the floor are all but those listed, and a node's errors add up to zero. */
  private passFloor(listed: Int32Array, floor: number): void {
    const { nodeOf, errors, weights, counts, passed, sums } = this
    counts.set(this.sizes)
    passed.set(this.wholeWeights)
    this.lasts.fill(floor)
    for (let i = 0; i < listed.length; i++) {
      const node = nodeOf[listed[i]]
      if (node < 0) continue
      counts[node]--
      passed[node] -= weights[listed[i]]
      sums[node] -= errors[listed[i]]
    }
  }
}

/** The nodes, level by level: so the first of them are the same tree, grown less deep. */
export function growTree(training: Points, inputs: SortedInput[], maxDepth: number, minLeaf: number): Node[] {
  const { points, target } = training
  const weights = training.weights ?? new Float64Array(target.length).fill(1)
  const leaf = (depth: number, rows = 0, weight = 0, value = 0): Node => ({
    depth,
    rows,
    weight,
    value,
    input: -1,
    threshold: 0.5,
    below: 0,
  })
  const nodes = [
    leaf(0, target.length, sum(weights), sum(weights.map((weight, row) => weight * target[row])) / sum(weights)),
  ]
  const [nodeOf, errors] = [new Int32Array(target.length), new Float64Array(target.length)]
  for (let depth = 1, first = 0; depth <= maxDepth && first < nodes.length; depth++) {
    const level = nodes.slice(first)
    first = nodes.length
    for (let row = 0; row < target.length; row++) {
      if (nodeOf[row] < 0) continue
      const { rows, value } = level[nodeOf[row]]
      if (rows < 2 * minLeaf) nodeOf[row] = -1
      else errors[row] = weights[row] * (target[row] - value)
    }
    const search = new SplitSearch(level, nodeOf, errors, weights, minLeaf)
    inputs.forEach((sorted, input) => search.consider(input, sorted))
    for (const node of level) if (node.input >= 0) node.below = nodes.push(leaf(depth), leaf(depth)) - 2
    for (let row = 0; row < target.length; row++) {
      if (nodeOf[row] < 0) continue
      const { input, threshold, below } = level[nodeOf[row]]
      const child = below && below + Number(points.data[row * points.stride + input] >= threshold)
      nodeOf[row] = child ? child - first : -1
      if (!child) continue
      const node = nodes[child]
      node.rows++
      node.weight += weights[row]
      if (node.weight) node.value += (weights[row] * (target[row] - node.value)) / node.weight
    }
  }
  return nodes
}
