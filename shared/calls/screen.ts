import { z } from 'zod'
import { compareSpecSchema, type Score } from '../comparison'
import { screenSpecSchema, type Screening } from '../screening'
import { takes } from './define'

export const screenCalls = {
  'screen.run': takes(screenSpecSchema).gives<Screening>(),
  /** The columns that the spec's rules keep on all rows. */
  'screen.kept': takes(compareSpecSchema).gives<string[]>(),
  /** The best model's score. Unlike a preview, it leaves a comparison that is under way alone. */
  'screen.score': takes(compareSpecSchema).gives<Score>(),
  'screen.save': takes(
    z.object({ title: z.string(), rows: z.array(z.array(z.union([z.string(), z.number(), z.null()]))) }),
  ).gives(),
}
