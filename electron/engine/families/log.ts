// Least squares on the target's logarithm. Scores stay in the target's own units.
import { INVERSE_LINKS } from '@shared/expression/links'
import { Fault } from '@shared/fault'
import { amount } from './amount'
import type { Family } from './family'

export const log: Family = {
  ...amount,
  kind: 'log',
  transform: { forward: Math.log, back: Math.exp },
  expression: INVERSE_LINKS.log,
  check({ name, min }) {
    if ((min ?? 0) <= 0) throw new Fault('bad-target', 'fault.target.log', { column: name })
  },
}
