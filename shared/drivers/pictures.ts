// What to draw and say of one effect: a curve, or some levels.
import { median } from 'simple-statistics'
import type { Term } from '../comparison'
import { rowsIfRare } from '../effects'
import { BLANK_LEVEL, levelName } from '../level'
import { t } from '../wording'
import { describeCurve, directionOf, type Course } from './curve-words'
import type { CurvePicture, LevelsPicture, Reading, ShownLevel } from './driver'
import { placeOn, readAt, type EffectTable, type LevelAxis, type NumberAxis, type Spread } from './effect-tables'
import { rulerOf, type ColumnFacts, type Gauge } from './rulers'

/** Standard errors either side, for a band of 90%. */
export const BAND = 1.645
const STEPS = 48
const MOST_LEVELS = 6
/** The months of a year are all shown, in their order. */
const LONGEST_CYCLE = 12
/** A blank is worth a word once it differs from the average by this share of the curve's height. */
const TELLING_BLANK = 0.5

export interface Scene {
  gauge: Gauge
  rows: number
  factsOf(column: string): ColumnFacts | undefined
  spreadOf(column: string): Spread | undefined
  /** The column's own effect. */
  tableOf(column: string): EffectTable | undefined
}

export type Value = number | string | null
export interface Estimate {
  effect: number
  error: number | null
}

const isRare = (share: number, rows: number): boolean => rowsIfRare({ level: '', mean: share } as Term, rows) !== null
export const labelOf = (level: Value): string => levelName(String(level ?? BLANK_LEVEL))
export const quoted = (level: Value): string => t('driver.quoted', { level: labelOf(level) })

export function estimateAt(table: EffectTable, places: number[]): Estimate {
  const error = table.errors ? readAt(table, table.errors, places) : NaN
  return { effect: readAt(table, table.values, places), error: Number.isNaN(error) ? null : error }
}

export function readingOf({ show }: Gauge, { effect, error }: Estimate): Reading {
  return {
    value: show(effect),
    band: error === null ? null : [show(effect - BAND * error), show(effect + BAND * error)],
  }
}

/** The band holds 0 all along. */
export function isUnsure(readings: Reading[]): boolean {
  return readings.every(({ band }) => band && band[0] <= 0 && band[1] >= 0)
}

function withDoubt(sentence: string, readings: Reading[]): string {
  return isUnsure(readings) ? t('effect.doubtful', { effect: sentence }) : sentence
}

/** Where to draw a number, with every knot; and the round values at which to speak of it. */
export function courseOf(
  { column, knots }: NumberAxis,
  scene: Scene,
): Course & Pick<CurvePicture, 'places' | 'spread'> {
  const spread = scene.spreadOf(column)
  const { low, high } = spread ?? { low: knots[0], high: knots[knots.length - 1] }
  const ruler = rulerOf(low, high, scene.factsOf(column), spread?.values)
  if (spread?.values) return { ruler, spread, places: spread.values, corners: spread.values, rounded: spread.values }
  const even = Array.from({ length: STEPS + 1 }, (_, at) => (at < STEPS ? low + ((high - low) * at) / STEPS : high))
  const corners = [low, ...knots.filter((knot) => knot > low && knot < high), high]
  const places = [...new Set([...even, ...corners])].sort((a, b) => a - b)
  const rounded = [...new Set(places.map(ruler.round))].filter((x) => x >= low && x <= high)
  return { ruler, spread, places, corners, rounded: rounded.length > 1 ? rounded : [low, high] }
}

export function numberPicture(table: EffectTable, axis: NumberAxis, scene: Scene): CurvePicture | LevelsPicture {
  const { gauge } = scene
  const course = courseOf(axis, scene)
  const { ruler, places, spread } = course
  const at = (x: number | null): Estimate => estimateAt(table, [placeOn(axis, x)])
  if (spread?.values?.length === 2 && !spread.blankShare) {
    // Such as 0 and 1, with nothing between them.
    const [two, estimates] = [
      { column: axis.column, levels: spread.values.map(ruler.write), shares: spread.shares },
      spread.values.map(at),
    ]
    const [values, errors] = [estimates.map(({ effect }) => effect), estimates.map(({ error }) => error ?? 0)]
    return levelsPicture({ ...table, axes: [two], values, errors: table.errors && errors }, two, scene)
  }
  const readings = places.map((x) => readingOf(gauge, at(x)))
  const blank = spread?.blankShare && at(null).effect ? readingOf(gauge, at(null)) : null
  const heights = readings.map(({ value }) => value)
  const isTelling = blank && Math.abs(blank.value) > TELLING_BLANK * (Math.max(...heights) - Math.min(...heights))
  const blur = median(readings.map(({ band }) => (band ? band[1] - band[0] : 0)))
  const sentences = [
    ...describeCurve(axis.column, course, (x) => at(x).effect, gauge, blur),
    ...(isTelling ? [t('driver.blank', { size: gauge.write(blank.value), direction: directionOf(blank.value) })] : []),
  ]
  const sentence = withDoubt(sentences.join(' '), blank ? [...readings, blank] : readings)
  return { kind: 'curve', ruler, places, spread, lines: [{ label: null, readings }], blank, sentence }
}

/** The places of the levels that have rows enough to say something, unless too few have. */
export function commonPlaces({ shares }: LevelAxis, rows: number): number[] {
  const common = [...shares.keys()].filter((place) => !isRare(shares[place], rows))
  return common.length > 1 ? common : [...shares.keys()]
}

export function levelsPicture(table: EffectTable, axis: LevelAxis, { gauge, rows }: Scene): LevelsPicture {
  const { values } = table
  const byEffect = (a: number, b: number): number => values[b] - values[a]
  const weight = (place: number): number => axis.shares[place] * values[place] ** 2
  const isCycle = !!table.dated && axis.levels.length <= LONGEST_CYCLE
  const ranked = commonPlaces(axis, rows)
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, isCycle ? LONGEST_CYCLE : MOST_LEVELS)
    .sort(byEffect)
  const shown = isCycle ? [...axis.levels.keys()] : ranked
  const levelAt = (place: number): ShownLevel & Reading => ({
    label: labelOf(axis.levels[place]),
    share: axis.shares[place],
    ...readingOf(gauge, estimateAt(table, [place])),
  })
  const levels = shown.map(levelAt)
  const [top, bottom] = [ranked[0], ranked[ranked.length - 1]]
  const change = gauge.change(values[bottom], values[top])
  const [from, to] = [bottom, top].map((place) => quoted(axis.levels[place]))
  const sentence = change
    ? t('driver.against', { from, to, size: gauge.write(change), direction: 'up' })
    : t('driver.flat')
  const fewest = Math.min(axis.shares[top], axis.shares[bottom])
  return {
    kind: 'levels',
    levels,
    lines: [{ label: null, readings: levels }],
    sentence: isRare(fewest, rows)
      ? t('effect.rare', { effect: sentence, rows: Math.round(fewest * rows) })
      : withDoubt(sentence, levels),
    all: shown.length < axis.levels.length ? [...axis.levels.keys()].sort(byEffect).map(levelAt) : undefined,
  }
}
