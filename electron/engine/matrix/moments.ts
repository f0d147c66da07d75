/** How many numbers a stored `Moments` takes. */
export const MOMENT_FIELDS = 8

/**
 * The count, means and centred sums of a column x with the target y. Parts are merged, never subtracted, so nothing
 * cancels, and `xx` is exactly 0 when x is constant.
 */
export class Moments {
  n = 0
  meanX = 0
  meanY = 0
  xx = 0
  xy = 0
  yy = 0
  min = Infinity
  max = -Infinity

  /** Chan's update. */
  merge(n: number, meanX: number, meanY: number, xx: number, xy: number, yy: number, min: number, max: number): this {
    if (n === 0) return this
    const share = n / (this.n + n)
    const weight = this.n * share
    const dx = meanX - this.meanX
    const dy = meanY - this.meanY
    this.n += n
    this.meanX += dx * share
    this.meanY += dy * share
    this.xx += xx + dx * dx * weight
    this.xy += xy + dx * dy * weight
    this.yy += yy + dy * dy * weight
    if (min < this.min) this.min = min
    if (max > this.max) this.max = max
    return this
  }

  /** Adds the rows at some places, except those where x is blank. */
  addRows(values: Float64Array, offsets: Int32Array, targets: Float64Array, from: number, to: number): this {
    while (from < to && Number.isNaN(values[offsets[from]])) from++
    if (from === to) return this
    const originX = values[offsets[from]]
    const originY = targets[from]
    let n = 0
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
      const x = value - originX
      const y = targets[place] - originY
      n++
      sumX += x
      sumY += y
      xx += x * x
      xy += x * y
      yy += y * y
      if (value < min) min = value
      if (value > max) max = value
    }
    const [x, y] = [sumX / n, sumY / n]
    return this.merge(n, originX + x, originY + y, xx - x * sumX, xy - x * sumY, yy - y * sumY, min, max)
  }

  addStored(store: Float64Array, index: number): this {
    const i = index * MOMENT_FIELDS
    // prettier-ignore
    return this.merge(store[i], store[i + 1], store[i + 2], store[i + 3], store[i + 4], store[i + 5], store[i + 6], store[i + 7])
  }

  store(store: Float64Array, index: number): void {
    const i = index * MOMENT_FIELDS
    store[i] = this.n
    store[i + 1] = this.meanX
    store[i + 2] = this.meanY
    store[i + 3] = this.xx
    store[i + 4] = this.xy
    store[i + 5] = this.yy
    store[i + 6] = this.min
    store[i + 7] = this.max
  }
}
