import { z } from 'zod'
import { defaultValidation, modelChoiceSchema, modelNameSchema, validationSchema, type CompareSpec } from './comparison'
import { preparationStepSchema } from './preparation'

/** What the user chose at each step. It is saved in the project. */
export const settingsSchema = z.object({
  step: z.enum(['data', 'explore', 'select', 'compare']),
  preparation: z.array(preparationStepSchema),
  target: z.string().nullable(),
  exploredFeature: z.string().nullable(),
  selection: z.object({
    rule: z.enum(['all', 'top', 'manual']),
    top: z.int().positive(),
    ticked: z.array(z.string()),
  }),
  models: z.array(modelChoiceSchema).min(1),
  validation: validationSchema,
  shownRun: z.int().nullable(),
  shownModel: modelNameSchema.nullable(),
})
export type Settings = z.infer<typeof settingsSchema>

export const defaultSettings: Settings = {
  step: 'data',
  preparation: [],
  target: null,
  exploredFeature: null,
  selection: { rule: 'all', top: 10, ticked: [] },
  models: modelNameSchema.options.map((name) => ({ name, grid: {} })),
  validation: defaultValidation,
  shownRun: null,
  shownModel: null,
}

export function compareSpecOf({ selection, models, validation }: Settings, target: string): CompareSpec {
  const features = selection.rule === 'manual' ? selection.ticked : null
  return { target, features, exclude: [], top: selection.rule === 'top' ? selection.top : null, models, validation }
}
