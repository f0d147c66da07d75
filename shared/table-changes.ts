import { foldWord, type Column, type ColumnType } from './dataset'
import { renamedColumn, type Rename } from './renames'

/** Names that only the later table has, and those that only the earlier one has. */
export interface NameChanges {
  came: string[]
  went: string[]
}

/** How a later table differs from an earlier one. A renamed column or level still counts as having come and gone. */
export interface TableChanges extends NameChanges {
  /** These three are of the columns that both tables have, by their later names. */
  retyped: { name: string; from: ColumnType; to: ColumnType }[]
  units: { name: string; from: string | null; to: string | null }[]
  levels: (NameChanges & { name: string })[]
}

interface Described {
  columns: readonly Column[]
  levels(column: number): readonly string[]
}

/** Past this, a column's words are names rather than levels. */
const MOST_LEVELS = 1000

function nameChanges(
  before: readonly string[],
  after: readonly string[],
  keyOf = (name: string): string => name,
): NameChanges {
  const without = (names: readonly string[], others: readonly string[]): string[] => {
    const keys = new Set(others.map(keyOf))
    return names.filter((name) => !keys.has(keyOf(name)))
  }
  return { came: without(after, before), went: without(before, after) }
}

export function changesBetween(before: Described, after: Described, renames: readonly Rename[]): TableChanges {
  const [oldNames, newNames] = [before, after].map(({ columns }) => columns.map(({ name }) => name))
  const oldPlaces = new Map(oldNames.map((name, place) => [renamedColumn(name, renames), place]))
  const changes: TableChanges = { ...nameChanges(oldNames, newNames), retyped: [], units: [], levels: [] }
  for (const [place, now] of after.columns.entries()) {
    const { name } = now
    const oldPlace = oldPlaces.get(name)
    if (oldPlace === undefined) continue
    const old = before.columns[oldPlace]
    if (old.type !== now.type) changes.retyped.push({ name, from: old.type, to: now.type })
    else if (old.unit !== now.unit) changes.units.push({ name, from: old.unit, to: now.unit })
    else if ([old, now].every(({ type, levelCount }) => type === 'category' && (levelCount ?? 0) <= MOST_LEVELS)) {
      const levels = nameChanges(before.levels(oldPlace), after.levels(place), foldWord)
      if (levels.came.length || levels.went.length) changes.levels.push({ name, ...levels })
    }
  }
  return changes
}
