import type { Rows } from './layout'

/** How many numbers a stored `Moments` takes. */
export const MOMENT_FIELDS = 10

/**
 * The count, and the weighted means and centred sums, of a column x with the target y. Parts are merged, never
 * subtracted, so nothing cancels, and `xx` is exactly 0 when x is constant.
 */
export class Moments {
  n = 0
  weight = 0
  squaredWeight = 0
  meanX = 0
  meanY = 0
  xx = 0
  xy = 0
  yy = 0
  min = Infinity
  max = -Infinity

  /** Kish's: so many rows of one weight would tell as much. */
  get effectiveRows(): number {
    return this.n && this.weight ** 2 / this.squaredWeight
  }

  addRow(x: number, y: number, weight = 1): this {
    return this.merge(1, weight, x, y, 0, 0, 0, x, x, weight * weight)
  }

  add({ n, weight, meanX, meanY, xx, xy, yy, min, max, squaredWeight }: Moments): this {
    return this.merge(n, weight, meanX, meanY, xx, xy, yy, min, max, squaredWeight)
  }

  /** Adds the rows at some places, except those where x is blank. */
  addRows(values: Float64Array, { offsets, targets, weights }: Rows, from: number, to: number): this {
    while (from < to && Number.isNaN(values[offsets[from]])) from++
    if (from === to) return this
    const originX = values[offsets[from]]
    const originY = targets[from]
    let n = 0
    let total = 0
    let squared = 0
    let sumX = 0
    let sumY = 0
    let xx = 0
    let xy = 0
    let yy = 0
    let min = originX
    let max = originX
    for (let place = from; place < to; place++) {
      const value = values[offsets[place]]
      if (Number.isNaN(value)) continue
      const weight = weights === null ? 1 : weights[place]
      const x = value - originX
      const y = targets[place] - originY
      const weightedX = weight * x
      const weightedY = weight * y
      n++
      total += weight
      squared += weight * weight
      sumX += weightedX
      sumY += weightedY
      xx += weightedX * x
      xy += weightedX * y
      yy += weightedY * y
      if (value < min) min = value
      if (value > max) max = value
    }
    const [x, y] = [sumX / total, sumY / total]
    return this.merge(
      n,
      total,
      originX + x,
      originY + y,
      xx - x * sumX,
      xy - x * sumY,
      yy - y * sumY,
      min,
      max,
      squared,
    )
  }

  addStored(store: Float64Array, index: number): this {
    const i = index * MOMENT_FIELDS
    // prettier-ignore
    return this.merge(store[i], store[i + 1], store[i + 2], store[i + 3], store[i + 4], store[i + 5], store[i + 6], store[i + 7], store[i + 8], store[i + 9])
  }

  store(store: Float64Array, index: number): void {
    const i = index * MOMENT_FIELDS
    store[i] = this.n
    store[i + 1] = this.weight
    store[i + 2] = this.meanX
    store[i + 3] = this.meanY
    store[i + 4] = this.xx
    store[i + 5] = this.xy
    store[i + 6] = this.yy
    store[i + 7] = this.min
    store[i + 8] = this.max
    store[i + 9] = this.squaredWeight
  }

  /** Chan's update. */
  // prettier-ignore
  private merge(n: number, weight: number, meanX: number, meanY: number, xx: number, xy: number, yy: number, min: number, max: number, squaredWeight: number): this {
    if (n === 0) return this
    const share = weight / (this.weight + weight)
    const between = this.weight * share
    const dx = meanX - this.meanX
    const dy = meanY - this.meanY
    this.n += n
    this.weight += weight
    this.squaredWeight += squaredWeight
    this.meanX += dx * share
    this.meanY += dy * share
    this.xx += xx + dx * dx * between
    this.xy += xy + dx * dy * between
    this.yy += yy + dy * dy * between
    if (min < this.min) this.min = min
    if (max > this.max) this.max = max
    return this
  }
}

export function pooled(parts: readonly Moments[]): Moments {
  return parts.reduce((all, own) => all.add(own), new Moments())
}
