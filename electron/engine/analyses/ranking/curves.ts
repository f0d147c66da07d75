import type { Curve } from '@shared/correlation'
import { range, sum } from '../../compute/arrays'
import { fTest } from '../../compute/distributions'
import { Moments, pooled } from '../../matrix/moments'

const MOST_BINS = 10
const FEWEST_ROWS_IN_BIN = 3
const SMALLEST_GAIN = 0.05
/** The p-value of a curve, and the chance that luck alone gives one as clear to any of the columns. */
const LEVEL = { each: 0.001, any: 0.05 }
/** A square or a logarithm is offered when it wins back this share of what the bins gain. */
const USEFUL_SHARE = 1 / 3
/** From this share on, its fit is drawn in place of the bins' means, whose wiggles are then mostly noise. */
const FAITHFUL_SHARE = 2 / 3
const STEPS = 60

type Point = Curve['points'][number]

/** A column and the target, on the rows where both are present. */
export interface Pairs {
  x: Float64Array
  y: Float64Array
  weights?: Float64Array | null
}

/** Up to ten bins of equal counts, by rising x. Rows with one value share a bin. */
export function binsOf({ x, y, weights }: Pairs): Moments[] {
  const count = Math.max(1, Math.min(MOST_BINS, Math.floor(x.length / FEWEST_ROWS_IN_BIN)))
  const sorted = x.toSorted()
  const cuts = range(1, count).map((bin) => sorted[Math.floor(((x.length - 1) * bin) / count)])
  // A flag that is nearly always at its top value would otherwise have one bin.
  if (cuts[0] === sorted[x.length - 1]) cuts[0] = sorted.findLast((value) => value < cuts[0]) ?? cuts[0]
  const bins = range(0, count).map(() => new Moments())
  for (let i = 0; i < x.length; i++) {
    let bin = 0
    while (bin < cuts.length && x[i] > cuts[bin]) bin++
    bins[bin].addRow(x[i], y[i], weights?.[i])
  }
  return bins.filter(({ n }) => n)
}

/** The fit on x and a second column that is worked out from it, and what that adds to the straight line's R². */
function fitWith(
  { x, y, weights }: Pairs,
  line: Moments,
  formula: (x: number) => number,
): { gain: number; at(x: number): number } {
  const [withX, withY] = [new Moments(), new Moments()]
  for (let i = 0; i < x.length; i++) {
    withX.addRow(formula(x[i]), x[i], weights?.[i])
    withY.addRow(formula(x[i]), y[i], weights?.[i])
  }
  const own = withX.xx - withX.xy ** 2 / line.xx
  const weight = own > 1e-12 * withX.xx ? (withY.xy - (withX.xy * line.xy) / line.xx) / own : 0
  const slope = (line.xy - weight * withX.xy) / line.xx
  return {
    gain: (weight ** 2 * own) / line.yy,
    at: (value) => line.meanY + slope * (value - line.meanX) + weight * (formula(value) - withX.meanX),
  }
}

/** The bin that stands clearly above both ends or, for a `sign` of −1, below them. */
function turningBin(bins: Moments[], sign: number, noise: number): { bin: Moments; height: number } | null {
  const bin = bins.reduce((best, other) => (sign * other.meanY > sign * best.meanY ? other : best))
  const means = bins.map(({ meanY }) => meanY)
  const span = Math.max(...means) - Math.min(...means)
  const ends = [bins[0], bins[bins.length - 1]]
  const heightOver = (end: Moments): number => sign * (bin.meanY - end.meanY)
  const isClear = (end: Moments): boolean =>
    heightOver(end) > Math.max(span / 5, 2.5 * noise * Math.sqrt(1 / bin.effectiveRows + 1 / end.effectiveRows))
  return ends.every(isClear) ? { bin, height: Math.min(...ends.map(heightOver)) } : null
}

/** How a link bends, if bins add enough to its straight line. `repeats` is Kish's design effect. */
export function curveOf(
  pairs: Pairs,
  { tried, repeats, isPositive }: { tried: number; repeats: number; isPositive: boolean },
): Curve | null {
  const bins = binsOf(pairs)
  const line = pooled(bins)
  const [xx, xy, yy] = (['xx', 'xy', 'yy'] as const).map((figure) => sum(bins.map((bin) => bin[figure])))
  const straight = line.yy - line.xy ** 2 / line.xx
  // Where each bin holds one value, the bins already hold the line.
  const binned = Math.max(0, xx > 0 ? yy - xy ** 2 / xx : yy)
  const added = bins.length - (xx > 0 ? 1 : 2)
  const freedom = line.effectiveRows - 2 - added
  const gain = (straight - binned) / line.yy
  const pValue = (rowsAsOne: number): number => fTest(straight - binned, added, binned, freedom / rowsAsOne) ?? 1
  if (!(gain >= SMALLEST_GAIN) || pValue(1) >= LEVEL.each) return null

  const square = fitWith(pairs, line, (x) => (x - line.meanX) ** 2)
  const log = isPositive ? fitWith(pairs, line, Math.log) : null
  const noise = Math.sqrt((binned / freedom) * (line.effectiveRows / line.weight))
  const [peak, dip] = [1, -1].map((sign) => turningBin(bins, sign, noise))
  const turn = (peak?.height ?? 0) > (dip?.height ?? 0) ? peak : dip
  // Over a narrow range the two are alike, and a square is the plainer way to turn.
  const fit = log && log.gain > square.gain * (turn ? 1.2 : 1) ? log : square
  const [from, to] = [bins[0].meanX, bins[bins.length - 1].meanX]
  const points =
    fit.gain >= FAITHFUL_SHARE * gain
      ? range(0, STEPS + 1)
          .map((step) => from + ((to - from) * step) / STEPS)
          .map((x): Point => [x, fit.at(x)])
      : bins.map(({ meanX, meanY }): Point => [meanX, meanY])
  const sign = turn === peak ? 1 : -1
  const top = points.reduce((best, other) => (sign * other[1] > sign * best[1] ? other : best))
  const turns = turn && top !== points[0] && top !== points.at(-1)
  return {
    gain,
    beyondLuck: pValue(repeats) < Math.min(LEVEL.each, LEVEL.any / tried),
    shape: !turns ? 'bend' : turn === peak ? 'peak' : 'dip',
    treated: false,
    at: turns ? top[0] : null,
    remedy: fit.gain < USEFUL_SHARE * gain ? null : fit === log ? 'log' : 'square',
    points,
  }
}
