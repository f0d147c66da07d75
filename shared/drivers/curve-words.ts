// A curve in one sentence. Each figure is read off the curve at the rounded values that the sentence names.
import { t } from '../wording'
import type { Gauge, Ruler } from './rulers'

/** As shares of the curve's height: how far from its chord a straight one stays, and the least turn worth telling. */
const STRAIGHT = 0.1
const TURN = 0.25
/** A turn of this share is told, however wide the band. */
const SURE_TURN = 0.6
/** A curve moves mostly in one stretch if this share of its move takes at most that share of the width. */
const STEEP = { move: 0.85, width: 0.6 }
/** A jump is this share of the curve's height, within that share of its width. */
const JUMP = { move: 0.3, width: 0.01 }
/** A longer name would bury the sentence, and stands above it anyway. */
const LONGEST_SPOKEN = 32

type Curve = (x: number) => number

/** Values that rise from end to end of a ruler: those at which a curve may bend, and round ones to speak of. */
export interface Course {
  ruler: Ruler
  corners: number[]
  rounded: number[]
}

export const isSpoken = (column: string): boolean => column.length <= LONGEST_SPOKEN
export const directionOf = (change: number): string => (change < 0 ? 'down' : 'up')

/** The places at which a run of heights turns by more than `least`. */
function turnsOf(heights: number[], least: number): number[] {
  const turns: number[] = []
  let [lowest, highest, direction] = [0, 0, 0]
  heights.forEach((height, at) => {
    if (height < heights[lowest]) lowest = at
    if (height > heights[highest]) highest = at
    if (direction <= 0 && height - heights[lowest] > least) {
      if (direction) turns.push(lowest)
      ;[direction, highest] = [1, at]
    } else if (direction >= 0 && heights[highest] - height > least) {
      if (direction) turns.push(highest)
      ;[direction, lowest] = [-1, at]
    }
  })
  return turns
}

/** The narrowest stretch that holds most of the move from end to end. */
function steepestOf(places: number[], heights: number[]): [number, number] {
  const move = heights[heights.length - 1] - heights[0]
  let best: [number, number] = [places[0], places[places.length - 1]]
  places.forEach((from, start) => {
    const end = heights.findIndex((height, at) => at > start && (height - heights[start]) / move >= STEEP.move)
    if (end > 0 && places[end] - from < best[1] - best[0]) best = [from, places[end]]
  })
  return best
}

function describeShape(
  name: string,
  { rounded: places, ruler }: Course,
  effectAt: Curve,
  gauge: Gauge,
  hasJump: boolean,
  blur: number,
): string {
  const column = isSpoken(name) ? name : t('driver.unnamed')
  const shown = (x: number): number => gauge.show(effectAt(x))
  const heights = places.map(shown)
  const [first, last] = [places[0], places[places.length - 1]]
  const [bottom, top] = [Math.min(...heights), Math.max(...heights)]
  if (!(top > bottom)) return t('driver.flat')
  const move = (from: number, to: number): Record<string, string> => {
    const change = gauge.change(effectAt(from), effectAt(to))
    return {
      column,
      from: ruler.write(from),
      to: ruler.write(to),
      size: gauge.write(change),
      direction: directionOf(change),
    }
  }
  if (places.length === 2) return t('driver.against', { ...move(first, last) })

  const slope = (effectAt(last) - effectAt(first)) / (last - first)
  const bend = Math.max(...places.map((x) => Math.abs(effectAt(x) - effectAt(first) - slope * (x - first))))
  const height = Math.abs(slope) * (last - first)
  // A chance has no steady slope: it slows near 0 and 1.
  if (bend <= STRAIGHT * height && gauge.link !== 'logit') {
    const change = gauge.change(0, slope * ruler.step.size)
    const values = { column, step: ruler.step.text, size: gauge.write(change), direction: directionOf(change) }
    return t('driver.straight', { ...values, exact: String(bend < 1e-6 * height) })
  }

  const ripple = Math.max(TURN * (top - bottom), Math.min(blur, SURE_TURN * (top - bottom)))
  const turns = turnsOf(heights, ripple)
  if (turns.length > 1) return t('driver.wavy', move(places[heights.indexOf(bottom)], places[heights.indexOf(top)]))
  if (turns.length) {
    const turn = places[turns[0]]
    const after = move(last, turn)
    return t('driver.turn', { ...move(first, turn), end: after.from, back: after.size })
  }
  const [from, to] = steepestOf(places, heights)
  const margin = (1 - STEEP.width) * (last - first)
  const [before, after] = [from - first, last - to]
  const isQuiet = (start: number, end: number): boolean => {
    const own = heights.filter((_, at) => places[at] >= start && places[at] <= end)
    return Math.max(...own) - Math.min(...own) <= ripple
  }
  if (!hasJump && before + after >= margin && isQuiet(first, from) && isQuiet(to, last)) {
    if (before < margin / 3) return t('driver.early', move(first, to))
    return after < margin / 3 ? t('driver.late', move(from, last)) : t('driver.middle', move(from, to))
  }
  return t('driver.steady', move(first, last))
}

/** The sentence on a curve's largest jump, if it has one. */
export function describeJump({ corners: places, ruler }: Course, effectAt: Curve, gauge: Gauge): string[] {
  const heights = places.map((x) => gauge.show(effectAt(x)))
  const least = JUMP.move * (Math.max(...heights) - Math.min(...heights))
  const [jump] = places
    .slice(1)
    .map((to, at) => ({ from: places[at], to, size: Math.abs(heights[at + 1] - heights[at]) }))
    .filter(({ from, to, size }) => size > least && to - from <= JUMP.width * (ruler.high - ruler.low))
    .sort((a, b) => b.size - a.size)
  if (!jump) return []
  const change = gauge.change(effectAt(jump.from), effectAt(jump.to))
  return [
    t('driver.jump', {
      at: ruler.write(ruler.round(jump.to)),
      size: gauge.write(change),
      direction: directionOf(change),
    }),
  ]
}

/** `blur` is the usual width of the curve's band: a turn within it is no finding. */
export function describeCurve(name: string, course: Course, effectAt: Curve, gauge: Gauge, blur: number): string[] {
  const jump = describeJump(course, effectAt, gauge)
  return [describeShape(name, course, effectAt, gauge, jump.length > 0, blur), ...jump]
}
