import { sum } from '../arrays'

/** The mean over all rows of figures that are each a fold's mean, and its standard error between folds. */
export function pool(figures: readonly number[], sizes: readonly number[]): { mean: number; se: number } {
  const rows = sum(sizes)
  const mean = sum(figures.map((figure, k) => figure * sizes[k])) / rows
  const spread = sum(figures.map((figure, k) => sizes[k] * (figure - mean) ** 2)) / rows
  return { mean, se: Math.sqrt(spread / (sizes.length - 1)) }
}
