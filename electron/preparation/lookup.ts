import { Fault } from '@shared/fault'
import { MOST_LOOKUP_CELLS, type Join, type Listed, type Lookup } from '@shared/steps/join'
import type { Code } from './draft'
import { cellReader, describeKey, KeyIndex } from './keys'
import type { Series, Stored } from './steps'

/** Each page of the grid opens the table afresh. */
const indexes = new Map<string, { keys: Listed[]; index: KeyIndex }>()
const MOST_INDEXES = 4

export function columnOf({ series }: Stored, name: string): Series {
  const found = series.find(({ column }) => column.name === name)
  if (found) return found
  const columns = series.map(({ column }) => column.name)
  throw new Fault('unknown-column', 'join.fault.unknownColumn', { column: name, columns })
}

function listed(table: Stored, name: string): Listed {
  const series = columnOf(table, name)
  const cellOf = cellReader(series)
  const cells = table.chunkSizes.flatMap((_, chunk) => Array.from(series.read(chunk), cellOf))
  return { name, ...(series.column.type === 'date' && { isDate: true }), cells }
}

export function indexOf(table: Stored, names: string[]): { keys: Listed[]; index: KeyIndex } {
  const id = JSON.stringify([table.key, names])
  const known = indexes.get(id)
  if (known) return known
  if (indexes.size >= MOST_INDEXES) indexes.clear()
  const keys = names.map((name) => listed(table, name))
  const made = { keys, index: new KeyIndex(keys) }
  indexes.set(id, made)
  return made
}

/** A join's table, with one row for each key. */
export class JoinedTable {
  readonly index: KeyIndex
  private readonly allKeys: Listed[]

  constructor(
    private readonly step: Join,
    private readonly table: Stored,
    private readonly codes: readonly Code[],
  ) {
    const { file, on, brings, repeats } = step
    if (!on.length) throw new Fault('bad-option', 'join.fault.noKey', { file })
    if (table.rows * (on.length + brings.length) > MOST_LOOKUP_CELLS)
      throw new Fault('too-large', 'join.fault.large', { file, limit: MOST_LOOKUP_CELLS })
    const { keys, index } = indexOf(
      table,
      on.map(({ right }) => right),
    )
    const { repeatedRow } = index
    if (repeats === 'refuse' && repeatedRow !== undefined) {
      const key = describeKey(
        keys.map(({ cells }) => cells[repeatedRow]),
        keys.map(({ isDate }) => isDate),
      )
      throw new Fault('bad-option', 'join.fault.repeated', { file, key })
    }
    if (!brings.length) throw new Fault('bad-option', 'join.fault.nothing', { file })
    this.index = index
    this.allKeys = keys
  }

  get keys(): Listed[] {
    return this.allKeys.map((key) => ({ ...key, cells: this.index.firstRows.map((row) => key.cells[row]) }))
  }

  /** Words and dates have no sum: a key has one only if its rows agree. */
  fact({ from, name }: Join['brings'][number]): Lookup['facts'][number] {
    const { keyOfRow, firstRows, repeatedRow } = this.index
    const { repeats } = this.step
    const codes = new Set<unknown>(this.codes.flatMap(({ value, columns }) => (columns.includes(name) ? value : [])))
    const all =
      repeats === 'count'
        ? Array.from(keyOfRow, () => 1)
        : listed(this.table, from).cells.map((cell) => (codes.has(cell) ? null : cell))
    if (repeats !== 'count' && repeatedRow === undefined) return { name, cells: firstRows.map((row) => all[row]) }
    const groups = firstRows.map((): (string | number)[] => [])
    all.forEach((cell, row) => cell !== null && groups[keyOfRow[row]]?.push(cell))
    if (repeats === 'count') return { name, cells: groups.map(({ length }) => length), otherwise: 0 }
    const isAmount = columnOf(this.table, from).column.type === 'number'
    const cells = groups.map((group) => {
      if (!group.length) return null
      if (!isAmount) return group.every((cell) => cell === group[0]) ? group[0] : null
      return group.reduce<number>((sum, cell) => sum + Number(cell), 0) / (repeats === 'mean' ? group.length : 1)
    })
    return { name, cells }
  }
}
