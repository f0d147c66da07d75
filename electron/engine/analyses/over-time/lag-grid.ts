// Series laid end to end, with a slot for each step of time, so that a lag is a shift. A blank is NaN.
import { periodOf } from '@shared/clock'
import { range } from '../../compute/arrays'
import { keysOf, type Keys } from '../../compute/keys'
import { samplePositions } from '../../compute/random'
import type { Calendar } from '../../matrix/calendar'

/** Where fewer gaps than this are the usual one, a step is just the next moment. */
const EVEN_SHARE = 0.9

export interface LagGrid {
  /** By place: its slot, or −1 if it is not read. */
  slotOf: Int32Array
  /** The slots of each series, from and up to. Blanks lie between them. */
  runs: [number, number][]
  length: number
  /** The slots that hold rows, and the moments of those. */
  filled: Int32Array
  moments: Keys
}

/** By moment, how many steps it is from the first. */
function stepsOf({ values, clock }: Calendar): Float64Array {
  const gaps = values
    .subarray(1)
    .map((value, at) => Math.max(1, Math.round(periodOf(clock, value) - periodOf(clock, values[at]))))
  const isEven = gaps.filter((gap) => gap === 1).length >= EVEN_SHARE * gaps.length
  let step = 0
  return values.map((_, moment) => (moment ? (step += isEven ? gaps[moment - 1] : 1) : 0))
}

/** Of about `most` cells: whole series, or the end of a long one. Nothing looks further back than `reach` steps. */
export function lagGridOf(calendar: Calendar, most: number, reach: number): LagGrid {
  const { momentOf, timeline } = calendar
  const { starts, cells } = timeline
  const [steps, count] = [stepsOf(calendar), starts.length - 1]
  const slotOfCell = new Int32Array(momentOf.length).fill(-1)
  let length = reach
  const runs = Array.from(samplePositions(count, Math.ceil((most * count) / momentOf.length)), (series) => {
    const [from, first] = [length, Math.max(starts[series], starts[series + 1] - most)]
    for (const cell of range(first, starts[series + 1])) {
      if (cell > first) length += Math.min(reach + 1, steps[momentOf[cell]] - steps[momentOf[cell - 1]])
      slotOfCell[cell] = length
    }
    const run: [number, number] = [from, length + 1]
    length += reach + 1
    return run
  })
  const isRead = (_: number, cell: number): boolean => slotOfCell[cell] >= 0
  return {
    slotOf: cells.keyOf.map((cell) => slotOfCell[cell]),
    runs,
    length,
    filled: slotOfCell.filter(isRead),
    moments: keysOf(Float64Array.from(momentOf.filter(isRead))),
  }
}

/** From values by place to the mean of each slot. */
export function onGrid({ slotOf, length }: LagGrid, values: Float64Array): Float64Array {
  const [totals, counts] = [new Float64Array(length), new Int32Array(length)]
  for (let place = 0; place < values.length; place++) {
    if (slotOf[place] < 0 || Number.isNaN(values[place])) continue
    totals[slotOf[place]] += values[place]
    counts[slotOf[place]]++
  }
  return totals.map((total, slot) => total / counts[slot])
}

/** Gives each series a mean of 0 and a spread of 1, so that a large one does not speak for all. A flat one becomes 0. */
export function standardised({ runs }: LagGrid, values: Float64Array): Float64Array {
  for (const run of runs) {
    const own = values.subarray(...run)
    const present = own.filter((value) => !Number.isNaN(value))
    const mean = present.reduce((total, value) => total + value, 0) / present.length
    const sd = Math.sqrt(present.reduce((total, value) => total + (value - mean) ** 2, 0) / present.length)
    const scale = sd > 1e-10 * Math.abs(mean) ? 1 / sd : 0
    for (let i = 0; i < own.length; i++) own[i] = (own[i] - mean) * scale
  }
  return values
}
