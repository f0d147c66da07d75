import { z } from 'zod'
import { caseSchema, modelRefSchema, type Prediction } from '../prediction'
import { MOST_SCENARIOS } from '../scenarios'
import { goalSchema, type Reach, type TableRow } from '../what-if'
import { takes } from './define'

export const whatIfCalls = {
  'whatIf.cases': takes(modelRefSchema.extend({ cases: z.array(caseSchema).max(MOST_SCENARIOS + 1) })).gives<
    Prediction[]
  >(),
  'whatIf.reach': takes(modelRefSchema.extend({ values: caseSchema, goal: goalSchema })).gives<Reach>(),
  /** The row of that number, or the first whose `column` holds that value. Null if there is none. */
  'whatIf.row': takes(
    z.object({ column: z.string().nullable(), value: z.union([z.number(), z.string()]) }),
  ).gives<TableRow | null>(),
}
