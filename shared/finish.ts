// What a run records of each model, to turn its raw answer into a prediction and a range. The first release recorded none.
import { z } from 'zod'

/** What the target cannot pass. An absent end is open. */
const boundsSchema = z.object({ min: z.number().optional(), max: z.number().optional() })
export type Bounds = z.infer<typeof boundsSchema>

const factors = { column: z.string(), factors: z.array(z.number()), otherwise: z.number() }

/**
 * How one column multiplies the size of a miss: by level, where null is a blank, or along a broken line that is flat
 * beyond its ends. Any other level, and a blank number, take `otherwise`.
 */
const noiseFactorSchema = z.union([
  z.object({ ...factors, levels: z.array(z.string().nullable()) }),
  z.object({ ...factors, knots: z.array(z.number()) }),
])
export type NoiseFactor = z.infer<typeof noiseFactorSchema>

export const finishSchema = z.object({
  /** For a logarithm: Duan's factor, which makes a prediction a mean. */
  smearing: z.number().optional(),
  bounds: boundsSchema.optional(),
  /** `sampled` has the product of the factors for each row of the run's sample, as the other folds gave them, times the model's own standard deviation if it `hasOwnSpread`. */
  noise: z
    .object({ columns: z.array(noiseFactorSchema), sampled: z.array(z.number()), hasOwnSpread: z.boolean().optional() })
    .optional(),
})
export type Finish = z.infer<typeof finishSchema>

export function within({ min = -Infinity, max = Infinity }: Bounds = {}, value: number): number {
  return Math.min(max, Math.max(min, value))
}

/** From a model's raw answer, in the target's units. */
export function finished({ smearing = 1, bounds }: Finish, answer: number): number {
  return within(bounds, smearing * answer)
}

/** The last knot at or before a value, and how far the value lies towards the next. */
export function placeAmong(knots: readonly number[], value: number): [knot: number, share: number] {
  let at = 0
  while (value >= knots[at + 1]) at++
  return [at, at + 1 < knots.length ? Math.max(0, (value - knots[at]) / (knots[at + 1] - knots[at])) : 0]
}

export function factorAt(factors: ArrayLike<number>, at: number, share: number): number {
  return share ? factors[at] + share * (factors[at + 1] - factors[at]) : factors[at]
}
