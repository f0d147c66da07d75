import type { ModelName, Response } from '@shared/comparison'
import { Fault } from '@shared/fault'
import { shortcutFormula, SHORTCUTS, type Shortcut } from '@shared/formula/shortcuts'
import { contentOf, is, tokensOf } from '@shared/formula/tokens'
import type { RangeRule } from '@shared/range'
import type { Added } from '@shared/steps/add-column'
import type { Input } from '@shared/recipe'
import { publicName } from '@shared/responses'
import type { Lookup } from '@shared/steps/join'
import { centreOf } from '../engine/models/linear-fit'
import { levelEffects } from '../engine/terms/level'
import type { Predictor } from '../prediction/predictor'

interface NumberEffect {
  column: string
  mean: number
  slope: number
  min: number
  max: number
  /** What each further term adds for each 1 of its value, by its kind. */
  further: Record<string, number>
}

interface CategoryEffect {
  column: string
  /** The first is the commonest. A null level is a blank. */
  levels: { level: string | null; effect: number }[]
  /** The effect of any other word. */
  unseen: number
}

/** The JSON export, as docs/predict.md describes it. */
interface LinearModel {
  format: 'lariat-model'
  version: 1
  model: ModelName
  target: string
  response: Response
  rows: number
  inputs: Pick<Input, 'name' | 'source' | 'type' | 'unit' | 'codes' | 'blankWords'>[]
  missing: string[]
  added: ReturnType<typeof addedOf>[]
  lookups?: Lookup[]
  centre: number
  features: (NumberEffect | CategoryEffect)[]
  range: RangeRule | null
}

/** What the JSON of every model starts with. */
export function modelHeadOf({
  comparison,
  model,
  recipe,
}: Predictor): Omit<LinearModel, 'centre' | 'features' | 'range'> {
  const { target, response, rows } = comparison
  return {
    format: 'lariat-model',
    version: 1,
    model: publicName(model.name),
    target,
    response,
    rows,
    inputs: recipe.inputs.map(({ name, source, type, unit, codes, blankWords }) => ({
      name,
      source,
      type,
      unit,
      codes,
      blankWords,
    })),
    missing: recipe.missing.map((word) => word.trim()),
    added: recipe.added.map(addedOf),
    lookups: recipe.lookups,
  }
}

/** A one-click formula also goes by its name, so that a reader of the JSON needs no parser for it. */
function addedOf({ name, formula: expression, of: named }: Added): Added & { expression: string; levels: string[] } {
  const texts = tokensOf(expression).flatMap((token) => (is(token, 'text') ? contentOf(token) : []))
  const shortcut = (Object.keys(SHORTCUTS) as Shortcut[]).find(
    (one) => named.length && shortcutFormula(one, named, texts) === expression,
  )
  if (!shortcut) return { name, formula: 'expression', expression, of: named, levels: [] }
  return {
    name,
    formula: shortcut,
    expression,
    of: SHORTCUTS[shortcut].takes.map((_, at) => named[at] ?? named[0]),
    levels: texts,
  }
}

export function linearModelOf(predictor: Predictor): LinearModel {
  const { comparison, model, range } = predictor
  // A date that only the range follows has no term.
  const features = predictor.features.filter((feature) => feature.levels || feature.term >= 0)
  if (model.kind !== 'linear') throw new Fault('bad-option', 'fault.notLinear', { model: model.name })
  // Counted from 0, a term for blanks leaves the sum for a complete row as it is without that term.
  const atZero = features
    .flatMap((feature) => (feature.levels ? [] : feature.further))
    .reduce((total, { term, mean }) => total - model.estimates[term] * mean, 0)
  return {
    ...modelHeadOf(predictor),
    centre: centreOf(comparison, model) + atZero,
    features: features.map((feature) => {
      const { column } = feature
      if (!feature.levels) {
        const { mean, term, min, max } = feature
        const further = Object.fromEntries(feature.further.map((own) => [own.kind, model.estimates[own.term]]))
        return { column, mean, slope: model.estimates[term], min, max, further }
      }
      const effects = levelEffects(feature, model.estimates)
      const levels = feature.levels.map(({ level }, place) => ({ level, effect: effects[place] }))
      return { column, levels, unseen: effects[feature.unseen] ?? 0 }
    }),
    range,
  }
}
