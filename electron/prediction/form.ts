import { chosenModel } from '@shared/chosen-model'
import { isOpenLeak } from '@shared/notice'
import type { Control, ModelForm } from '@shared/prediction'
import { rangeNotices } from '@shared/range'
import type { Input } from '@shared/recipe'
import type { Feature } from '../engine/terms/features'
import type { Predictor } from './predictor'

function controlOf(input: Input, feature: Feature | undefined): Control {
  if (feature?.levels) {
    const levels = feature.levels.map(({ level }) => level)
    return { ...input, levels, step: 1, usual: levels[0] }
  }
  if (input.type === 'category' || input.type === 'text') {
    const levels = [...(input.words ?? []), null]
    return { ...input, levels, step: 1, usual: levels[0] }
  }
  const figures = feature ?? input
  const [min, max, mean] = [figures.min ?? 0, figures.max ?? 0, figures.mean ?? 0]
  const takesEndsOnly = !!feature && feature.sd ** 2 > 0.999 * (mean - min) * (max - mean)
  const isWhole = input.type === 'date' || ([min, max].every(Number.isInteger) && (max - min > 1 || takesEndsOnly))
  const power = Math.floor(Math.log10((max - min) / 50 || 1))
  const digits = isWhole ? Math.max(0, power) : power
  const usual = Number(`${Math.round(mean / 10 ** digits)}e${digits}`)
  return { ...input, min, max, levels: null, step: Number(`1e${digits}`), usual: Math.min(max, Math.max(min, usual)) }
}

/** What a model asks of a new case, and what to know before trusting its answer. */
export function formOf({ recipe, features, comparison, model, level }: Predictor): ModelForm {
  const byColumn = new Map(features.map((feature) => [feature.column, feature]))
  return {
    controls: recipe.inputs.map((input) => controlOf(input, byColumn.get(input.name))),
    notices: [
      ...chosenModel(comparison, model.name).notices,
      ...comparison.notices.filter(isOpenLeak),
      ...rangeNotices(comparison, model, level),
    ],
  }
}
