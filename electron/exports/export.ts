import type { DialectName } from '@shared/expression/sql-dialects'
import type { Case, ExportFormat } from '@shared/prediction'
import type { Predictor } from '../prediction/predictor'
import { calculatorOf } from './calculator'
import { exportedModelOf } from './exported-model'
import { linearFormulaOf, linearModelOf } from './linear-model'
import { sqlOf } from './sql'

/** A model as the contents of a file. A calculator opens on the case `start`. */
export function exportModel(
  predictor: Predictor,
  format: ExportFormat,
  start?: Case,
  dialect: DialectName = 'sqlite',
): Buffer | string {
  if (format === 'json') return `${JSON.stringify(linearModelOf(predictor), null, 2)}\n`
  const model = exportedModelOf(predictor, linearFormulaOf(predictor))
  return format === 'sql' ? sqlOf(model, dialect) : calculatorOf(predictor, model, start)
}
