import type { DialectName } from '@shared/expression/sql-dialects'
import { Fault } from '@shared/fault'
import type { Case, ExportFormat } from '@shared/prediction'
import type { Predictor } from '../prediction/predictor'
import { calculatorOf } from './calculator'
import { exportedModelOf } from './exported-model'
import { linearModelOf } from './linear-model'
import { sqlOf } from './sql'
import { tableModelOf } from './table-model'
import { withoutLookups } from './without-lookups'

/** A model as the contents of a file. A calculator opens on the case `start`. `threshold` is for a yes/no target. */
export function exportModel(
  predictor: Predictor,
  format: ExportFormat,
  { start, dialect = 'sqlite', threshold: given }: { start?: Case; dialect?: DialectName; threshold?: number } = {},
): Buffer | string {
  const formula = predictor.responder.formula?.()
  if (predictor.responder.overTime) throw new Fault('bad-option', 'fault.time.export', { model: predictor.model.name })
  const earlier = predictor.recipe.added.flatMap(({ name, over }) => (over ? name : []))
  if (earlier.length) throw new Fault('bad-option', 'fault.earlier.export', { columns: earlier })
  if (!formula) throw new Fault('bad-option', 'fault.notLinear', { model: predictor.model.name })
  const threshold = predictor.range ? undefined : given
  if (format === 'json') {
    const effects = predictor.model.kind === 'linear' ? undefined : predictor.responder.effects?.()
    const json = effects ? tableModelOf(predictor, formula.centre, effects) : linearModelOf(predictor)
    return `${JSON.stringify({ ...json, threshold }, null, 2)}\n`
  }
  const { bare, values, needs } = withoutLookups(predictor, start)
  const model = { ...exportedModelOf(bare, formula), needs, threshold }
  return format === 'sql' ? sqlOf(model, dialect) : calculatorOf(bare, model, values)
}
