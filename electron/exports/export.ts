import type { DialectName } from '@shared/expression/sql-dialects'
import { Fault } from '@shared/fault'
import type { Case, ExportFormat } from '@shared/prediction'
import type { Predictor } from '../prediction/predictor'
import { calculatorOf } from './calculator'
import { exportedModelOf } from './exported-model'
import { linearModelOf } from './linear-model'
import { sqlOf } from './sql'

/** A model as the contents of a file. A calculator opens on the case `start`. */
export function exportModel(
  predictor: Predictor,
  format: ExportFormat,
  start?: Case,
  dialect: DialectName = 'sqlite',
): Buffer | string {
  if (format === 'json') return `${JSON.stringify(linearModelOf(predictor), null, 2)}\n`
  const formula = predictor.responder.formula?.()
  if (!formula) throw new Fault('bad-option', 'fault.notLinear', { model: predictor.model.name })
  const model = exportedModelOf(predictor, formula)
  return format === 'sql' ? sqlOf(model, dialect) : calculatorOf(predictor, model, start)
}
