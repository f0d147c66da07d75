import { z } from 'zod'
import { targetChoiceSchema, validationSchema } from '../comparison'
import type { ColouredGroup, FeatureView, HeatMap, HeldFixed, Ranking, StrongestPair } from '../correlation'
import { takes } from './define'

export const HEAT_MAP_COLUMNS = 30
export const CONTROLS_TO_TRY = 30

/** The statistics allow for what the folds follow. */
export const askedSchema = targetChoiceSchema.extend({
  validation: validationSchema.pick({ by: true, column: true, series: true }).optional(),
})

export const exploreCalls = {
  'explore.rank': takes(askedSchema.extend({ known: z.array(z.string()).optional() })).gives<Ranking>(),
  'explore.feature': takes(askedSchema.extend({ feature: z.string() })).gives<FeatureView>(),
  'explore.colour': takes(targetChoiceSchema.extend({ feature: z.string(), by: z.string() })).gives<ColouredGroup[]>(),
  'explore.pair': takes(targetChoiceSchema.extend({ exclude: z.array(z.string()) })).gives<StrongestPair | null>(),
  'explore.holdFixed': takes(
    askedSchema.extend({
      feature: z.string(),
      control: z.string().nullable(),
      candidates: z.array(z.string()).max(CONTROLS_TO_TRY),
    }),
  ).gives<HeldFixed | null>(),
  'explore.heatMap': takes(
    targetChoiceSchema.extend({ features: z.array(z.string()).max(HEAT_MAP_COLUMNS) }),
  ).gives<HeatMap>(),
}
