// Poisson, with the log link and a dispersion (R's quasipoisson): counts, and amounts whose causes multiply.
import { INVERSE_LINKS } from '@shared/expression/links'
import { Fault } from '@shared/fault'
import { exponentiate, multiply } from '../compute/elementwise'
import { addScaled, copy, dot } from '../compute/kernels'
import type { Family } from './family'

/** Stands for a mean of 0, whose logarithm does not exist. */
const SMALLEST_MEAN = 1e-120
/** Where `exponentiate` levels off. */
const LARGEST_ETA = 300

const lossOffset = (count: number): number => (count ? count * (Math.log(count) - 1) : 0)
const inverse = (eta: number): number => Math.exp(Math.min(eta, LARGEST_ETA))

export const count: Family = {
  kind: 'count',
  link: (mean) => Math.log(Math.max(mean, SMALLEST_MEAN)),
  inverse,
  expression: INVERSE_LINKS.log,
  loss: (eta, response) => Math.max(0, inverse(eta) - response * Math.min(eta, LARGEST_ETA) + lossOffset(response)),
  derivatives({ residuals, curvatures }, { target, weights }, scores, intercept) {
    exponentiate(copy(curvatures, scores), intercept, 1)
    copy(residuals, target)
    if (weights) for (const vector of [curvatures, residuals]) multiply(vector, vector, weights)
    let loss = -dot(residuals, scores)
    for (let row = 0; row < target.length; row++) loss += curvatures[row] - intercept * residuals[row]
    addScaled(residuals, curvatures, -1)
    return loss
  },
  lossOffset,
  isQuadratic: false,
  hasDispersion: true,
  penaltyUnit: (mean) => mean,
  isBinary: false,
  lossScale: 2,
  deciding: 'deviance',
  check({ name, min }) {
    if ((min ?? -1) < 0) throw new Fault('bad-target', 'fault.target.count', { column: name })
  },
}
