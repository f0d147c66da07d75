import { z } from 'zod'

export const columnTypeSchema = z.enum(['number', 'category', 'date', 'text'])

/** The types that the user gave to columns of a file. */
export const chosenTypesSchema = z.array(z.object({ column: z.string(), type: columnTypeSchema }))
