import { addProducts } from './products'
import { addRowDots, addRows, dot, increase } from './vectors'

const PANEL: usize = 24

export function solveLower(factor: usize, stride: usize, size: usize, x: usize): void {
  for (let start: usize = 0; start < size; start += 4) {
    const stop = min(start + 4, size)
    addRowDots(x + (start << 3), factor + start * stride, stride, 0, stop - start, x, start, -1)
    for (let i = start; i < stop; i++) {
      const row = factor + i * stride
      let value = load<f64>(x + (i << 3))
      for (let j = start; j < i; j++) value -= load<f64>(row + (j << 3)) * load<f64>(x + (j << 3))
      store<f64>(x + (i << 3), value * (1 / load<f64>(row + (i << 3))))
    }
  }
}

export function solveUpper(factor: usize, stride: usize, size: usize, x: usize): void {
  for (let stop = size; stop > 0;) {
    const start = stop - min(stop, <usize>4)
    for (let i = stop; i-- > start;) {
      const row = factor + i * stride
      const value = load<f64>(x + (i << 3)) * (1 / load<f64>(row + (i << 3)))
      store<f64>(x + (i << 3), value)
      for (let j = start; j < i; j++) increase(x + (j << 3), -value * load<f64>(row + (j << 3)))
    }
    addRows(x, factor + start * stride, stride, 0, stop - start, x + (start << 3), start, -1)
    stop = start
  }
}

export function factorise(
  matrix: usize,
  stride: usize,
  done: usize,
  size: usize,
  smallestSquare: f64,
  standIn: f64,
): void {
  for (let start: usize = 0; start < size; start += PANEL) {
    const width = min(PANEL, size - start)
    const first = max(start, done)
    const pivotRows = matrix + start * stride
    const rows = matrix + first * stride
    addProducts(rows + (start << 3), stride, rows, stride, size - first, pivotRows, stride, width, start, -1, false)
    for (let i = first; i < size; i++) {
      const row = matrix + i * stride + (start << 3)
      const before = i - start
      solveLower(pivotRows + (start << 3), stride, min(before, width), row)
      if (before >= width) continue
      const square = load<f64>(row + (before << 3)) - dot(row, row, before)
      store<f64>(row + (before << 3), square > smallestSquare ? sqrt(square) : standIn)
    }
  }
}

export function solveLowerRows(
  factor: usize,
  stride: usize,
  size: usize,
  rows: usize,
  rowStride: usize,
  count: usize,
): void {
  for (let start: usize = 0; start < size; start += PANEL) {
    const width = min(PANEL, size - start)
    const pivotRows = factor + start * stride
    addProducts(rows + (start << 3), rowStride, rows, rowStride, count, pivotRows, stride, width, start, -1, false)
    for (let i: usize = 0; i < count; i++)
      solveLower(pivotRows + (start << 3), stride, width, rows + i * rowStride + (start << 3))
  }
}

/** Each later row moves up, and Givens rotations take away the entry that it then has beyond the diagonal. */
export function removeFromFactor(factor: usize, stride: usize, size: usize, gone: usize, rotations: usize): void {
  for (let i = gone; i + 1 < size; i++) {
    const to = factor + i * stride
    const from = to + stride
    memory.copy(to, from, gone << 3)
    let carried = load<f64>(from + (gone << 3))
    for (let j = gone; j < i; j++) {
      const cosine = load<f64>(rotations + (j << 4))
      const sine = load<f64>(rotations + (j << 4), 8)
      const next = load<f64>(from + (j << 3), 8)
      store<f64>(to + (j << 3), cosine * carried + sine * next)
      carried = cosine * next - sine * carried
    }
    const beyond = load<f64>(from + (i << 3), 8)
    const diagonal = sqrt(carried * carried + beyond * beyond)
    store<f64>(rotations + (i << 4), carried / diagonal)
    store<f64>(rotations + (i << 4), beyond / diagonal, 8)
    store<f64>(to + (i << 3), diagonal)
  }
}

export function mirror(matrix: usize, stride: usize, size: usize): void {
  for (let a: usize = 0; a < size; a++)
    for (let b: usize = 0; b < a; b++)
      store<f64>(matrix + b * stride + (a << 3), load<f64>(matrix + a * stride + (b << 3)))
}
