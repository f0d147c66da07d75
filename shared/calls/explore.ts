import { z } from 'zod'
import type { FeatureView, HeatMap, Ranking } from '../correlation'
import { takes } from './define'

export const HEAT_MAP_COLUMNS = 30

export const exploreCalls = {
  'explore.rank': takes(z.object({ target: z.string() })).gives<Ranking>(),
  'explore.feature': takes(z.object({ target: z.string(), feature: z.string() })).gives<FeatureView>(),
  'explore.heatMap': takes(
    z.object({ target: z.string(), features: z.array(z.string()).max(HEAT_MAP_COLUMNS) }),
  ).gives<HeatMap>(),
}
