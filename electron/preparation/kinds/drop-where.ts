import { foldWord } from '@shared/dataset'
import { Fault } from '@shared/fault'
import type { StepOf } from '@shared/preparation'
import { MS_PER_DAY } from '../../formats/source'
import type { Draft, RowFilter } from '../draft'
import type { Series } from '../steps'

/** Null if the condition does not suit the column's type. A blank meets no condition but `blank`. */
function filterWhere({ test, value }: StepOf<'drop-where'>, series: Series): RowFilter | null {
  const { type } = series.column
  const where =
    (meets: (cell: number) => boolean): RowFilter =>
    (chunk) => {
      const values = series.read(chunk)
      return (row) => meets(values[row])
    }
  if (test === 'blank') return where(Number.isNaN)
  if (type === 'category' || type === 'text') {
    if (test === 'below' || test === 'above') return null
    let code: number | undefined
    const sought = foldWord(String(value))
    return where((cell) => {
      code ??= series.levels().findIndex((level) => foldWord(level) === sought)
      return cell >= 0 && (cell === code) === (test === 'equal')
    })
  }
  if (typeof value !== (type === 'date' ? 'string' : 'number')) return null
  const bound = typeof value === 'number' ? value : Date.parse(value) / MS_PER_DAY
  if (Number.isNaN(bound)) return null
  return where((cell) => {
    const side = Math.sign((type === 'date' ? Math.floor(cell) : cell) - bound)
    return { below: side < 0, above: side > 0, equal: side === 0, different: Math.abs(side) === 1 }[test]
  })
}

export function dropWhere(step: StepOf<'drop-where'>, draft: Draft): void {
  const filter = filterWhere(step, draft.need(step.column))
  if (!filter) throw new Fault('bad-option', 'step.fault.type', { columns: [step.column] })
  draft.filters.push(filter)
}
