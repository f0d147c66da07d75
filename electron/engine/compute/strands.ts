// Products with a sparse matrix that has two neighbouring entries in each row, as linear interpolation gives.
import { addressOf, assembly, layoutOf, type Indices, type Matrix, type Vector } from './workspace'

/** Row i has `weights[2i]` in column `cells[i]`, and `weights[2i + 1]` in the next, which must exist. */
export interface Strand {
  cells: Indices
  weights: Vector
}

/** The strand with each row times its factor. Its weights are written to `out`. */
export function weighStrand(out: Vector, { cells, weights }: Strand, factors: Vector): Strand {
  assembly.weighStrand(addressOf(out), addressOf(weights), addressOf(factors), cells.length)
  return { cells, weights: out }
}

/** out += aᵀ · b */
export function crossStrands(out: Matrix, a: Strand, b: Strand): void {
  const [cells, weights] = [addressOf(a.cells), addressOf(a.weights)]
  assembly.crossStrands(...layoutOf(out), cells, weights, addressOf(b.cells), addressOf(b.weights), a.cells.length)
}

/** out += strand · values: from cells to rows. */
export function spreadStrand(out: Vector, { cells, weights }: Strand, values: Vector): void {
  assembly.spreadStrand(addressOf(out), addressOf(cells), addressOf(weights), addressOf(values), cells.length)
}

/** out += strandᵀ · values: from rows to cells. */
export function collectStrand(out: Vector, { cells, weights }: Strand, values: Vector): void {
  assembly.collectStrand(addressOf(out), addressOf(cells), addressOf(weights), addressOf(values), cells.length)
}
