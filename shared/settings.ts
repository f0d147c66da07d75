import { z } from 'zod'
import {
  compareSpecSchema,
  DEFAULT_MODELS,
  defaultValidation,
  modelChoiceSchema,
  validationSchema,
  type CompareSpec,
} from './comparison'
import type { Column } from './dataset'
import { nameAfter, preparationStepSchema } from './preparation'
import { renameSchema } from './renames'
import { scenarioSchema } from './scenarios'
import { NO_PLAN, planSchema } from './time-views/plan'

export const stepSchema = z.enum(['data', 'explore', 'select', 'compare', 'predict'])
export type Step = z.infer<typeof stepSchema>

/** What the user decided. A change here can be undone, and is work to be saved. */
export const choicesSchema = z.object({
  preparation: z.array(preparationStepSchema),
  /** What the user said was renamed when the data changed, oldest first. Earlier runs know the old names. */
  renames: z.array(renameSchema).default([]),
  /** Like every choice that names a column, it stays while the data lacks that column, in case it comes back. */
  target: z.string().nullable(),
  positive: z.string().nullable(),
  logTarget: z.boolean(),
  countTarget: z.boolean().default(false),
  /** The column that says how much each row counts. */
  weights: z.string().nullable().default(null),
  selection: z.object({
    rule: z.enum(['all', 'top', 'manual']),
    top: z.int().positive(),
    ticked: z.array(z.string()),
    topBy: compareSpecSchema.shape.topBy,
    oneOfTwins: compareSpecSchema.shape.oneOfTwins,
    /** The rule `top` draws on the ticked columns alone. */
    amongTicked: z.boolean().default(false),
  }),
  /** Columns that the rules `all` and `top` pass over. */
  excluded: z.array(z.string()),
  /** Leaks that the user knows in advance. */
  known: z.array(z.string()).default([]),
  models: z.array(modelChoiceSchema).min(1),
  validation: validationSchema,
  scenarios: z.array(scenarioSchema).default([]),
  /** For the next periods. */
  plan: planSchema.default(NO_PLAN),
})
export type Choices = z.infer<typeof choicesSchema>

/** Where the user is looking. */
const viewSchema = z.object({
  step: stepSchema,
  exploredFeature: z.string().nullable(),
  exploreTab: z.enum(['target', 'segments', 'between', 'time']),
  shownRun: z.int().nullable(),
  compareTab: z.enum(['penalty', 'drivers', 'errors', 'runs', 'by-date', 'contributions']),
})
export type View = z.infer<typeof viewSchema>

/** Both are saved in the project. */
export const settingsSchema = choicesSchema.extend(viewSchema.shape)
export type Settings = z.infer<typeof settingsSchema>

export const defaultSettings: Settings = {
  preparation: [],
  renames: [],
  target: null,
  positive: null,
  logTarget: false,
  countTarget: false,
  weights: null,
  selection: { rule: 'all', top: 10, ticked: [], topBy: 'correlation', oneOfTwins: false, amongTicked: false },
  excluded: [],
  known: [],
  models: DEFAULT_MODELS.map((name) => ({ name, grid: {} })),
  validation: defaultValidation,
  scenarios: [],
  plan: NO_PLAN,
  step: 'data',
  exploredFeature: null,
  exploreTab: 'target',
  shownRun: null,
  compareTab: 'drivers',
}

export function choicesOf(settings: Settings): Choices {
  return choicesSchema.parse(settings)
}

/** The target cannot, and nor can a column that was worked out from it: that would give it away. */
export function canBeFeature(column: Column, target: Column): boolean {
  const originOf = ({ madeFrom, name }: Column): Set<string> => new Set(madeFrom ?? [name])
  return (column.type === 'number' || column.type === 'category') && originOf(column).isDisjointFrom(originOf(target))
}

/** Some columns, and those that were worked out from them: the logarithm of a leak is a leak too. */
export function withDerived(names: readonly string[], preparation: Choices['preparation']): string[] {
  const found = new Set(names)
  preparation.forEach((step, place) => {
    if (step.kind !== 'add-column') return
    const now = (name: string): string => nameAfter(preparation.slice(place), name)
    if (step.of.some((name) => found.has(now(name)))) found.add(now(step.name))
  })
  return [...found]
}

export function compareSpecOf(choices: Choices, target: string): CompareSpec {
  const { positive, logTarget, countTarget, weights, selection, excluded, preparation, models, validation } = choices
  const { rule, ticked, amongTicked, oneOfTwins } = selection
  const features = rule === 'manual' || (rule === 'top' && amongTicked) ? ticked : null
  const [top, topBy] = rule === 'top' ? [selection.top, selection.topBy] : [null, 'correlation' as const]
  return {
    target,
    positive,
    logTarget,
    ...(countTarget && { countTarget }),
    ...(weights !== null && { weights }),
    features,
    exclude: features ? [] : withDerived(excluded, preparation),
    ...(choices.known.length > 0 && { known: choices.known }),
    top,
    topBy,
    oneOfTwins,
    models,
    validation,
  }
}

/** The choices that give this comparison again. */
export function choicesFor(spec: CompareSpec): Omit<Choices, 'preparation' | 'renames' | 'scenarios' | 'plan'> {
  const { target, positive, logTarget, features, exclude, top, topBy, oneOfTwins, models, validation } = spec
  const selection: Choices['selection'] = {
    rule: top ? 'top' : features ? 'manual' : 'all',
    top: top ?? defaultSettings.selection.top,
    ticked: features?.filter((name) => !exclude.includes(name)) ?? [],
    topBy,
    oneOfTwins,
    amongTicked: !!features && !!top,
  }
  const { countTarget = false, weights = null, known = [] } = spec
  return { target, positive, logTarget, countTarget, weights, selection, excluded: exclude, known, models, validation }
}
