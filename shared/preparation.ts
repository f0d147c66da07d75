import { z } from 'zod'

export const preparationStepSchema = z.never()
export type PreparationStep = z.infer<typeof preparationStepSchema>
