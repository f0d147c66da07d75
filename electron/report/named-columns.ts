// The columns that page one names.
import { sum } from 'simple-statistics'
import type { FlexibleResult, LinearResult } from '@shared/comparison'
import { earnedAmong, overlapOf } from '@shared/drivers/standing'
import { describeEffect, effectsByColumn, modelEffects, rowsIfRare, type Effect } from '@shared/effects'
import { formatFixed } from '@shared/format'
import { levelName } from '@shared/level'
import { t } from '@shared/wording'
import type { Subject } from './subject'

const COLUMNS_NAMED = 5
const SCATTERED = { levels: 20, share: 0.2 }

/** A column or a pair, with its weight and what goes with it. */
interface Line {
  name: string
  columns: string[]
  weight: number
  words: string
}

type Told = Pick<Subject, 'result' | 'model' | 'drivers' | 'unit' | 'unitOf'>

export function inWords({ result: { target, response, rows }, unit, unitOf }: Told, effect: Effect): string {
  return describeEffect(effect, { target, response, rows, targetUnit: unit, unit: unitOf(effect.term.column) })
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
  return effectsByColumn(sized.filter((effect) => !isRare(effect) || scattered.has(effect.term.column))).map(
    ({ column, spread, effects: [first] }) => {
      const line = { name: column, columns: [column], weight: spread }
      if (scattered.has(column)) return { ...line, words: t('report.manyLevels', { column, target: result.target }) }
      const [{ level }, effect] = [first.term, inWords(subject, first)]
      const words = level === null ? effect : t('report.level', { level: levelName(level), effect })
      return { ...line, words: [words, ...overlapOf(result.standing, column)].join(' ') }
    },
  )
}

function importanceLines({ result }: Told, { importance }: FlexibleResult): Line[] {
  return importance
    .filter(({ rise, se }) => rise > 2 * se)
    .map(({ column, rise }) => ({
      name: column,
      columns: [column],
      // The root puts a rise in squared error on the scale of a linear model's weights.
      weight: Math.sqrt(rise),
      words: [
        t('report.rise', { times: formatFixed(Math.sqrt(1 + rise), rise < 3 ? 2 : 1) }),
        ...overlapOf(result.standing, column),
      ].join(' '),
    }))
}

/** Heaviest first. `others` are one effect with the column that is named. */
export function namedColumns(subject: Told): (Line & { others: string[] })[] {
  const { model, result, drivers } = subject
  if (!result.recommended) return []
  const lines =
    model.kind === 'linear'
      ? linearLines(subject, model)
      : (drivers?.drivers.map(({ name, columns, share, sentence }) => ({
          name,
          columns,
          weight: share,
          words: sentence,
        })) ?? importanceLines(subject, model))
  return earnedAmong(result.standing, model.name, lines).slice(0, COLUMNS_NAMED)
}
