import { Moments } from '../design/moments'
import { addPair, pooled, type Pairs } from './curves'

const MOST_ROWS = 5
const LARGEST_SHARE = 0.03
/** In standard deviations: of all rows, to be looked at; and of the other rows, to count as extreme. */
const DISTANCE = { candidate: 2.2, extreme: 5 }
const SMALLEST_CHANGE = 0.2

export function pearsonOf({ xx, xy, yy }: Moments): number {
  return xx > 0 && yy > 0 ? xy / Math.sqrt(xx) / Math.sqrt(yy) : 0
}

export function momentsOfPairs({ x, y }: Pairs, leftOut: readonly number[] = []): Moments {
  const moments = new Moments()
  for (let i = 0; i < x.length; i++) if (!leftOut.includes(i)) addPair(moments, x[i], y[i])
  return moments
}

/**
 * The fewest extreme rows without which a correlation halves, or doubles, and its value without them. It must pass
 * `luck` on one side of that change. A yes is never extreme, however rare.
 */
export function oddRowsOf(
  pairs: Pairs,
  all: Moments,
  luck: number,
  yesNo: boolean,
): { positions: number[]; without: number } | null {
  const { x, y } = pairs
  const distanceFrom = ({ n, meanX, meanY, xx, yy }: Moments): ((i: number) => number) => {
    const [sdX, sdY] = [Math.sqrt(xx / n), yesNo ? Infinity : Math.sqrt(yy / n)]
    return (i) => Math.max(Math.abs(x[i] - meanX) / sdX || 0, Math.abs(y[i] - meanY) / sdY || 0)
  }
  const distance = distanceFrom(all)
  const far: number[] = []
  for (let i = 0; i < x.length; i++) if (distance(i) > DISTANCE.candidate) far.push(i)
  if (!far.length || x.length < 8) return null
  const most = Math.min(MOST_ROWS, Math.max(x.length < 20 ? 1 : 2, Math.floor(LARGEST_SHARE * x.length)))
  const farthest = far.sort((a, b) => distance(b) - distance(a)).slice(0, most)
  const [core, r] = [momentsOfPairs(pairs, farthest), pearsonOf(all)]
  for (let count = 1; count <= farthest.length; count++) {
    const rest = farthest.slice(count).reduce((moments, i) => addPair(moments, x[i], y[i]), pooled([core]))
    const [positions, without, fromRest] = [farthest.slice(0, count), pearsonOf(rest), distanceFrom(rest)]
    const [strong, weak] = Math.abs(r) > Math.abs(without) ? [r, without] : [without, r]
    const matters = Math.abs(strong) > luck && weak / strong < 0.5 && Math.abs(strong - weak) >= SMALLEST_CHANGE
    if (matters && positions.every((i) => fromRest(i) > DISTANCE.extreme)) return { positions, without }
  }
  return null
}
