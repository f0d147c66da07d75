import { z } from 'zod'

const figure = z.number().nullable()

/** What `lm` or `glm` would print. A figure that does not exist is null. */
export const testsSchema = z.object({
  /** The intercept, and then each term. */
  coefficients: z.array(
    z.object({ standardError: figure, ciLow: figure, ciHigh: figure, pValue: figure, vif: figure }),
  ),
  adjustedR2: figure,
  residualSd: figure,
  fStatistic: figure,
  aic: figure,
  bic: figure,
  /** Where some rows have blank numbers: all figures are of a fit to the other rows, which has these estimates. */
  complete: z.object({ rows: z.int(), estimates: z.array(figure) }).optional(),
})
export type Tests = z.infer<typeof testsSchema>
