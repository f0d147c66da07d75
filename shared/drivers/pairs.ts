// What to draw and say of two columns that act together.
import { t } from '../wording'
import { describeJump, directionOf, isSpoken } from './curve-words'
import type { CurvePicture, LevelsPicture } from './driver'
import { placeOn, type EffectAxis, type EffectTable, type LevelAxis } from './effect-tables'
import {
  BAND,
  commonPlaces,
  courseOf,
  estimateAt,
  labelOf,
  quoted,
  readingOf,
  type Estimate,
  type Scene,
  type Value,
} from './pictures'
import type { Ruler } from './rulers'

const MOST_PAIRED_LEVELS = 4
/** As shares of the stronger line's change: where the other's is none, and where it is none if within its band. */
const SMALL_BESIDE = { flat: 0.05, unclear: 0.4 }

/** The sum of some tables where their columns have these values. Their errors are taken as independent. */
function estimateOf(tables: EffectTable[], values: Map<string, Value>): Estimate {
  const parts = tables.map((table) =>
    estimateAt(
      table,
      table.axes.map((axis) => placeOn(axis, values.get(axis.column) ?? null)),
    ),
  )
  return {
    effect: parts.reduce((total, { effect }) => total + effect, 0),
    error: parts.some(({ error }) => error === null) ? null : Math.hypot(...parts.map(({ error }) => error ?? 0)),
  }
}

/** A few usual values of one column of a pair, and how to write them. */
function usualValues(
  axis: EffectAxis,
  scene: Scene,
): { values: Value[]; write(value: Value): string; label(value: Value): string } {
  if (axis.levels) {
    const commonest = commonPlaces(axis, scene.rows).sort((a, b) => axis.shares[b] - axis.shares[a])
    return {
      values: commonest.slice(0, MOST_PAIRED_LEVELS).map((place) => axis.levels[place]),
      write: quoted,
      label: labelOf,
    }
  }
  const { ruler, spread, rounded } = courseOf(axis, scene)
  const typical = spread?.typical.map(ruler.round) ?? []
  const values = typical[0] < typical[1] ? typical : [rounded[0], rounded[rounded.length - 1]]
  return { values, write: writerOf(ruler), label: writerOf(ruler) }
}

const writerOf = (ruler: Ruler) => (value: Value) => ruler.write(Number(value))

/** The column with more values to show runs along the chart. */
export function pairOrder({ axes }: EffectTable, scene: Scene): EffectAxis[] {
  const richness = (axis: EffectAxis): number =>
    axis.levels ? Math.min(axis.levels.length, 100) / 100 : (scene.spreadOf(axis.column)?.values?.length ?? 100)
  const strength = ({ column }: EffectAxis): number => scene.tableOf(column)?.importance ?? 0
  return axes.toSorted((a, b) => richness(b) - richness(a) || strength(b) - strength(a))
}

/** Twins have no rows where one is high and the other low, so only their pair's own part is drawn, as both move. */
export function twinsPicture(table: EffectTable, [along, across]: EffectAxis[], scene: Scene): CurvePicture | null {
  const [own, other] = [along, across].map(({ column }) => scene.spreadOf(column))
  const twin = own?.twins?.find(({ column }) => column === across.column)
  if (along.levels || !own || !other || !twin) return null
  const { ruler, places } = courseOf(along, scene)
  const [from, to] = twin.direction > 0 ? [other.low, other.high] : [other.high, other.low]
  const readings = places.map((x) => {
    const beside = from + ((to - from) * (x - own.low)) / (own.high - own.low)
    const values = new Map([
      [along.column, x],
      [across.column, beside],
    ])
    return readingOf(scene.gauge, estimateOf([table], values))
  })
  const sentence = t('driver.pair.twins')
  return { kind: 'curve', ruler, places, spread: own, lines: [{ label: null, readings }], blank: null, sentence }
}

