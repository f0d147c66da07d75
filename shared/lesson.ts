// One column against the target, with the objective of the penalised models. In standard deviations of both, a slope u
// costs 1 − r² + (u − r)² + (2λ/s)·[α·|u| + (1 − α)·u²/2], which is least at a closed form.
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { weightedMean } from './weighted'

/** Each penalty's α. */
export const MIXES = { ridge: 0, lasso: 1, 'elastic-net': 0.5 }
export type Penalty = keyof typeof MIXES
export const PENALTIES = Object.keys(MIXES) as Penalty[]

const SAMPLES = 30
/** In standard deviations of the target: enough to take three quarters off Ridge's slope. */
const STRONGEST = 3

export interface Points {
  x: readonly number[]
  y: readonly number[]
  weights?: readonly number[]
}

export interface Spread {
  meanX: number
  meanY: number
  sdX: number
  sdY: number
  r: number
}

export interface Line {
  slope: number
  intercept: number
}

export function spreadOf({ x, y, weights }: Points): Spread {
  const mean = (values: readonly number[]): number => weightedMean(values, Number, (_, row) => weights?.[row] ?? 1)
  // From the first value, so that a constant has no spread at all.
  const [meanX, meanY] = [x, y].map((values) => values[0] + mean(values.map((value) => value - values[0])))
  const sdX = Math.sqrt(mean(x.map((value) => (value - meanX) ** 2)))
  const sdY = Math.sqrt(mean(y.map((value) => (value - meanY) ** 2)))
  const covariance = mean(x.map((value, row) => (value - meanX) * (y[row] - meanY)))
  return { meanX, meanY, sdX, sdY, r: sdX && sdY ? covariance / sdX / sdY : 0 }
}

/** λ for a slider's position from 0 to 1. Whatever the column, Lasso's slope reaches zero half way. */
export function lambdaAt({ r, sdY }: Spread, position: number): number {
  return Math.abs(r) * sdY * (2 * position) ** Math.log2(STRONGEST / Math.abs(r))
}

export function lineFor({ meanX, meanY, sdX, sdY, r }: Spread, penalty: Penalty, lambda: number): Line {
  const alpha = MIXES[penalty]
  const kept = Math.max(0, Math.abs(r) * sdY - lambda * alpha)
  const slope = kept && (Math.sign(r) * kept) / (1 + (lambda * (1 - alpha)) / sdY) / sdX
  return { slope, intercept: meanY - slope * meanX }
}

/** Squared error plus penalty, as a share of a flat line's. */
export function costOf({ sdX, sdY, r }: Spread, penalty: Penalty, lambda: number, slope: number): number {
  const [u, alpha] = [(slope * sdX) / sdY, MIXES[penalty]]
  return 1 - r ** 2 + (u - r) ** 2 + ((2 * lambda) / sdY) * (alpha * Math.abs(u) + ((1 - alpha) * u ** 2) / 2)
}

/** A few rows to fit on, and all the others to test on. */
export interface Sample {
  seen: Spread
  unseen: Spread
}

export function samplesOf({ x, y, weights }: Points, size: number, seed: number): Sample[] {
  const generator = xoroshiro128plus(seed)
  generator.jump()
  return Array.from({ length: SAMPLES }, () => {
    const rows = new Set<number>()
    while (rows.size < Math.min(size, x.length - 1)) rows.add(uniformInt(generator, 0, x.length - 1))
    const [seen, unseen] = [true, false].map((isIn) => {
      const belongs = (_: number, row: number): boolean => rows.has(row) === isIn
      return spreadOf({ x: x.filter(belongs), y: y.filter(belongs), weights: weights?.filter(belongs) })
    })
    return { seen, unseen }
  })
}

/** Each sample's line, and their RMSE on the rows that they had not seen. */
export function refit(samples: readonly Sample[], penalty: Penalty, lambda: number): { lines: Line[]; error: number } {
  const lines = samples.map(({ seen }) => lineFor(seen, penalty, lambda))
  const squares = lines.map(({ slope, intercept }, at) => {
    const { meanX, meanY, sdX, sdY, r } = samples[at].unseen
    return (meanY - intercept - slope * meanX) ** 2 + (slope * sdX - r * sdY) ** 2 + sdY ** 2 * Math.max(0, 1 - r ** 2)
  })
  return { lines, error: Math.sqrt(squares.reduce((sum, square) => sum + square, 0) / squares.length) }
}
