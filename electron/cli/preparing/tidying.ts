import { foldWord, type Column } from '@shared/dataset'
import { Fault } from '@shared/fault'
import { meantAmong } from '@shared/formula/names'
import { scaleFrom } from '@shared/scales'
import type { MessageKey } from '@shared/wording'
import { findColumn, holdsWords } from '../../engine/compute/table'
import { openTable } from '../../storage/table'
import type { OpenedData } from '../source'
import { ColumnNames } from '../values'
import type { PreparationOption } from './option'

/** A name may hold the mark too, so the split is made where a column's name ends. */
function splitAt(
  mark: string,
  text: string,
  columns: readonly { name: string }[],
  usage: MessageKey,
): [string, string] {
  const meant = meantAmong(columns)
  const splits = [...text.matchAll(new RegExp(mark, 'g'))].map(({ index }): [string, string] => [
    meant(text.slice(0, index)),
    text.slice(index + 1).trim(),
  ])
  if (!splits.length) throw new Fault('bad-option', usage)
  return splits.findLast(([name]) => columns.some((column) => column.name === name)) ?? splits[0]
}

/** Levels are typed as columns are: in any case, and with their own commas. */
function levelsIn(list: string, column: string, { ref }: OpenedData): string[] {
  const table = openTable(ref)
  try {
    const place = findColumn(table)(column)
    if (!holdsWords(table.columns[place])) throw new Fault('bad-option', 'step.fault.notWords', { column })
    const levels = table.levels(place)
    const typed = new ColumnNames(levels.map((name) => ({ name }) as Column)).many([list])
    const level = typed.find((one) => !levels.includes(one))
    if (level !== undefined || !typed.length)
      throw new Fault('bad-option', 'cli.fault.noSuchValue', { column, level: level ?? '', levels })
    return [...new Map(typed.map((one) => [foldWord(one), one])).values()]
  } finally {
    table.close()
  }
}

export const rename: PreparationOption = {
  flags: '--rename <old=new>',
  help: 'cli.option.rename',
  steps(text, { dataset }) {
    const [from, to] = splitAt('=', text, dataset.columns, 'cli.fault.rename')
    return [{ kind: 'rename-column', from, to }]
  },
}

export const merge: PreparationOption = {
  flags: '--merge <column:a,b=new>',
  help: 'cli.option.merge',
  steps(text, source) {
    const [column, rest] = splitAt(':', text, source.dataset.columns, 'cli.fault.merge')
    const [, list, to] = /^(.+)=(.*)$/s.exec(rest) ?? []
    if (!list) throw new Fault('bad-option', 'cli.fault.merge')
    return [
      {
        kind: 'merge-levels',
        column,
        changes: levelsIn(list, column, source).map((from) => ({ from, to: to.trim() })),
      },
    ]
  },
}

export const order: PreparationOption = {
  flags: '--levels <column=a,b>',
  help: 'cli.option.levels',
  steps(text, source) {
    const [column, list] = splitAt('=', text, source.dataset.columns, 'cli.fault.levels')
    return [{ kind: 'order-levels', column, scale: list ? scaleFrom(levelsIn(list, column, source)) : [] }]
  },
}

export const score: PreparationOption = {
  flags: '--score <a,b>',
  help: 'cli.option.score',
  steps: (text, { dataset: { columns } }) =>
    new ColumnNames(columns).many([text]).map((column) => {
      const { scale } = columns[findColumn({ columns })(column)]
      if (!scale?.length) throw new Fault('bad-option', 'cli.fault.score', { column })
      return { kind: 'score', column, scale }
    }),
}
