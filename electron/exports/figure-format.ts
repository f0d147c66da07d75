import { factsOf } from '@shared/responses'
import { unitOf } from '@shared/dataset'
import { formatWithUnit } from '../formats/xlsx-styles'
import type { Predictor } from '../prediction/predictor'

/** Shows a prediction in a workbook: in the target's unit, and to a hundredth of its typical error. */
export function figureFormat({ comparison, model, wholeRecipe }: Predictor): string {
  const target = wholeRecipe.inputs.find(({ name }) => name === comparison.target)
  if (factsOf(comparison.response).isChance || target?.percent) return '0.0%'
  const decimals = Math.max(0, 2 - Math.floor(Math.log10(model.rmse)))
  if (decimals > 8) return 'General'
  return formatWithUnit(decimals ? `#,##0.${'0'.repeat(decimals)}` : '#,##0', unitOf(target))
}
