import { addRowDots, increase, total } from './vectors'

/** A slab of the second matrix, this many rows by this many values, stays in the processor's cache. */
const SLAB_ROWS: usize = 96
const SLAB_LENGTH: usize = 384

/** Three rows against three: nine running sums and four operands just fit in the SIMD registers. `end` is in bytes. */
function addTile(
  out: usize,
  outStride: usize,
  a: usize,
  aStride: usize,
  b: usize,
  bStride: usize,
  end: usize,
  scale: f64,
): void {
  let s00 = f64x2.splat(0)
  let s01 = s00
  let s02 = s00
  let s10 = s00
  let s11 = s00
  let s12 = s00
  let s20 = s00
  let s21 = s00
  let s22 = s00
  for (const last = a + end; a < last; a += 16, b += 16) {
    const b0 = v128.load(b)
    const b1 = v128.load(b + bStride)
    const b2 = v128.load(b + 2 * bStride)
    let row = v128.load(a)
    s00 = f64x2.relaxed_madd(row, b0, s00)
    s01 = f64x2.relaxed_madd(row, b1, s01)
    s02 = f64x2.relaxed_madd(row, b2, s02)
    row = v128.load(a + aStride)
    s10 = f64x2.relaxed_madd(row, b0, s10)
    s11 = f64x2.relaxed_madd(row, b1, s11)
    s12 = f64x2.relaxed_madd(row, b2, s12)
    row = v128.load(a + 2 * aStride)
    s20 = f64x2.relaxed_madd(row, b0, s20)
    s21 = f64x2.relaxed_madd(row, b1, s21)
    s22 = f64x2.relaxed_madd(row, b2, s22)
  }
  addThree(out, s00, s01, s02, scale)
  addThree(out + outStride, s10, s11, s12, scale)
  addThree(out + 2 * outStride, s20, s21, s22, scale)
}

function addThree(out: usize, first: v128, second: v128, third: v128, scale: f64): void {
  increase(out, scale * total(first))
  increase(out + 8, scale * total(second))
  increase(out + 16, scale * total(third))
}

export function addProducts(
  out: usize,
  outStride: usize,
  a: usize,
  aStride: usize,
  aCount: usize,
  b: usize,
  bStride: usize,
  bCount: usize,
  length: usize,
  scale: f64,
  lowerOnly: bool,
): void {
  for (let start: usize = 0; start < length; start += SLAB_LENGTH) {
    const span = min(SLAB_LENGTH, length - start)
    const pairs = (span & ~1) << 3
    for (let slab: usize = 0; slab < bCount; slab += SLAB_ROWS) {
      for (let i: usize = lowerOnly ? slab : 0; i < aCount; i += 3) {
        const height = min(<usize>3, aCount - i)
        const stop = min(slab + SLAB_ROWS, lowerOnly ? i + height : bCount)
        const aRow = a + i * aStride + (start << 3)
        const bRows = b + (start << 3)
        const outRow = out + i * outStride
        let tiled = slab
        for (; height == 3 && tiled + 3 <= stop; tiled += 3)
          addTile(outRow + (tiled << 3), outStride, aRow, aStride, bRows + tiled * bStride, bStride, pairs, scale)
        // What the tiles leave: the last rows of b, and the last value of an odd span.
        for (let r: usize = 0; r < height; r++) {
          const x = aRow + r * aStride
          const to = outRow + r * outStride
          addRowDots(to + (tiled << 3), bRows + tiled * bStride, bStride, 0, stop - tiled, x, span, scale)
          if (span & 1)
            for (let j = slab; j < tiled; j++)
              increase(to + (j << 3), scale * load<f64>(x + pairs) * load<f64>(bRows + j * bStride + pairs))
        }
      }
    }
  }
}
