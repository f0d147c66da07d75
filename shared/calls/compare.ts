import { z } from 'zod'
import { compareSpecSchema, type Comparison, type ModelDescription, type RunSummary } from '../comparison'
import { takes } from './define'

export const compareCalls = {
  'compare.models': takes(z.undefined()).gives<ModelDescription[]>(),
  /** The same comparison as a run, but not stored. */
  'compare.preview': takes(compareSpecSchema).gives<Comparison>(),
  'compare.run': takes(compareSpecSchema).gives<RunSummary>(),
  'compare.result': takes(z.int()).gives<Comparison>(),
}
