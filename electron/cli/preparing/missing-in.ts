import { Fault } from '@shared/fault'
import { findColumn } from '../../engine/compute/table'
import { ColumnNames } from '../values'
import type { PreparationOption } from './option'

export const missingIn: PreparationOption = {
  flags: '--missing-in <a,b=code>',
  help: 'cli.option.missingIn',
  steps(text, { dataset }) {
    const [, list = '', code = ''] = /^(.+)=([^=]+)$/s.exec(text) ?? []
    const value = Number(code.trim().replace('−', '-').replace(',', '.') || NaN)
    if (!Number.isFinite(value)) throw new Fault('bad-option', 'cli.fault.missingIn')
    const columns = new ColumnNames(dataset.columns).many([list])
    for (const name of columns) {
      const column = dataset.columns[findColumn(dataset)(name)]
      if (column.type !== 'number' || column.madeFrom) throw new Fault('bad-option', 'cli.fault.codeColumn', { name })
    }
    return [{ kind: 'blank-code', value, columns }]
  },
}
