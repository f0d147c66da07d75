import type { Column } from '@shared/dataset'
import { Fault } from '@shared/fault'
import { checked, readsEarlierRows } from '@shared/formula/compile'
import { openTable } from '../../storage/table'
import { ColumnNames } from '../values'
import type { PreparationOption } from './option'

/** How much of a long formula is shown on each side of its fault. */
const AROUND = 40

/** A fault comes with the formula, and marks under its place. */
function pointing(typed: string, columns: Column[], isTest: boolean): ReturnType<typeof checked> {
  try {
    return checked(typed, columns, isTest)
  } catch (error) {
    if (!(error instanceof Fault)) throw error
    const { code, key, values } = error.data
    const [from, to] = [Number(values.from), Math.min(Number(values.to), Number(values.from) + AROUND)]
    const start = Math.max(0, from - AROUND)
    const lines = [
      typed.slice(start, to + AROUND).replace(/\s/g, ' '),
      ' '.repeat(from - start) + '^'.repeat(to - from),
    ]
    throw new Fault(code, key, { ...values, excerpt: lines })
  }
}

export const add: PreparationOption = {
  flags: '--add <name=formula>',
  help: 'cli.option.add',
  async steps(text, { dataset, ref }, _later, _notices, { orderBy, groupBy }) {
    const [, bracketed, bare, formula] = /^\s*(?:\[(.+?)\]\s*|([^=]+))=(.*)$/s.exec(text) ?? []
    if (formula === undefined) throw new Fault('bad-option', 'cli.fault.add')
    const step = {
      name: (bracketed ?? bare).trim(),
      ...pointing(formula, dataset.columns, false),
      kind: 'add-column' as const,
    }
    if (!readsEarlierRows(step.formula, dataset.columns)) return [step]
    const [column, series] = [orderBy, groupBy].map((name) => name && new ColumnNames(dataset.columns).one(name))
    const [{ rowOrderOf }, table] = [await import('../../preparation/row-order'), openTable(ref)]
    try {
      return [{ ...step, over: rowOrderOf(table, { column, series }) ?? undefined }]
    } finally {
      table.close()
    }
  },
}

export const where: PreparationOption = {
  flags: '--where <formula>',
  help: 'cli.option.where',
  steps: (text, { dataset }) => [{ kind: 'keep-where', ...pointing(text, dataset.columns, true) }],
}
