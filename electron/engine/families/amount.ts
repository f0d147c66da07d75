// Gaussian, with the identity link: least squares.
import { INVERSE_LINKS } from '@shared/expression/links'
import { multiply } from '../compute/elementwise'
import { addScaled, copy, dot } from '../compute/kernels'
import type { Family } from './family'

export const amount: Family = {
  kind: 'amount',
  link: (mean) => mean,
  inverse: (eta) => eta,
  expression: INVERSE_LINKS.identity,
  loss: (eta, response) => (response - eta) ** 2 / 2,
  derivatives({ residuals, curvatures }, { target, weights }, scores, intercept) {
    addScaled(copy(residuals, target), scores, -1)
    addScaled(residuals, curvatures.fill(1), -intercept)
    if (!weights) return dot(residuals, residuals) / 2
    const loss = dot(multiply(curvatures, residuals, weights), residuals) / 2
    copy(residuals, curvatures)
    copy(curvatures, weights)
    return loss
  },
  isQuadratic: true,
  hasDispersion: true,
  penaltyUnit: (_mean, sd) => sd,
  isBinary: false,
  lossScale: 2,
  deciding: null,
}
