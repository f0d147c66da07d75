import { blankTerm } from './blank'
import type { FurtherKind } from './term'

/** Runs store these names. */
export const furtherKinds = { blank: blankTerm } satisfies Record<string, FurtherKind>

export function furtherKind(name = ''): FurtherKind {
  if (!Object.hasOwn(furtherKinds, name)) throw new RangeError(`No kind of term is called “${name}”`)
  return furtherKinds[name as keyof typeof furtherKinds]
}
