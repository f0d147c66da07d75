import { addRowDots, addScaled, dot } from './kernels'
import { clear, floats, matrix, part, rowOf, scoped, zeros, type Matrix } from './workspace'

/** Far below the rounding of standardised values, and far above where squares lose their digits. */
const NEGLIGIBLE = 1e-100

/**
 * Householder QR, a few observations at a time: updates the lower triangle L = Rᵀ so that LLᵀ grows by
 * panel · panelᵀ. The panel has one row for each variable, and is destroyed.
 */
export function absorb(factor: Matrix, panel: Matrix): void {
  scoped(() => {
    const { data, stride } = factor
    const dots = floats(panel.rows)
    const variables = Array.from({ length: panel.rows }, (_, index) => rowOf(panel, index))
    variables.forEach((variable, j) => {
      const squares = dot(variable, variable)
      if (squares < NEGLIGIBLE) return
      const pivot = data[j * stride + j]
      const norm = Math.sqrt(pivot * pivot + squares)
      const later = panel.rows - j - 1
      addRowDots(clear(dots, later), part(panel, j + 1, later), variable, 1, later)
      data[j * stride + j] = norm
      for (let i = j + 1; i < panel.rows; i++) {
        const entry = data[i * stride + j]
        const rotated = (pivot * entry + dots[i - j - 1]) / norm
        data[i * stride + j] = rotated
        addScaled(variables[i], variable, -(entry + rotated) / (pivot + norm))
      }
    })
  })
}

/** Leaves out, in order, each of the first `size` variables whose pivot is below `smallest`, as `factorise` does. */
export function dropDependent(factor: Matrix, size: number, smallest: number): void {
  const { data, stride, rows: count } = factor
  for (let j = 0; j < size; j++) {
    if (data[j * stride + j] >= smallest) continue
    data[j * stride + j] = Infinity
    // Its direction is rounding noise, so what later variables have along it goes back to them.
    scoped(() => {
      const rest = matrix(count - j - 1, 1, zeros)
      for (let i = j + 1; i < count; i++) {
        rest.data[(i - j - 1) * rest.stride] = data[i * stride + j]
        data[i * stride + j] = 0
      }
      absorb(part(factor, j + 1, rest.rows, j + 1), rest)
    })
  }
}
