// What drives a model, in the user's units and words: for the window, the report and the terminal alike.
import type { Comparison, ScoredModel } from '../comparison'
import { LONGEST_NAME, shortName } from '../long-names'
import { t } from '../wording'
import { nameOfEffect, withNamedStretches } from './dated'
import type { Driver } from './driver'
import { placeOn, readAt, type EffectTable } from './effect-tables'
import { pairOrder, pairPicture, twinsPicture } from './pairs'
import { numberPicture, levelsPicture, type Scene } from './pictures'
import { gaugeOf, type ColumnFacts, type Gauge } from './rulers'
import { earnsPlace, overlapOf, reversalOf, type Standing } from './standing'

/** An effect is slight below this share of all effects, unless it has that share of the strongest. */
const SLIGHT = { ofAll: 0.025, ofStrongest: 0.25 }

/** The scale that all charts of one model share. */
export interface Scale {
  gauge: Gauge
  low: number
  high: number
}

export interface Drivers {
  /** Strongest first; then the doubtful ones, and the slight ones last. */
  drivers: Driver[]
  /** With those too weak to be listed. */
  count: number
  scale: Scale
  /** What the charts measure; and the same, with a word on causes. */
  measure: string
  caption: string
}

/** From a number's usual low to its usual high, or from the other level to this one. 0 for a curve that mostly turns. */
function changeIn(table: EffectTable, level: string | null, scene: Scene): number {
  const [axis] = table.axes
  const at = (value: number | string | null): number => readAt(table, table.values, [placeOn(axis, value)])
  if (axis.levels) return at(level) - at(axis.levels.find((other) => other !== level) ?? null)
  const usual = scene.spreadOf(axis.column)?.typical
  const [low, high] = usual && usual[0] < usual[1] ? usual : [axis.knots[0], axis.knots[axis.knots.length - 1]]
  const change = at(high) - at(low)
  return Math.abs(change) >= table.importance ? change : 0
}

function driverOf(table: EffectTable, share: number, scene: Scene, standing: Standing | undefined): Driver {
  const axes = pairOrder(table, scene)
  const [axis] = axes
  const columns = axes.map(({ column }) => column)
  const overlap = overlapOf(standing, axis.column)
  if (axes.length > 1) {
    const name = t('driver.pair.name', { a: columns[0], b: columns[1] })
    const twins = twinsPicture(table, axes, scene)
    if (twins) return { ...twins, name, columns, share, isAdjustment: true }
    return { ...pairPicture(table, axes, scene, overlap.length > 0), name, columns, share }
  }
  const picture = axis.levels ? levelsPicture(table, axis, scene) : numberPicture(table, axis, scene)
  const reversal = reversalOf(standing, axis.column, (level) => changeIn(table, level, scene))
  return {
    ...picture,
    sentence: [picture.sentence, ...reversal, ...overlap].join(' '),
    name: nameOfEffect(table),
    columns,
    share,
  }
}

/** A name for where room is short: each column keeps what tells it from the others. */
export function titleOf(
  { name, columns }: Pick<Driver, 'columns'> & { name?: string },
  letters = LONGEST_NAME,
): string {
  const [first, second] = columns
  if (columns.length === 1) return shortName(name ?? first, letters)
  const room = (other: string): number => letters - Math.min(other.length, Math.ceil(letters / 2))
  return t('driver.pair.name', { a: shortName(first, room(second)), b: shortName(second, room(first)) })
}

/** For a text that has no badges. */
export function markedName({ name, doubt }: Pick<Driver, 'name' | 'doubt'>): string {
  return doubt ? t('standing.marked', { name }) : name
}

/** A scale that holds these drivers. */
export function scaleOf(drivers: Driver[], gauge: Gauge): Scale {
  let [low, high] = [0, 0]
  for (const driver of drivers)
    for (const { value } of [
      ...driver.lines.flatMap(({ readings }) => readings),
      ...(driver.kind === 'curve' && driver.blank ? [driver.blank] : []),
    ])
      [low, high] = [Math.min(low, value), Math.max(high, value)]
  return high > low ? { gauge, low, high } : { gauge, low: -1, high: 1 }
}

/** Null for a model that has no effects to show. `factsOf` serves for a column of which the run has no record. */
export function driversOf(
  comparison: Comparison,
  model: ScoredModel,
  factsOf: (column: string) => ColumnFacts | undefined,
): Drivers | null {
  const effects = comparison.effects?.[model.name]
  if (!effects) return null
  const recorded = new Map(comparison.recipe?.inputs.map((input) => [input.name, input]))
  const spreads = new Map(comparison.spreads?.map((spread) => [spread.column, spread]))
  const own = new Map(
    effects.tables.filter(({ axes }) => axes.length === 1).map((table) => [table.axes[0].column, table]),
  )
  const known = (column: string): ColumnFacts | undefined => recorded.get(column) ?? factsOf(column)
  const gauge = gaugeOf(comparison, model, effects.link, known(comparison.target))
  const scene: Scene = {
    gauge,
    rows: comparison.rows,
    factsOf: known,
    spreadOf: (column) => spreads.get(column),
    tableOf: (column) => own.get(column),
  }
  // A pair is drawn with its two columns' own effects.
  const sceneOf = (table: EffectTable): Scene => {
    const parts = new Set([table, ...table.axes.flatMap(({ column }) => (table.dated ? [] : (own.get(column) ?? [])))])
    const variance = [...parts].reduce((total, { importance }) => total + importance ** 2, 0)
    return { ...scene, gauge: gaugeOf(comparison, model, effects.link, known(comparison.target), variance) }
  }
  const { standing } = comparison
  const least = Math.min(
    SLIGHT.ofAll * effects.totalImportance,
    SLIGHT.ofStrongest * Math.max(...effects.tables.map(({ importance }) => importance)),
  )
  const rank = ({ isSlight, doubt }: Driver): number => (isSlight ? 2 : 0) + (doubt ? 1 : 0)
  const drivers = effects.tables
    .map((table): Driver => {
      const driver = driverOf(
        withNamedStretches(table),
        table.importance / (effects.totalImportance || 1),
        sceneOf(table),
        standing,
      )
      // A trend or a season was kept on evidence, and no column can be shuffled to test it.
      const isEarned = !!table.dated || driver.columns.every((column) => earnsPlace(standing, model.name, column))
      return { ...driver, isSlight: table.importance < least, ...(!isEarned && { doubt: t('standing.unproven.term') }) }
    })
    .sort((a, b) => rank(a) - rank(b))
  const measure = `${gauge.caption} ${t(effects.isAveraged ? 'driver.caption.averaged' : 'driver.caption.fixed')}`
  return {
    drivers,
    count: effects.count,
    scale: scaleOf(drivers, gauge),
    measure,
    caption: `${measure} ${t('driver.caption.cause')}`,
  }
}
