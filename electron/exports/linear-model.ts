import type { ModelName, Response } from '@shared/comparison'
import { Fault } from '@shared/fault'
import type { RangeRule } from '@shared/range'
import type { Added } from '@shared/steps/add-column'
import type { Input } from '@shared/recipe'
import { centreOf } from '../engine/models/linear-fit'
import { levelEffects } from '../engine/terms/level'
import type { Predictor } from '../prediction/predictor'

interface NumberEffect {
  column: string
  mean: number
  slope: number
  min: number
  max: number
}

interface CategoryEffect {
  column: string
  /** The first is the commonest, and stands in for any other word. A null level is a blank. */
  levels: { level: string | null; effect: number }[]
}

/** The JSON export, as docs/predict.md describes it. */
interface LinearModel {
  format: 'lariat-model'
  version: 1
  model: ModelName
  target: string
  response: Response
  rows: number
  inputs: Pick<Input, 'name' | 'type' | 'unit' | 'codes' | 'blankWords'>[]
  missing: string[]
  added: Added[]
  centre: number
  features: (NumberEffect | CategoryEffect)[]
  range: RangeRule | null
}

export function linearModelOf({ comparison, model, features, recipe, range }: Predictor): LinearModel {
  if (model.kind !== 'linear') throw new Fault('bad-option', 'fault.notLinear', { model: model.name })
  const { target, response, rows } = comparison
  return {
    format: 'lariat-model',
    version: 1,
    model: model.name,
    target,
    response,
    rows,
    inputs: recipe.inputs.map(({ name, type, unit, codes, blankWords }) => ({ name, type, unit, codes, blankWords })),
    missing: recipe.missing.map((word) => word.trim()),
    added: recipe.added,
    centre: centreOf(comparison, model),
    features: features.map((feature) => {
      const { column } = feature
      if (!feature.levels)
        return { column, mean: feature.mean, slope: model.estimates[feature.term], min: feature.min, max: feature.max }
      const effects = levelEffects(feature, model.estimates)
      return { column, levels: feature.levels.map(({ level }, place) => ({ level, effect: effects[place] })) }
    }),
    range,
  }
}
