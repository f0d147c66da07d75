// A run's true test on rows that were appended after it was made.
import type { Comparison, ModelName } from '@shared/comparison'
import { formatAmount, formatFixed, formatNumber } from '@shared/format'
import { isoDate } from '@shared/dataset'
import { abridged, LONGEST_NAME } from '@shared/long-names'
import type { Notice } from '@shared/notice'
import type { ReportShare } from '@shared/progress'
import { DEFAULT_LEVEL } from '@shared/range'
import { unitIn } from '@shared/recipe'
import type { Append } from '@shared/steps/append'
import { roughly } from '@shared/verdict'
import { t } from '@shared/wording'
import { setLocale, type Locale } from '@shared/wording/language'
import { yesNo } from '../engine/families/yes-no'
import { Predictor } from '../prediction/predictor'
import { rowsIn } from '../preparation/kinds/drop-picked'
import type { Series } from '../preparation/steps'
import { openTable, type StoredTable, type TableRef } from '../storage/table'
import { judgeDrift, type Tested } from './drift-verdict'
import { outcomeReader } from './true-test'

/** So many rows settle the matter, and so many columns are searched for the place of a drift. */
const MOST = { rows: 200_000, columns: 30 }

export interface DriftRequest {
  /** Prepared as the run's table was, but for the appended rows. */
  ref: TableRef
  step: Append
  comparison: Comparison
  model: ModelName
  run: string
  weights: string | null
  locale: Locale
}

const quotedIfWordy = (text: string): string => (text.includes(' ') ? t('quote', { text }) : text)

function seriesIn(table: StoredTable, name: string): Series {
  const place = table.columns.findIndex((column) => column.name === name)
  return { column: table.columns[place], read: (chunk) => table.read(place, chunk), levels: () => table.levels(place) }
}

function testedRows(
  table: StoredTable,
  predictor: Predictor,
  { step: { start, known }, weights }: DriftRequest,
  searched: Series[],
  report: ReportShare,
): Tested {
  const { comparison } = predictor
  // A renamed or a formula's column is read as it stands, so its sources need not be found.
  const plain = (name: string): Series => {
    const series = seriesIn(table, name)
    return { ...series, column: { ...series.column, madeFrom: undefined } }
  }
  const [predict, target] = [predictor.over(plain, table.chunkSizes), plain(comparison.target)]
  const actualOf = outcomeReader(comparison, target)
  const knownRows = rowsIn(known.map(([first, last]) => [start + first, start + last]))
  const tested: Tested = { errors: [], losses: [], weights: [], columns: searched.map(() => []) }
  table.chunkSizes.forEach((size, chunk) => {
    if (table.positionOf(chunk, size - 1) < start || tested.errors.length >= MOST.rows) return
    report(chunk / table.chunkSizes.length)
    const first = table.positionOf(chunk, 0)
    const isKnown = knownRows(chunk, first)
    const [predictions, cells] = [predict(chunk, size), searched.map(({ read }) => read(chunk))]
    const rowWeights = weights === null ? null : plain(weights).read(chunk)
    target.read(chunk).forEach((cell, row) => {
      const [position, weight, { value }] = [table.positionOf(chunk, row), rowWeights?.[row] ?? 1, predictions[row]]
      const actual = Number.isNaN(cell) ? NaN : actualOf(cell)
      if (position < start || isKnown(position - first) || Number.isNaN(actual) || !(weight > 0)) return
      tested.errors.push(actual - value)
      tested.losses.push(
        comparison.response.kind === 'yes-no' ? yesNo.loss(yesNo.link(value), actual) : (actual - value) ** 2,
      )
      tested.weights.push(weight)
      cells.forEach((values, at) => tested.columns[at].push(values[row]))
    })
  })
  return tested
}

export function testOnAppended(request: DriftRequest, report: ReportShare): Notice {
  setLocale(request.locale)
  report(0)
  const { comparison, run } = request
  const predictor = new Predictor(comparison, request.model, DEFAULT_LEVEL)
  const { target, response } = comparison
  const table = openTable(request.ref)
  try {
    const used = new Set(predictor.features.map(({ column }) => column))
    const searched = table.columns
      .filter(({ name, type, madeFrom }) => used.has(name) || (type === 'category' && name !== target && !madeFrom))
      .slice(0, MOST.columns)
      .map(({ name }) => seriesIn(table, name))
    const tested = testedRows(table, predictor, request, searched, report)
    const { rmse, logLoss } = predictor.model
    const isYesNo = response.kind === 'yes-no'
    const expected = isYesNo ? (logLoss ?? NaN) : rmse ** 2
    const areLevels = searched.map(({ column }) => column.type === 'category')
    const { verdict, loss, shift } = judgeDrift(tested, expected, areLevels)

    const amount = (value: number): string => formatAmount(roughly(value), unitIn(predictor.wholeRecipe, target))
    const [error, hoped] = [loss, expected].map((one) => (isYesNo ? formatFixed(one, 3) : amount(Math.sqrt(one))))
    const scores = t(isYesNo ? 'drift.scores.yesNo' : 'drift.scores', { rows: tested.errors.length, error, hoped })
    const names = table.columns.map(({ name }) => name)
    const named = (name: string): string =>
      name.length > LONGEST_NAME ? t('quote', { text: abridged(names, LONGEST_NAME)[names.indexOf(name)] }) : name
    const values = { run, target, scores, rows: tested.errors.length }
    if (verdict !== 'drifted')
      return { code: 'tested', ...(verdict !== 'holds' && { kind: verdict }), columns: [], values }
    if (!shift) return { code: 'drifted', columns: [], values: { ...values, where: t('drift.scattered') } }
    const size = Math.abs(shift.by)
    const off = {
      way: shift.by > 0 ? 'above' : 'below',
      ...(isYesNo
        ? { target: t('drift.share', { positive: response.positive }), by: t('drift.points', { points: 100 * size }) }
        : { target: named(target), by: amount(size) }),
    }
    if (!shift.group) return { code: 'drifted', columns: [], values: { ...values, where: t('drift.everywhere', off) } }
    const { column, levels } = searched[shift.group.column]
    const { test, value } = shift.group
    const written =
      test === 'is' ? quotedIfWordy(levels()[value]) : column.type === 'date' ? isoDate(value) : formatNumber(value)
    const where = t('drift.where', { ...off, column: named(column.name), test, value: written })
    return { code: 'drifted', columns: [column.name], values: { ...values, where } }
  } finally {
    table.close()
  }
}
