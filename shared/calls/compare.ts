import { z } from 'zod'
import { compareSpecSchema, type Comparison, type ModelDescription } from '../comparison'
import type { RunSummary } from '../run'
import type { Outcomes } from '../yes-no'
import { takes } from './define'

export const compareCalls = {
  /** Null for a target with more than two values. */
  'compare.outcomes': takes(z.string()).gives<Outcomes | null>(),
  'compare.models': takes(z.undefined()).gives<ModelDescription[]>(),
  /** The same comparison as a run, but not stored. */
  'compare.preview': takes(compareSpecSchema).gives<Comparison>(),
  /** If it is cancelled, overtaken or crashes after some models have finished, it gives a run of those. */
  'compare.run': takes(compareSpecSchema).gives<RunSummary>(),
  /** The models that have finished, while this comparison is under way. */
  'compare.soFar': takes(compareSpecSchema).gives<Comparison | null>(),
  'compare.result': takes(z.int()).gives<Comparison>(),
}
