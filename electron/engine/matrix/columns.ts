import type { FeatureChoice } from '@shared/comparison'
import type { Column } from '@shared/dataset'
import { Fault } from '@shared/fault'
import type { Notice } from '@shared/notice'
import { sum } from '../compute/arrays'
import { findColumn, type Table } from '../compute/table'
import { targetOf, type ResponseChoice, type Target } from '../families/target'

/** Beyond this, or below its inverse, sums of squares leave the range of a float64. */
const WIDEST_RANGE = 1e100

export interface ChosenColumns {
  target: Target
  features: number[]
  /** The user named the features, so none may be left out. */
  named: boolean
  /** By column, the level to measure the others against if the rows have it. By default, the commonest. */
  references?: ReadonlyMap<number, number>
  notices: Notice[]
}

function checkRange({ name, min, max }: Column): void {
  const width = (max ?? 0) - (min ?? 0)
  if (width > WIDEST_RANGE || (width > 0 && width < 1 / WIDEST_RANGE))
    throw new Fault('too-large', 'fault.extremeValues', { column: name })
}

/** The target and the features to try, as positions in the table. `reserved` is the column that decides the folds. */
export function chooseColumns(
  table: Table,
  choice: FeatureChoice & ResponseChoice,
  fewestRows?: number,
  reserved: string | null = null,
): ChosenColumns {
  const { columns } = table
  const find = findColumn(table)
  const encoded = targetOf(table, choice, fewestRows)
  const target = encoded.column

  const notices: Notice[] = []
  const rows = columns[target].missing + encoded.unscored
  if (rows) notices.push({ code: 'rows-set-aside', kind: 'noTarget', columns: [choice.target], values: { rows } })

  const weightless = sum(table.chunkSizes) - rows - encoded.rows
  if (weightless)
    notices.push({
      code: 'rows-set-aside',
      kind: 'noWeight',
      columns: [choice.weights ?? ''],
      values: { rows: weightless },
    })

  const excluded = new Set(choice.exclude.map(find))
  let features = [...new Set(choice.features?.map(find) ?? columns.keys())].filter((column) => !excluded.has(column))
  if (!choice.features) {
    features = features.filter(
      (column) => column !== target && column !== encoded.weights && columns[column].name !== reserved,
    )
    // The target's logarithm, or a part of a ratio that is the target, would give it away.
    const originOf = (column: number): string[] => columns[column].madeFrom ?? [columns[column].name]
    const isKin = (column: number): boolean => originOf(column).some((name) => originOf(target).includes(name))
    const kin = features.filter(isKin).map((column) => columns[column].name)
    if (kin.length) notices.push({ code: 'same-origin', columns: kin })
    features = features.filter((column) => !isKin(column))
    const identifiers = features.map((column) => columns[column]).filter((column) => column.identifier)
    if (identifiers.length) notices.push({ code: 'identifier', columns: identifiers.map(({ name }) => name) })
    // Words that repeat, such as airports, look like a category to the user.
    const rowCount = sum(table.chunkSizes)
    const crowded = features
      .map((column) => columns[column])
      .filter(({ type, levelCount, missing }) => type === 'text' && 2 * (levelCount ?? Infinity) <= rowCount - missing)
    if (crowded.length) notices.push({ code: 'many-levels', columns: crowded.map(({ name }) => name) })
    features = features.filter((column) => {
      const { identifier, type } = columns[column]
      return !identifier && (type === 'number' || type === 'category')
    })
  }
  if (choice.features) {
    const { madeFrom: origins = [choice.target] } = columns[target]
    const isMade = (column: number): boolean =>
      column !== target && !!origins.length && origins.every((name) => columns[column].madeFrom?.includes(name))
    const made = features.filter(isMade).map((column) => columns[column].name)
    features = features.filter((column) => !isMade(column))
    if (made.length && !features.length)
      throw new Fault('bad-option', 'fault.madeFromTarget', { columns: made, count: made.length })
    if (made.length) notices.push({ code: 'same-origin', columns: made })
  }
  if (features.includes(target)) throw new Fault('bad-option', 'fault.targetAsFeature', { column: choice.target })
  for (const column of [target, ...features]) checkRange(columns[column])
  return { target: encoded, features, named: choice.features !== null, notices }
}
