import { z } from 'zod'

export const MOST_SCENARIOS = 12
export const LONGEST_SCENARIO_NAME = 60

/** A named case. Its columns go by their names in the file, so that it outlasts a run, and a step that renames one. */
export const scenarioSchema = z.object({
  name: z.string().min(1).max(LONGEST_SCENARIO_NAME),
  values: z.array(z.tuple([z.string(), z.union([z.number(), z.string(), z.null()])])),
})
export type Scenario = z.infer<typeof scenarioSchema>
