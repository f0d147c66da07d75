// Rows in the workspace, with a byte for each feature.
import { addressOf, assembly, integers, zeros, type Indices, type Vector } from '../../compute/workspace'
import type { Address } from '../../compute/signatures'

/** The most bins of a feature, and leaves of a tree. */
export const BYTE_VALUES = 256

export interface Binned {
  rows: number
  /** The bytes of one feature: the rows, padded so that kernels can take 64 at a time. */
  stride: number
  words: Indices
}

export function binned(rows: number, features: number): Binned {
  const stride = Math.ceil(rows / 64) * 64
  return { rows, stride, words: integers((stride / 4) * features).fill(0) }
}

export function binsAddress({ words, stride }: Binned, feature: number): Address {
  return addressOf(words, (feature * stride) / 4)
}

export function binsOf({ words, stride, rows }: Binned, feature: number): Uint8Array {
  return new Uint8Array(words.buffer, words.byteOffset + feature * stride, rows)
}

/** A zero for each row, with room for the padding. */
export function scoresFor({ rows, stride }: Binned): Vector {
  return zeros(stride).subarray(0, rows)
}

/** scores[row] += values[start + the row's bin]. The scores are from `scoresFor`. */
export function addByBin(scores: Vector, data: Binned, feature: number, values: Vector, start = 0): void {
  assembly.addByByte(addressOf(scores), binsAddress(data, feature), addressOf(values, start), data.rows)
}

/** For each of `bins` bins, the sum of its rows' residuals and then of their curvatures. */
export function sumByBin(
  sums: Vector,
  data: Binned,
  feature: number,
  bins: number,
  { residuals, curvatures }: { residuals: Vector; curvatures: Vector },
): void {
  assembly.clear(addressOf(sums), 16 * bins)
  assembly.sumByByte(
    addressOf(sums),
    binsAddress(data, feature),
    addressOf(residuals),
    addressOf(curvatures),
    data.rows,
  )
}
