// Series that wander make a fit look sure by accident (Granger and Newbold), even to Newey and West's standard errors.
import { sum } from '../compute/arrays'

/** Engle and Granger's critical t at 5%, squared, is close to this line in the number of series. */
const CRITICAL = { base: 8.2, perSeries: 2.85, mostSeries: 6 }

const stepsIn = (values: number[]): number[] => values.slice(1).map((value, i) => value - values[i])
const squaresOf = (values: number[]): number => sum(values.map((value) => value * value))

/** Whether each moment's residual, after a fit on so many `series`, cannot be told from a random walk. */
export function wanders(residuals: number[], series: number): boolean {
  const [steps, before] = [stepsIn(residuals), residuals.slice(0, -1)]
  const back = -sum(steps.map((step, i) => step * before[i]))
  const explained = back ** 2 / squaresOf(before)
  const tSquared = (explained * (steps.length - 1)) / (squaresOf(steps) - explained)
  return back <= 0 || tSquared < CRITICAL.base + CRITICAL.perSeries * Math.min(series, CRITICAL.mostSeries)
}

/**
 * The variance of an estimate if the residuals are a random walk, and the target's `drift` for each moment is its own.
 * `levers` says how far each moment's residual moves the estimate.
 */
export function wanderingVariance(levers: number[], residuals: number[], drift: number): number {
  let later = 0
  // A step stays in every moment after it.
  const reaches = levers
    .slice(1)
    .reverse()
    .map((lever) => (later += lever))
  return (squaresOf(stepsIn(residuals)) / reaches.length) * squaresOf(reaches) + (drift * sum(reaches)) ** 2
}
