// How much less rows in groups, or in time, tell of one column than as many independent rows would.
import type { RowSplit } from '@shared/split'
import { sum } from '../../compute/arrays'
import type { Table } from '../../compute/table'
import { copyOf, floats, scoped } from '../../compute/workspace'
import type { Design } from '../../matrix/design'
import { designMatrixOn } from '../../matrix/design-matrix'
import { unitsOf } from '../../matrix/row-keys'
import { CHECKED_ROWS, sampleLayout } from '../../matrix/sample'
import { spreadOfPulls } from '../../solvers/sandwich'
import type { Member, Regression } from './regression'

const MOST_VALUES = 4_000_000
const FEWEST_ROWS = 2000
const MOST_LEVERAGE = 0.9

/** What multiplies the variance of a member's effect, and the degrees of freedom of that. */
export type DesignEffect = (member: Member) => { inflation: number; freedom: number }

export function designEffectOn(table: Table, design: Design, split: RowSplit, regression: Regression): DesignEffect {
  const { scaling } = regression
  const size = Math.min(CHECKED_ROWS, Math.max(FEWEST_ROWS, Math.floor(MOST_VALUES / design.groups.length)))
  const layout = sampleLayout(design.layout, size)
  const { matrix, target, weights } = designMatrixOn(table, { ...design, layout }, scaling, [0])
  const { keyOf, sizes } = unitsOf(table, layout, split)
  const { rows } = matrix
  return (member) =>
    scoped(() => {
      const [fitted, own] = [undefined, member].map((of) =>
        matrix.times(copyOf(regression.coefficients(of)), floats(rows)),
      )
      // A level may hold a single group, whose residuals then add up to nothing: so its own effect counts as noise.
      const kept = split.kind === 'group' && member.span.size > 1 ? 1 : 0
      const pulls = new Array<number>(sizes.length).fill(0)
      const reaches = new Float64Array(sizes.length)
      let residualSquares = 0
      for (let i = 0; i < rows; i++) {
        const residual = (target[i] - scaling.targetMean) / scaling.targetSd - fitted[i]
        const weight = weights?.[i] ?? 1
        pulls[keyOf[i]] += weight * own[i] * (residual + kept * own[i])
        reaches[keyOf[i]] += (weight * own[i]) ** 2
        residualSquares += residual ** 2
      }
      const ownSquares = sum(reaches)
      // A group draws the fit towards itself, and its residuals understate it by its leverage (as in CR3).
      if (split.kind === 'group')
        reaches.forEach((reach, unit) => (pulls[unit] /= 1 - Math.min(MOST_LEVERAGE, reach / ownSquares || 0)))
      const mean = sum(pulls) / pulls.length
      const { variance, freedom } = spreadOfPulls(
        split,
        pulls.map((pull) => pull - mean),
      )
      const sampled = (variance * pulls.length) / (pulls.length - 1) / ((ownSquares * residualSquares) / rows)
      // A sample has fewer rows of each group, and the excess grows with their number.
      return { inflation: 1 + (Math.max(0, sampled - 1 || 0) * scaling.rows) / rows, freedom }
    })
}
