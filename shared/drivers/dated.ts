// A trend and a season, in words. The engine numbers a season's stretches from 1.
import { t } from '../wording'
import type { EffectTable } from './effect-tables'

function labelOf(cycle: NonNullable<EffectTable['dated']>['part'], number: number): string {
  if (cycle === 'month' || cycle === 'weekday') return t(`formula.levels.${cycle}`).split(' ')[number - 1]
  return cycle === 'hour' || cycle === 'weekend' ? t('time.hour', { hour: number - 1 }) : String(number)
}

export function nameOfEffect({ axes: [{ column }], dated }: EffectTable): string {
  if (!dated) return column
  return dated.part === 'trend' ? t('time.trend', { column }) : t('time.cycle', { cycle: dated.part, column })
}

export function withNamedStretches(table: EffectTable): EffectTable {
  const {
    axes: [axis],
    dated,
  } = table
  if (!dated?.isCalendar || !axis.levels) return table
  return { ...table, axes: [{ ...axis, levels: axis.levels.map((level) => labelOf(dated.part, Number(level))) }] }
}
