import type { Column } from '@shared/dataset'

/** Three codes for "missing", and the first true value. */
const KEPT = 4

/** A column's smallest values in order, each with how often it occurs. The largest are found by adding values negated. */
export class Extreme {
  readonly values = new Float64Array(KEPT).fill(Infinity)
  readonly counts = new Float64Array(KEPT)

  /** No larger value is kept. */
  get limit(): number {
    return this.values[KEPT - 1]
  }

  add(value: number): void {
    const { values, counts } = this
    let place = 0
    while (values[place] < value) place++
    if (values[place] !== value) {
      values.copyWithin(place + 1, place)[place] = value
      counts.copyWithin(place + 1, place)[place] = 0
    }
    counts[place]++
  }
}

/** The figures of a column, gathered piece by piece. */
export class Summary {
  rows = 0
  count = 0
  readonly low = new Extreme()
  readonly negatedHigh = new Extreme()
  /** Whole numbers that count up by one from 0 or 1. */
  countsUp = true
  private first = NaN
  /** Measured from the first value, so that a large offset costs no digits. */
  private shiftedSum = 0

  /** The codes of words are only counted. */
  addCodes(codes: Float64Array): void {
    let count = 0
    for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) count++
    this.count += count
    this.rows += codes.length
  }

  add(values: Float64Array): void {
    if (this.count === 0) this.first = values.find((value) => !Number.isNaN(value)) ?? NaN
    const { low, negatedHigh, first, rows } = this
    let sum = 0
    let count = 0
    let below = low.limit
    let above = -negatedHigh.limit
    for (let row = 0; row < values.length; row++) {
      const value = values[row]
      if (value !== value) continue
      count++
      sum += value - first
      if (value <= below) {
        low.add(value)
        below = low.limit
      }
      if (value >= above) {
        negatedHigh.add(-value)
        above = -negatedHigh.limit
      }
    }
    this.countsUp &&= values.every((value, row) => (first === 0 || first === 1) && value === first + rows + row)
    this.shiftedSum += sum
    this.count += count
    this.rows += values.length
  }

  get sum(): number {
    return this.count ? this.shiftedSum + this.first * this.count : 0
  }

  get min(): number {
    return this.low.values[0]
  }

  get max(): number {
    return -this.negatedHigh.values[0]
  }

  /** The figures of a number or date column. */
  figures(): Pick<Column, 'missing' | 'min' | 'max' | 'mean'> {
    const missing = this.rows - this.count
    if (!this.count) return { missing, min: null, max: null, mean: null }
    return { missing, min: this.min, max: this.max, mean: this.first + this.shiftedSum / this.count }
  }
}
