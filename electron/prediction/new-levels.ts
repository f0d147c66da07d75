import type { RangeRule } from '@shared/range'
import { spans } from '../engine/compute/arrays'
import { studentQuantile } from '../engine/compute/distributions'
import type { Responder } from '../engine/models/responder'
import { averageOf } from '../engine/terms/features'

/** This many levels show how far apart all of them lie. */
const MOST_ASKED = 200
/** Two or three levels show that badly, but a range that allowed for it in full would say nothing. */
const LEAST_FREEDOM = 5

/** For each category: how far from the average level, in η, a new one may lie. Other columns are at their average. */
export function newLevelReaches(responder: Responder, level: number): NonNullable<RangeRule['newLevels']>['reaches'] {
  const { features } = responder
  return features.flatMap((feature, index) => {
    // A model of a series allows for a new one itself.
    if (!feature.levels || !Number.isNaN(feature.unseen) || feature.namesSeries) return []
    const places = spans(feature.levels.length, Math.min(MOST_ASKED, feature.levels.length)).map(([first]) => first)
    const encoded = features.map((other) => new Float64Array(places.length + 1).fill(averageOf(other)))
    encoded[index].set(places, 1)
    const [average, ...answers] = responder.respond(encoded, places.length + 1)
    const spread = Math.hypot(...answers.map((answer) => answer - average)) / Math.sqrt(answers.length)
    const freedom = Math.max(LEAST_FREEDOM, feature.levels.length - 1)
    return { column: feature.column, reach: spread * studentQuantile((1 + level) / 2, freedom) }
  })
}
