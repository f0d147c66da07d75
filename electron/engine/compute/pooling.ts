import { sum } from './arrays'

/** The mean over all rows of figures that are each a fold's mean, and its standard error between folds. */
export function pool(figures: readonly number[], sizes: readonly number[]): { mean: number; se: number } {
  const rows = sum(sizes)
  const mean = sum(figures.map((figure, k) => figure * sizes[k])) / rows
  // Squaring a squared error would overflow, or vanish, in units that are otherwise allowed.
  const spread = Math.hypot(...figures.map((figure, k) => Math.sqrt(sizes[k] / rows) * (figure - mean)))
  return { mean, se: spread / Math.sqrt(sizes.length - 1) }
}
