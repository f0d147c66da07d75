import type { ModelEffects } from '@shared/drivers/effect-tables'
import type { Predictor } from '../prediction/predictor'
import { modelHeadOf } from './linear-model'

/** The JSON export of a model that is a sum of tables, as docs/predict.md describes it. */
export function tableModelOf(predictor: Predictor, centre: number, { link, tables }: ModelEffects): object {
  const parts = tables.map(({ axes, values }) => ({
    axes: axes.map((axis) => (axis.levels ? { column: axis.column, levels: axis.levels } : axis)),
    values,
  }))
  return { ...modelHeadOf(predictor), version: 2, link, centre, parts, range: predictor.range }
}