/**
 * Both columns' whole effect along the first, for the two usual values of the second at which it differs most. If the
 * first `overlaps` with others, they hold a part of its slope, so a line that runs the other way may be flat in truth.
 */
export function pairPicture(
  table: EffectTable,
  [along, across]: EffectAxis[],
  scene: Scene,
  overlaps: boolean,
): CurvePicture | LevelsPicture {
  const { gauge } = scene
  const tables = [table, ...[along, across].flatMap(({ column }) => scene.tableOf(column) ?? [])]
  const at = (x: Value, other: Value, some = tables): Estimate =>
    estimateOf(
      some,
      new Map([
        [along.column, x],
        [across.column, other],
      ]),
    )
  const [first, second] = [along, across].map((axis) => usualValues(axis, scene))
  // With the column's own knots, so that its line here is as fine as on its own card.
  const own = scene.tableOf(along.column)?.axes[0]
  const course = along.levels
    ? null
    : courseOf(
        { ...along, knots: [...along.knots, ...(own && !own.levels ? own.knots : [])].sort((a, b) => a - b) },
        scene,
      )
  const spoken = course
    ? course.ruler.ticks.length > 3 && !course.spread?.values
      ? course.ruler.ticks
      : course.rounded
    : first.values

  const contrasts = second.values.flatMap((one, place) =>
    second.values.slice(place + 1).map((other) => {
      const gaps = spoken.map((x) => at(x, one, [table]).effect - at(x, other, [table]).effect)
      const [least, most] = [Math.min(...gaps), Math.max(...gaps)]
      const ends = most > least ? [gaps.indexOf(least), gaps.indexOf(most)].sort((a, b) => a - b) : [0, gaps.length - 1]
      return { others: [one, other], ends: ends.map((end) => spoken[end]), size: most - least }
    }),
  )
  const { others, ends } = contrasts.sort((a, b) => b.size - a.size).at(0) ?? {
    others: [second.values[0], second.values[0]],
    ends: [spoken[0], spoken[0]],
  }
  const [strong, weak] = others
    .map((other) => {
      const [from, to] = ends.map((end) => at(end, other))
      const isUnclear = Math.abs(to.effect - from.effect) < BAND * Math.hypot(from.error ?? 0, to.error ?? 0)
      return { other, isUnclear, change: gauge.change(from.effect, to.effect) }
    })
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change))
  // A level in words says what it is a level of, so a long name can be spared.
  const named = String(isSpoken(across.column) || !across.levels)
  const ratio = Math.abs(weak.change / strong.change)
  const isContrary = overlaps && weak.change * strong.change < 0
  const isUnclear = isContrary || (weak.isUnclear && !strong.isUnclear && ratio < SMALL_BESIDE.unclear)
  const sentence = [
    t('driver.pair', {
      named,
      column: across.column,
      value: second.write(strong.other),
      direction: directionOf(strong.change),
      size: gauge.write(strong.change),
      along: isSpoken(along.column) ? along.column : t('driver.unnamed.first'),
      from: first.write(ends[0]),
      to: first.write(ends[1]),
    }),
    ...(course ? describeJump(course, (x) => at(x, strong.other).effect, gauge) : []),
    t('driver.pair.other', {
      named,
      value: second.write(weak.other),
      way: ratio < SMALL_BESIDE.flat ? 'flat' : isUnclear ? 'unclear' : directionOf(weak.change),
      size: gauge.write(weak.change),
    }),
  ].join(' ')
  const lines = [strong, weak].map(({ other }) => ({
    label: second.label(other),
    readings: (course?.places ?? first.values).map((x) => readingOf(gauge, at(x, other))),
  }))
  if (course) {
    const { ruler, places, spread } = course
    return { kind: 'curve', ruler, places, spread, lines, blank: null, sentence }
  }
  const levels = first.values.map((level) => ({
    label: labelOf(level),
    share: (along as LevelAxis).shares[placeOn(along, level)],
  }))
  return { kind: 'levels', levels, lines, sentence }
}
