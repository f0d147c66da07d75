import type { Case, ExportFormat } from '@shared/prediction'
import type { Predictor } from '../prediction/predictor'
import { calculatorOf } from './calculator'
import { linearModelOf } from './linear-model'
import { sqlOf } from './sql'

/** A linear or logistic model, as the contents of a file. A calculator opens on the case `start`. */
export function exportModel(predictor: Predictor, format: ExportFormat, start?: Case): Buffer | string {
  if (format === 'xlsx') return calculatorOf(predictor, start)
  const model = linearModelOf(predictor)
  return format === 'sql' ? sqlOf(model) : `${JSON.stringify(model, null, 2)}\n`
}
