import { chosenModel } from '@shared/chosen-model'
import { isOpenLeak } from '@shared/notice'
import type { Control, ModelForm } from '@shared/prediction'
import { rangeNotices } from '@shared/range'
import type { Input } from '@shared/recipe'
import type { Listed, Lookup } from '@shared/steps/join'
import type { Feature } from '../engine/terms/features'
import { wordFinder } from '../preparation/keys'
import type { Predictor } from './predictor'

const MOST_LISTED = 2000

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
  const digits = feature?.usual !== undefined ? 0 : isWhole ? Math.max(0, power) : power
  const usual = feature?.usual ?? Number(`${Math.round(mean / 10 ** digits)}e${digits}`)
  return { ...input, min, max, levels: null, step: Number(`1e${digits}`), usual: Math.min(max, Math.max(min, usual)) }
}

/** A joined column is left to its lookup, and a key offers the lookup's own, those that no row had too. */
function withLookups(control: Control, lookups: Lookup[] = []): Control {
  const own = ({ name }: Listed): boolean => name === control.name
  const cells = lookups.flatMap(({ keys }) => keys).find(own)?.cells
  const filler = lookups.find(({ facts }) => facts.some(own))
  const listed = (cells ?? filler?.facts.find(own)?.cells)?.slice(0, MOST_LISTED).filter((cell) => cell !== null)
  if (!listed) return control
  const known = control.levels?.filter((level) => level !== null)
  const find = wordFinder(known ?? [])
  const levels = known && [...known, ...new Set(listed.map(String).filter((word) => find(word) < 0)), null]
  const first = typeof listed[0] === 'number' ? listed[0] : control.usual
  const usual = filler ? null : levels ? levels[0] : first
  return { ...control, levels: levels ?? null, usual, lookup: filler?.file }
}

/** What a model asks of a new case, and what to know before trusting its answer. */
export function formOf({ recipe, features, comparison, model, level }: Predictor): ModelForm {
  const byColumn = new Map(features.map((feature) => [feature.column, feature]))
  return {
    controls: recipe.inputs.map((input) => withLookups(controlOf(input, byColumn.get(input.name)), recipe.lookups)),
    notices: [
      ...chosenModel(comparison, model.name).notices,
      ...comparison.notices.filter(isOpenLeak),
      ...rangeNotices(comparison, model, level),
    ],
  }
}
