// A part's columns of the design, never formed: the rows fall on few cells, and each term is a table over the cells.
import { addProducts, addRowDots, addRows } from '../../compute/kernels'
import { collectStrand, crossStrands, spreadStrand, weighStrand, type Strand } from '../../compute/strands'
import { floats, integers, matrix, scoped, zeros, type Matrix, type Vector } from '../../compute/workspace'
import type { Grid } from './inputs'
import type { Part } from './parts'

export interface Design {
  /** Their sum is the rows × cells matrix of interpolation weights. */
  strands: Strand[]
  /** Terms × cells. */
  basis: Matrix
}

const isOnCells = ({ positions }: Grid): boolean => positions.every(Number.isInteger)

/** The cells that a grid needs here: the last, of blanks or other levels, may have no rows. */
const widthOf = ({ shares }: Grid): number => Math.max(2, shares.length - Number(!shares[shares.length - 1]))

/** Along `inner`, in the line of cells just before each row's place on `outer` (`side` 0) or just after (1). */
function strandOf(inner: Grid, outer?: Grid, side = 0): Strand {
  const rows = inner.positions.length
  const [cells, weights] = [integers(rows), floats(2 * rows)]
  const width = widthOf(inner)
  for (let row = 0; row < rows; row++) {
    const cell = Math.min(Math.floor(inner.positions[row]), width - 2)
    const beyond = inner.positions[row] - cell
    const across = outer ? outer.positions[row] : 0
    const line = side ? Math.ceil(across) : Math.floor(across)
    const share = side ? across - Math.floor(across) : 1 - (across - line)
    cells[row] = line * width + cell
    weights[2 * row] = share * (1 - beyond)
    weights[2 * row + 1] = share * beyond
  }
  return { cells, weights }
}

export function designOf({ grids, terms }: Part): Design {
  // A grid whose rows all lie on cells needs one strand where it is the outer.
  const inner = grids.length === 2 && isOnCells(grids[0]) ? 1 : 0
  const outer: Grid | undefined = grids[1 - inner]
  const [width, height] = [widthOf(grids[inner]), outer ? widthOf(outer) : 1]
  const basis = matrix(terms.length, width * height)
  terms.forEach((waves, term) => {
    for (let line = 0, at = term * basis.stride; line < height; line++) {
      const factor = outer ? waves[1 - inner].values[line] : 1
      for (let cell = 0; cell < width; cell++) basis.data[at++] = factor * waves[inner].values[cell]
    }
  })
  const sides = outer && !isOnCells(outer) ? [0, 1] : [0]
  return { basis, strands: sides.map((side) => strandOf(grids[inner], outer, side)) }
}

/** The intercept's one term. */
export function constantDesign(rows: number): Design {
  const [basis, cells, weights] = [matrix(1, 2), integers(rows).fill(0), floats(2 * rows).fill(0.5)]
  basis.data.fill(1)
  return { basis, strands: [{ cells, weights }] }
}

/** out += X · coefficients */
export function addScores(out: Vector, { strands, basis }: Design, coefficients: Vector): void {
  scoped(() => {
    const table = zeros(basis.columns)
    addRows(table, basis, coefficients, 1)
    for (const strand of strands) spreadStrand(out, strand, table)
  })
}

/** out += Xᵀ · values */
export function addGradient(out: Vector, { strands, basis }: Design, values: Vector): void {
  scoped(() => {
    const table = zeros(basis.columns)
    for (const strand of strands) collectStrand(table, strand, values)
    addRowDots(out, basis, table, 1)
  })
}

export function weighed({ strands, basis }: Design, weights: Vector): Design {
  return { basis, strands: strands.map((strand) => weighStrand(floats(strand.weights.length), strand, weights)) }
}

/** out += Aᵀ · B */
export function addCross(out: Matrix, a: Design, b: Design): void {
  scoped(() => {
    // Cells become terms on the narrower side first, which is the cheaper order.
    const [narrow, wide] = a.basis.columns < b.basis.columns ? [a, b] : [b, a]
    const cells = matrix(wide.basis.columns, narrow.basis.columns, zeros)
    for (const first of wide.strands) for (const second of narrow.strands) crossStrands(cells, first, second)
    const half = matrix(narrow.basis.rows, wide.basis.columns, zeros)
    addProducts(half, narrow.basis, cells)
    if (wide === a) addProducts(out, a.basis, half)
    else addProducts(out, half, b.basis)
  })
}
