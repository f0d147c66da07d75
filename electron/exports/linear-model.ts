import type { ModelName, Response } from '@shared/comparison'
import { foldWord } from '@shared/dataset'
import { Fault } from '@shared/fault'
import type { RangeRule } from '@shared/range'
import type { Added } from '@shared/preparation'
import type { Input } from '@shared/recipe'
import { levelFinder, levelKey } from '../prediction/features'
import type { Predictor } from '../prediction/predictor'
import { centreOf, levelEffects } from '../prediction/responses'

interface NumberEffect {
  column: string
  mean: number
  slope: number
  min: number
  max: number
}

export interface CategoryEffect {
  column: string
  /** The first is the commonest, and stands in for any other word. A null level is a blank. */
  levels: { level: string | null; effect: number }[]
}

/** The JSON export, as docs/predict.md describes it. The workbook and the SQL are written from it. */
export interface LinearModel {
  format: 'lariat-model'
  version: 1
  model: ModelName
  target: string
  response: Response
  rows: number
  inputs: Pick<Input, 'name' | 'type' | 'unit' | 'codes'>[]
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
    inputs: recipe.inputs.map(({ name, type, unit, codes }) => ({ name, type, unit, codes })),
    missing: recipe.missing.map((word) => word.trim()),
    added: recipe.added,
    centre: centreOf(comparison, model),
    features: features.map((feature) => {
      const { column } = feature
      if (!feature.levels)
        return { column, mean: feature.mean, slope: model.estimates[feature.term], min: feature.min, max: feature.max }
      const effects = levelEffects(feature, model)
      return { column, levels: feature.levels.map(({ level }, place) => ({ level, effect: effects[place] })) }
    }),
    range,
  }
}

/** Every spelling that has an effect of its own: the levels, and the user's words for a blank, which is ''. */
export function spellingsOf({ levels }: CategoryEffect, { missing }: LinearModel): { word: string; effect: number }[] {
  return levels.flatMap(({ level, effect }) =>
    (level === null ? [...new Set(['', ...missing.map(foldWord)])] : [level]).map((word) => ({ word, effect })),
  )
}

/** The codes among the levels as a number column would hold them: 1200 and 1200.0 for 01200. */
export function numberSpellingsOf(feature: CategoryEffect): { word: string; effect: number }[] {
  const find = levelFinder(feature)
  return feature.levels.flatMap(({ level, effect }, place) => {
    const key = levelKey(level ?? '')
    const words = /^-?\d+$/.test(key) ? [key, `${key}.0`] : /^-?\d+\.\d+$/.test(key) ? [key] : []
    return words.filter((word) => word !== level && find(word) === place).map((word) => ({ word, effect }))
  })
}
