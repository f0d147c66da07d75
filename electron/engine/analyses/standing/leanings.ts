// Which way a column goes with the target when taken alone, and which other column most makes it seem so.
import type { LinearResult } from '@shared/comparison'
import { along, type Regression, type Span } from './regression'

/** A correlation within this many standard errors of 0 has no sign to contradict. */
const CLEAR = 2
const MOST_TOLD = 40

/**
 * A column's correlation is its own effect plus what each other column's effect passes on through their overlap.
 * `via` passes on most: in the first of `fits` that reverses the column, or else in the regression.
 */
export function leaningsOf(
  regression: Regression,
  spans: Span[],
  fits: LinearResult[],
  isWanted: (span: Span) => boolean,
): { span: Span; direction: number; via: Span }[] {
  const { products, scaling } = regression
  const { correlations } = products
  const reversing = ({ from }: Span): LinearResult | undefined =>
    fits.find(({ estimates }) => estimates[scaling.terms[from]] * correlations[from] < 0)
  const chosen = regression.coefficients()
  return spans
    .filter((span) => Math.abs(correlations[span.from]) * Math.sqrt(scaling.rows) > CLEAR)
    .filter((span) => (!span.isCategory || span.size === 1) && (isWanted(span) || reversing(span)))
    .sort((a, b) => Number(isWanted(b)) - Number(isWanted(a)) || correlations[b.from] ** 2 - correlations[a.from] ** 2)
    .slice(0, MOST_TOLD)
    .flatMap((span) => {
      const [direction, fit] = [Math.sign(correlations[span.from]), reversing(span)]
      const overlaps = regression.covariancesOf({ span, weights: Float64Array.of(direction) })
      const effects = fit ? scaling.sds.map((sd, j) => sd * fit.estimates[scaling.terms[j]]) : chosen
      let [via, most] = [span, 0]
      for (const other of spans) {
        const passed = along({ span: other, weights: effects.subarray(other.from, other.from + other.size) }, overlaps)
        if (other !== span && passed > most) [via, most] = [other, passed]
      }
      return via === span ? [] : { span, direction, via }
    })
}
