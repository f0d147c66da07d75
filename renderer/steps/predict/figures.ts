import type { Comparison, ScoredModel } from '@shared/comparison'
import { unitOf } from '@shared/dataset'
import { formatAmount, formatNumber, formatPercent } from '@shared/format'
import { factsOf } from '@shared/responses'
import { t } from '@shared/wording'

const LONGEST_UNIT = 3

export interface Figures {
  unit: string | null
  /** A change that is worth a full bar, unless there is a larger one. */
  notable: number
  value(value: number): string
  /** A unit that is too long to repeat in every change. */
  unitApart: string | null
  /** With its sign. */
  change(change: number): string
  /** A prediction as `value` rounds it, so that a difference agrees with the figures beside it. */
  shown(value: number): number
}

/** Writes a model's predictions: in the target's unit, and with no digit that its error makes meaningless. */
export function figuresOf({ target, response, recipe }: Comparison, { rmse }: ScoredModel): Figures {
  const column = recipe?.inputs.find(({ name }) => name === target)
  const unit = unitOf(column)
  const signed = (change: number, amount: string): string => (change > 0 ? t('whatIf.plus', { amount }) : amount)
  const { isChance, link } = factsOf(response)
  if (isChance)
    return {
      unit,
      unitApart: null,
      notable: 0.1,
      shown: (chance) => Math.round(1000 * chance) / 1000,
      // A model is never certain.
      value: (chance) => formatPercent(Math.min(0.999, Math.max(0.001, chance)), 1),
      change(change) {
        const points = Math.round(1000 * change) / 10
        return t('whatIf.points', { points: signed(points, formatNumber(points)) })
      },
    }
  // Where effects multiply, errors shrink with the prediction.
  const stepAt = (value: number): number =>
    10 ** Math.floor(Math.log10(Math.min(rmse / 10, link === 'log' ? Math.abs(value) / 100 : Infinity) || 1e-9))
  const rounded = (exact: number, step: number): number => Math.round(exact / step) * step || 0
  const unitApart = unit && unit.length > LONGEST_UNIT ? unit : null
  const written = (amount: number, shown = unit): string =>
    column?.percent ? formatPercent(amount, 6) : formatAmount(amount, shown, 12)
  return {
    unit,
    unitApart,
    notable: rmse / 2,
    shown: (exact) => rounded(exact, stepAt(exact)),
    value: (exact) => written(rounded(exact, stepAt(exact))),
    // Shares are smaller than the prediction, and need one more digit to be told apart.
    change(change) {
      const amount = rounded(change, stepAt(Infinity) / 10)
      return signed(amount, written(amount, unitApart ? null : unit))
    },
  }
}
