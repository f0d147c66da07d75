// A strand gives each row a cell, and two weights: for that cell and for the next.
import { increase, total } from './vectors'

function cellAt(cells: usize, row: usize): usize {
  return load<u32>(cells + (row << 2))
}

function addScaledPair(to: usize, pair: v128, scale: v128): void {
  v128.store(to, f64x2.relaxed_madd(pair, scale, v128.load(to)))
}

export function weighStrand(out: usize, weights: usize, factors: usize, rows: usize): void {
  for (let row: usize = 0; row < rows; row++)
    v128.store(out + (row << 4), f64x2.mul(v128.load(weights + (row << 4)), v128.load64_splat(factors + (row << 3))))
}

export function crossStrands(
  out: usize,
  stride: usize,
  aCells: usize,
  aWeights: usize,
  bCells: usize,
  bWeights: usize,
  rows: usize,
): void {
  for (let row: usize = 0; row < rows; row++) {
    const to = out + cellAt(aCells, row) * stride + (cellAt(bCells, row) << 3)
    const pair = v128.load(bWeights + (row << 4))
    addScaledPair(to, pair, v128.load64_splat(aWeights + (row << 4)))
    addScaledPair(to + stride, pair, v128.load64_splat(aWeights + (row << 4), 8))
  }
}

export function spreadStrand(out: usize, cells: usize, weights: usize, values: usize, rows: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    const pair = v128.load(values + (cellAt(cells, row) << 3))
    increase(out + (row << 3), total(f64x2.mul(pair, v128.load(weights + (row << 4)))))
  }
}

export function collectStrand(out: usize, cells: usize, weights: usize, values: usize, rows: usize): void {
  for (let row: usize = 0; row < rows; row++)
    addScaledPair(
      out + (cellAt(cells, row) << 3),
      v128.load(weights + (row << 4)),
      v128.load64_splat(values + (row << 3)),
    )
}
