// For plain arrays: the kernels take only the workspace's.

export function dot(a: Float64Array, b: Float64Array): number {
  let total = 0
  for (let i = 0; i < a.length; i++) total += a[i] * b[i]
  return total
}

/** Less their mean, on the rows where `present` is not blank, and 0 on the others. */
export function centred(values: Float64Array, present = values, weights: Float64Array | null = null): Float64Array {
  let [total, weight] = [0, 0]
  for (let i = 0; i < values.length; i++) {
    if (Number.isNaN(present[i])) continue
    total += (weights?.[i] ?? 1) * values[i]
    weight += weights?.[i] ?? 1
  }
  return values.map((value, i) => (Number.isNaN(present[i]) ? 0 : value - total / weight))
}
