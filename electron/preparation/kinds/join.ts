import type { Column } from '@shared/dataset'
import type { Join } from '@shared/steps/join'
import type { Draft } from '../draft'
import { lookedUp } from '../keys'
import { columnOf, JoinedTable } from '../lookup'

const UNMEASURED = { missing: 0, min: null, max: null, mean: null, levelCount: null, identifier: false }

export function join(step: Join, draft: Draft): void {
  const { file, on, brings, repeats } = step
  const keys = on.map(({ left }) => draft.need(left))
  const table = draft.tables.open(step.table)
  const joined = new JoinedTable(step, table, draft.codes)
  const keysOf = joined.index.matcher(keys)
  const series = brings.map((one) => {
    const own: Pick<Column, 'type' | 'unit'> =
      repeats === 'count' ? { type: 'number', unit: null } : columnOf(table, one.from).column
    draft.checkFree(one.name)
    const column = { ...own, ...UNMEASURED, name: one.name, joinedFrom: file }
    return { column, ...lookedUp(() => joined.fact(one), keysOf), changed: true }
  })
  for (const one of series) draft.add(one)
  if (repeats !== 'count') draft.matchings.push({ file, keys, keysOf })
}
