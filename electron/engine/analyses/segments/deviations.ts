import { quantile } from '../../compute/order'
import type { Layout } from '../../matrix/layout'
import { centred } from '../../compute/centring'

/** Of the values on each side of the median, this share is pulled in. A rare yes, or a rare claim, stays. */
const PULLED_IN = 0.02

/** So that a few wild values neither make a segment nor hide one. */
function tamed(values: Float64Array): Float64Array {
  const sorted = values.toSorted()
  const median = sorted[sorted.length >> 1]
  const [below, above] = [sorted.subarray(0, sorted.indexOf(median)), sorted.subarray(sorted.lastIndexOf(median) + 1)]
  const low = below.length ? quantile(below, PULLED_IN) : median
  const high = above.length ? quantile(above, 1 - PULLED_IN) : median
  // Past its limit a value still grows, slowly, so that a few rows that are all extreme can be a segment.
  const past = (limit: number, value: number, reach = (limit - median) / 2): number =>
    limit + reach * Math.log1p((value - limit) / reach)
  return values.map((value) => (value > high ? past(high, value) : value < low ? past(low, value) : value))
}

/** How far each row's target is from the mean: as it is, and once the segments so far are allowed for. */
export class Deviations {
  readonly whole: Float64Array
  left: Float64Array

  constructor(readonly layout: Layout) {
    this.left = this.whole = centred(tamed(layout.targets), undefined, layout.weights)
  }

  /** Centres a segment's rows, and the others, each on their own mean. */
  allowFor(members: Uint8Array): void {
    const [inside, outside] = [1, 0].map((side) =>
      centred(
        this.left,
        this.left.map((_, place) => (members[place] === side ? 0 : NaN)),
        this.layout.weights,
      ),
    )
    this.left = inside.map((value, place) => value + outside[place])
  }
}
