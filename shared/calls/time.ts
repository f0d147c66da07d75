import { z } from 'zod'
import { modelRefSchema, scoredFormatSchema } from '../prediction'
import type { Contributions } from '../time-views/contributions'
import type { Forecast } from '../time-views/forecast'
import type { Lags, TargetOverTime } from '../time-views/over-time'
import { planSchema } from '../time-views/plan'
import { takes } from './define'
import { askedSchema } from './explore'

const plannedSchema = modelRefSchema.extend({ plan: planSchema })

export const timeCalls = {
  'time.target': takes(
    askedSchema.extend({ series: z.string().nullable(), latest: z.boolean() }),
  ).gives<TargetOverTime>(),
  'time.lags': takes(askedSchema.extend({ exclude: z.array(z.string()) })).gives<Lags>(),
  'time.contributions': takes(
    modelRefSchema.omit({ level: true }).extend({ series: z.string().nullable() }),
  ).gives<Contributions>(),
  'time.forecast': takes(plannedSchema).gives<Forecast>(),
  /** Gives the file's name, or null when the user backs out. */
  'time.saveForecast': takes(plannedSchema.extend({ format: scoredFormatSchema })).gives<string | null>(),
}
