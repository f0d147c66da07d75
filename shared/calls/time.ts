import { z } from 'zod'
import type { Lags, TargetOverTime } from '../time-views/over-time'
import { takes } from './define'
import { askedSchema } from './explore'

export const timeCalls = {
  'time.target': takes(
    askedSchema.extend({ series: z.string().nullable(), latest: z.boolean() }),
  ).gives<TargetOverTime>(),
  'time.lags': takes(askedSchema).gives<Lags>(),
}
