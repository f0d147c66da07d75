import { t } from '../wording'
import { freeName } from './add-column'
import type { Join } from './join'

/** What a join can bring: all the lookup's columns but its keys, under names that the table does not have yet. */
export function broughtBy(
  { on, repeats, file }: Pick<Join, 'on' | 'repeats' | 'file'>,
  left: readonly string[],
  right: readonly string[],
): Join['brings'] {
  const taken = left.map((name) => ({ name }))
  const sources = repeats === 'count' ? [''] : right.filter((name) => on.every((key) => key.right !== name))
  return sources.map((from) => {
    const one = { from, name: freeName(from || t('join.countName', { file }), taken) }
    taken.push(one)
    return one
  })
}
