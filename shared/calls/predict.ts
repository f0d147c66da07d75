import { z } from 'zod'
import { SQL_DIALECTS } from '../expression/sql-dialects'
import {
  caseSchema,
  exportFormatSchema,
  modelRefSchema,
  scoredFormatSchema,
  scoreOptionsSchema,
  type Lacking,
  type CasePrediction,
  type ModelForm,
  type Scoring,
} from '../prediction'
import { readingOptionsSchema } from '../reading'
import { takes } from './define'

const scoreSchema = modelRefSchema.extend({
  file: z.string(),
  options: readingOptionsSchema,
  ...scoreOptionsSchema.partial().shape,
})

/** Those that save give the file's name, and those that show a dialog give null when the user backs out. */
export const predictCalls = {
  'predict.form': takes(modelRefSchema).gives<ModelForm>(),
  'predict.case': takes(modelRefSchema.extend({ values: caseSchema })).gives<CasePrediction>(),
  /** Gives a token, which stands for the file in the next two calls. */
  'predict.chooseFile': takes(z.undefined()).gives<string | null>(),
  'predict.score': takes(scoreSchema).gives<Scoring | Lacking>(),
  'predict.saveScored': takes(scoreSchema.extend({ format: scoredFormatSchema })).gives<string | null>(),
  'predict.export': takes(
    modelRefSchema.extend({
      format: exportFormatSchema,
      dialect: z.enum(SQL_DIALECTS).optional(),
      values: caseSchema.optional(),
    }),
  ).gives<string | null>(),
}
