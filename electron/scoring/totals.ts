import { crc32 } from 'node:zlib'
import { Fault } from '@shared/fault'
import { within } from '@shared/finish'
import type { Scoring, Total } from '@shared/prediction'
import { sum } from '../engine/compute/arrays'
import type { Feature } from '../engine/terms/features'
import type { Cell } from '../formats/source'
import type { Answers, Predictor } from '../prediction/predictor'
import { textOf } from '../reading/cells'
import { heldOutErrorsOf, keysOf, levelOf, type TrainingCells } from './held-out-errors'
import { totalReach } from './total-range'

const MOST_TOTALS = 10_000
/** Groups of rows are told apart by a hash, so that memory stays bounded. Two that collide only widen a range. */
const CLUSTERS = 4096
/** The strongest features, with a slot for each number and each level, tell how unusual some rows are. */
const FOLLOWED = { features: 24, slots: 500 }

/** The sums over some rows. */
class Tally {
  rows = 0
  value = 0
  low = 0
  high = 0
  squares = 0
  unknown = 0
  readonly byCluster = new Map<number, number>()
  readonly slots: Float64Array

  constructor(
    readonly label: string,
    slots: number,
  ) {
    this.slots = new Float64Array(slots)
  }

  addToCluster(cluster: number, width: number): void {
    this.byCluster.set(cluster, (this.byCluster.get(cluster) ?? 0) + width)
  }

  absorb(other: Tally): void {
    for (const figure of ['rows', 'value', 'low', 'high', 'squares', 'unknown'] as const) this[figure] += other[figure]
    other.byCluster.forEach((width, cluster) => this.addToCluster(cluster, width))
    other.slots.forEach((value, slot) => (this.slots[slot] += value))
  }
}

/** A column of the file to score: its place there, its name, and its name in the run. */
export interface TotalsColumn {
  slot: number
  name: string
  trained: string
}

/** Adds up the predictions as they go by: those of the whole file, and those of each level of one column. */
export class Totals {
  private readonly followed: { feature: Feature; index: number; first: number }[] = []
  private slots = 0
  private readonly byText = new Map<string, Tally>()
  private readonly byLevel = new Map<string, Tally>()
  /** Of the columns that tell a row's group. If the file lacks one, all its rows may be of one group. */
  private readonly keySlots: number[]

  constructor(
    private readonly predictor: Predictor,
    slotOf: (column: string) => number | undefined,
    private readonly by?: TotalsColumn,
  ) {
    const { range, responder } = predictor
    const keys = range ? keysOf(predictor).map(slotOf) : []
    this.keySlots = keys.every((slot) => slot !== undefined) ? keys : []
    for (const [index, feature] of responder.features.slice(0, range ? FOLLOWED.features : 0).entries()) {
      const size = feature.levels?.length ?? 1
      // A model that follows time gives its date no spread: its rows' own ranges widen with the distance.
      if (this.slots + size > FOLLOWED.slots || !(feature.levels || feature.sd > 0)) continue
      this.followed.push({ feature, index, first: this.slots })
      this.slots += size
    }
  }

  get needsCells(): boolean {
    return !!this.by || this.keySlots.length > 0
  }

  add({ predictions, encoded, unknownReaches }: Answers, row: number, cells: readonly Cell[] = []): void {
    const tally = this.tallyOf(this.by ? textOf(cells[this.by.slot]) : '')
    const { value, low, high } = predictions[row]
    tally.rows++
    tally.value += value
    if (low === null || high === null) return
    tally.low += low
    tally.high += high
    tally.squares += (high - low) ** 2
    tally.unknown += unknownReaches[row]
    if (this.keySlots.length)
      tally.addToCluster(crc32(this.keySlots.map((slot) => levelOf(textOf(cells[slot]))).join()) % CLUSTERS, high - low)
    for (const { feature, index, first } of this.followed) {
      const own = encoded[index][row]
      if (Number.isNaN(own)) continue
      if (feature.levels) tally.slots[first + own]++
      else tally.slots[first] += (own - feature.mean) / feature.sd
    }
  }

  result(cellsOf: TrainingCells): Pick<Scoring, 'total' | 'totals'> {
    const { predictor, by } = this
    const { range, level: share } = predictor
    const errors = range && heldOutErrorsOf(predictor, range, cellsOf, by?.trained)
    const reachOf = errors && totalReach(errors, share)
    const totalOf = (tally: Tally, level?: string): Total => {
      const { rows, value, low, high, squares, unknown, byCluster } = tally
      if (!range) return { value, low: null, high: null }
      if (rows === 1) return { value, low, high }
      const squaresByCluster = sum([...(byCluster.size ? byCluster.values() : [high - low])].map((own) => own ** 2))
      const widths = { total: high - low, squares, squaresByCluster, unknown, leverage: this.leverageOf(tally) }
      const reach = reachOf?.(widths, level)
      if (reach === undefined) return { value, low, high, isWidest: true }
      // Errors that all go one way add up to the rows' own ranges, and to no more.
      if (2 * reach > high - low) return { value, low, high }
      const endAt = (end: number): number => rows * within(range.bounds, end / rows)
      return { value, low: endAt(value - reach), high: endAt(value + reach) }
    }
    const whole = new Tally('', this.slots)
    for (const tally of this.byLevel.values()) whole.absorb(tally)
    const levels = (by ? [...this.byLevel] : []).map(([level, tally]) => ({
      level: tally.label || null,
      rows: tally.rows,
      ...totalOf(tally, level),
    }))
    return {
      total: totalOf(whole),
      ...(by && { totals: { column: by.name, levels: levels.sort((a, b) => b.value - a.value) } }),
    }
  }

  private tallyOf(text: string): Tally {
    let tally = this.byText.get(text)
    if (tally) return tally
    tally = this.byLevel.get(levelOf(text)) ?? new Tally(text, this.slots)
    this.byLevel.set(levelOf(text), tally)
    this.byText.set(text, tally)
    if (this.byLevel.size > MOST_TOTALS)
      throw new Fault('too-large', 'fault.manyTotals', { column: this.by?.name ?? '', limit: MOST_TOTALS })
    return tally
  }

  /** A model's errors at rows unlike its training rows' mean are larger, and all go one way. */
  private leverageOf({ rows, slots }: Tally): number {
    const parts = this.followed.map(({ feature: { levels }, first }) =>
      levels
        ? sum(levels.map(({ share }, at) => (share > 0 ? (slots[first + at] / rows - share) ** 2 / share : 0)))
        : (slots[first] / rows) ** 2 || 0,
    )
    return sum(parts)
  }
}
