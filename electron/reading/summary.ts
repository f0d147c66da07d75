import type { Column } from '@shared/dataset'

/** A column's smallest or largest value, and the nearest other one, each with how often it occurs. */
class Extreme {
  value = Infinity
  count = 0
  next = Infinity
  nextCount = 0

  /** Keeps the two smallest: the largest are found by adding values negated. */
  add(value: number): void {
    if (value === this.value) this.count++
    else if (value === this.next) this.nextCount++
    else if (value < this.value) {
      this.next = this.value
      this.nextCount = this.count
      this.value = value
      this.count = 1
    } else {
      this.next = value
      this.nextCount = 1
    }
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

  add(values: Float64Array): void {
    if (this.count === 0) this.first = values.find((value) => !Number.isNaN(value)) ?? NaN
    const { low, negatedHigh, first, rows } = this
    let sum = 0
    let count = 0
    let below = low.next
    let above = -negatedHigh.next
    for (let row = 0; row < values.length; row++) {
      const value = values[row]
      if (value !== value) continue
      count++
      sum += value - first
      if (value <= below) {
        low.add(value)
        below = low.next
      }
      if (value >= above) {
        negatedHigh.add(-value)
        above = -negatedHigh.next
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
    return this.low.value
  }

  get max(): number {
    return -this.negatedHigh.value
  }

  /** The figures of a number or date column. */
  figures(): Pick<Column, 'missing' | 'min' | 'max' | 'mean'> {
    const missing = this.rows - this.count
    if (!this.count) return { missing, min: null, max: null, mean: null }
    return { missing, min: this.min, max: this.max, mean: this.first + this.shiftedSum / this.count }
  }
}
