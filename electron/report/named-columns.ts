// The columns that page one names.
import { sum } from 'simple-statistics'
import type { FlexibleResult, LinearResult } from '@shared/comparison'
import type { Driver } from '@shared/drivers/driver'
import { columnShares } from '@shared/drivers/effect-tables'
import { isUnsure } from '@shared/drivers/pictures'
import { earnedAmong, overlapOf } from '@shared/drivers/standing'
import { effectsByColumn, modelEffects, rowsIfRare, type Effect } from '@shared/effects'
import { formatFixed } from '@shared/format'
import { t } from '@shared/wording'
import type { Subject } from './subject'

const COLUMNS_NAMED = 5
const SCATTERED = { levels: 20, share: 0.2 }
/** A pair may speak for a column if it has this share of the weight of the column's own effect. */
const TELLING_PAIR = 0.5

/** A column, with its weight and what goes with it. */
interface Line {
  column: string
  /** The column, and the other of its pair if the words are of one. */
  columns: string[]
  /** As a share of all columns' weights. */
  weight: number
  words: string
  /** What the words are of, if it can be drawn. */
  driver?: Driver
}

type Told = Pick<Subject, 'result' | 'model' | 'drivers'>

/** A column's own effect; or a pair, where just one along it weighs about as much, or it does little alone. */
function lineOf({ drivers }: Told, column: string, weight: number): Line[] {
  const all = drivers?.drivers.filter(({ columns, isAdjustment }) => columns.includes(column) && !isAdjustment) ?? []
  const own = all.find(({ columns }) => columns.length === 1)
  const pairs = all.filter((one) => one !== own && !one.doubt && one.share > TELLING_PAIR * (own?.share ?? 0))
  const along = pairs.filter(({ columns, isSlight }) => columns[0] === column && !isSlight)
  const tellsAlone = own && !own.isSlight && !isUnsure(own.lines[0].readings)
  const driver = along.length === 1 ? along[0] : tellsAlone ? own : (pairs.at(0) ?? own)
  return driver ? [{ column, columns: driver.columns, weight, words: driver.sentence, driver }] : []
}

function linearLines(subject: Told, model: LinearResult): Line[] {
  const { result } = subject
  // One odd row must not make a headline of its level.
  const { sized } = modelEffects(result, model)
  const isRare = ({ term }: Effect): boolean => rowsIfRare(term, result.rows) !== null
  // But where rare levels hold many of the rows, as towns do, they count together.
  const scattered = new Set(
    effectsByColumn(sized.filter(isRare))
      .filter(({ effects }) => effects.length >= SCATTERED.levels)
      .filter(({ effects }) => sum(effects.map(({ term }) => term.mean)) >= SCATTERED.share)
      .map(({ column }) => column),
  )
  const weighed = effectsByColumn(sized.filter((effect) => !isRare(effect) || scattered.has(effect.term.column)))
  const total = sum(weighed.map(({ spread }) => spread))
  return weighed.flatMap(({ column, spread }) =>
    scattered.has(column)
      ? {
          column,
          columns: [column],
          weight: spread / total,
          words: t('report.manyLevels', { column, target: result.target }),
        }
      : lineOf(subject, column, spread / total),
  )
}

function importanceLines({ result }: Told, { importance }: FlexibleResult): Line[] {
  // The root puts a rise in squared error on the scale of a linear model's weights.
  const total = sum(importance.map(({ rise }) => Math.sqrt(Math.max(0, rise))))
  return importance
    .filter(({ rise, se }) => rise > 2 * se)
    .map(({ column, rise }) => ({
      column,
      columns: [column],
      weight: Math.sqrt(rise) / total,
      words: [
        t('report.rise', { times: formatFixed(Math.sqrt(1 + rise), rise < 3 ? 2 : 1) }),
        ...overlapOf(result.standing, column),
      ].join(' '),
    }))
}

function linesOf(subject: Told): Line[] {
  const { model, result } = subject
  if (model.kind === 'linear') return linearLines(subject, model)
  const effects = result.effects?.[model.name]
  return effects
    ? columnShares(effects).flatMap(({ column, share }) => lineOf(subject, column, share))
    : importanceLines(subject, model)
}

/** Heaviest first. `others` are one effect with the column that is named. */
export function namedColumns(subject: Told): (Line & { others: string[] })[] {
  const { model, result } = subject
  return result.recommended ? earnedAmong(result.standing, model.name, linesOf(subject)).slice(0, COLUMNS_NAMED) : []
}
