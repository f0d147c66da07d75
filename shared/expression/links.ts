import { call, EXPONENT, type Expression } from './expression'

/** From the scale that a model adds on to the target's own. */
export const INVERSE_LINKS = {
  identity: (sum) => sum,
  log: (sum) => call('exp', sum),
  logit: (sum) => call('divide', 1, call('add', call('exp', call('min', call('negate', sum), -EXPONENT.least)), 1)),
} satisfies Record<string, (sum: Expression) => Expression>
