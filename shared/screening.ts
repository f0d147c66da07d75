import type { z } from 'zod'
import { compareSpecSchema, type CompareSpec, type Comparison, type Response, type Score } from './comparison'
import { formatAmount, formatNumber } from './format'
import type { Notice } from './notice'
import type { RowSplit } from './split'
import { factsOf, screensInUnits } from './responses'
import { lossOf, scoredModels } from './verdict'
import { t } from './wording'

export const screenSpecSchema = compareSpecSchema.omit({ top: true, topBy: true, oneOfTwins: true, models: true })
export type ScreenSpec = z.infer<typeof screenSpecSchema>

export type VerdictName = 'suspect' | 'keep' | 'together' | 'stand-in' | 'unstable' | 'adds-nothing'

export interface ColumnVerdict {
  name: string
  verdict: VerdictName
  standsInFor: string | null
  /** It stands in for a category, whose level tells its value. */
  isFact?: boolean
  /** The other columns of a group that matters as a whole. The figures below are then the group's. */
  togetherWith?: string[]
  /** How many twins the two figures below also count. */
  twins: number
  /** The share of resamples in which the model picks it. Null for a suspect, as is `loss`. */
  picked: number | null
  /** How much the held-out RMSE rises without it. */
  loss: number | null
  /** Whether that rise stands out from the differences between folds, or is too small to matter. */
  rise: 'clear' | 'unclear' | 'none' | null
  /** Its link bends, which a straight line undervalues. */
  curved: boolean
}

export interface SizePoint {
  columns: number
  rmse: number
}

export interface HowFew {
  offered: number
  /** By order. */
  curves: Partial<Record<CompareSpec['topBy'], SizePoint[]>>
  /** The RMSE with all columns, and with none. */
  all: number
  baseline: number
  hasSignal: boolean
  /** The smallest set that is as good as all columns, if there is one. */
  enough: (SizePoint & { by: CompareSpec['topBy'] }) | null
}

export function ordersOf(curves: HowFew['curves']): [CompareSpec['topBy'], SizePoint[]][] {
  return Object.entries(curves) as [CompareSpec['topBy'], SizePoint[]][]
}

/** Errors are on the response's scale: the target's units, its logarithm, or a chance from 0 to 1. */
export interface Screening {
  target: string
  response: Response
  split: RowSplit
  rows: number
  /** The model that judged the columns. */
  restsOn: 'lasso' | 'curves' | 'series'
  /** Suspects first, then the most useful. */
  columns: ColumnVerdict[]
  /** Null when every column is suspect. */
  howFew: HowFew | null
  notices: Notice[]
}

/** An error on the response's scale, as a user would say it. */
function formatError(error: number, response: Response, unit: string | null): string {
  if (screensInUnits(response)) return formatAmount(Number(error.toPrecision(3)), unit)
  return factsOf(response).isChance
    ? t('screen.error.yes-no', { error: 100 * error })
    : t('screen.error.log', { error: Math.expm1(error) })
}

/** The columns to keep: those that earn their place, alone or as a group. */
export function keptBy({ columns }: Pick<Screening, 'columns'>): string[] {
  return columns.flatMap(({ name, verdict }) => (verdict === 'keep' || verdict === 'together' ? name : []))
}

export function describeVerdict({ verdict, standsInFor }: ColumnVerdict): string {
  return t(`screen.verdict.${verdict}`, { column: standsInFor ?? '' })
}

export function reasonFor(
  column: ColumnVerdict,
  { target, response, restsOn }: Screening,
  unit: string | null,
): string {
  const { picked, loss, rise, twins, curved, verdict, togetherWith } = column
  if (verdict === 'keep' && loss === null) return t('time.screen.dating')
  if (picked === null || loss === null || rise === null) return t('screen.reason.suspect', { target })
  if (column.isFact) return t('screen.reason.fact', { column: column.standsInFor ?? '' })
  if (togetherWith)
    return t('screen.reason.together', { columns: togetherWith, loss: formatError(Math.max(0, loss), response, unit) })
  if (curved && verdict === 'adds-nothing' && restsOn === 'lasso') return t('screen.reason.curved', { picked })
  return t(`screen.reason.${rise}`, {
    picked,
    twins,
    loss: formatError(Math.max(0, loss), response, unit),
  })
}

export function describeHowFew(
  { howFew, response, target }: Screening,
  unit: string | null,
): { headline: string; detail: string } {
  if (!howFew) return { headline: t('few.allSuspect', { target }), detail: '' }
  const { enough, offered, hasSignal } = howFew
  const all = formatError(howFew.all, response, unit)
  if (!hasSignal) return { headline: t('few.noSignal', { target }), detail: '' }
  if (!enough) return { headline: t('few.none', { offered }), detail: t('few.none.detail', { all }) }
  const values = { columns: enough.columns, offered, all, error: formatError(enough.rmse, response, unit) }
  return { headline: t('few.enough', values), detail: t(`few.enough.${enough.by}`, values) }
}

/** For reading: past two groups of twins, one notice stands for them all. */
export function withTwinsTogether(notices: readonly Notice[]): Notice[] {
  const [twins, others] = [true, false].map((are) => notices.filter(({ code }) => (code === 'redundant') === are))
  if (twins.length <= 2) return [...notices]
  return [...others, { ...twins[0], kind: 'groups', values: { groups: twins.length } }]
}

/** The score of the best model; without any, the baseline's. */
export function bestScore(comparison: Comparison): Score {
  const [best = comparison.baseline] = scoredModels(comparison).sort((a, b) => lossOf(a).loss - lossOf(b).loss)
  const { rmse, rmseSe, mae, r2, logLoss, logLossSe, auc, deviance, devianceSe } = best
  return { rmse, rmseSe, mae, r2, logLoss, logLossSe, auc, deviance, devianceSe }
}

export function formatScore({ rmse, logLoss, deviance }: Score, unit: string | null): string {
  if (deviance !== undefined) return t('live.deviance', { loss: formatNumber(deviance) })
  return logLoss === null ? formatAmount(rmse, unit) : t('live.logLoss', { loss: formatNumber(logLoss) })
}
