import type { Database } from 'better-sqlite3'
import type { Notice } from '@shared/notice'
import type { ReadingOptions } from '@shared/reading'
import { narrowRecipe, type Recipe } from '@shared/recipe'
import type { Source } from '../formats/source'
import type { Predictor } from '../prediction/predictor'
import { replay } from '../prediction/series'
import type { Series } from '../preparation/steps'
import { readingNotices } from '../reading/describe'
import { findTable } from '../reading/find-table'
import { readTable, type Known, type ReadTable } from '../reading/read-table'
import { BlockReader, BlockWriter } from '../storage/blocks'
import { headerLineOf, matchColumns } from './columns'

/** What matters of a table to learn from, but not of one to predict. */
const BESIDE_THE_POINT: Notice['code'][] = ['sentinel', 'empty-columns']

export interface NewRows {
  table: ReadTable
  seriesOf: (name: string) => Series
  hasTarget: boolean
  notices: Notice[]
}

/** The project's habits, where they say something of this file: a workbook has none, and a separator has its own. */
function habitsFor({ reading }: Recipe, { about: { separator } }: Source): Known['habits'] {
  const isAlike = separator === reading.separator || (separator !== ',' && separator !== ';')
  return { decimal: reading.separator !== null && isAlike ? reading.decimal : undefined, dateOrder: reading.dateOrder }
}

/** Reads a file as the run's own was read, and keeps in `database` just the columns that are needed. */
export async function readNewRows(
  source: Source,
  request: { file: string; options: ReadingOptions },
  { recipe, wholeRecipe, features, comparison }: Predictor,
  database: Database,
  report: (share: number) => void,
): Promise<NewRows> {
  const { file } = request
  const namesOf = ({ inputs }: Recipe): string[] => inputs.map(({ name }) => name)
  const options = {
    ...request.options,
    headerRow: request.options.headerRow ?? (source.strict ? undefined : headerLineOf(source, namesOf(wholeRecipe))),
    missing: [...recipe.missing, ...(request.options.missing ?? [])],
  }
  const frame = findTable(source, file, options)
  const slots = matchColumns(file, frame.names, namesOf(wholeRecipe), new Set(namesOf(recipe)))
  const hasTarget = namesOf(narrowRecipe(wholeRecipe, [comparison.target])).every((name) => slots.has(name))
  const used = hasTarget
    ? narrowRecipe(wholeRecipe, [comparison.target, ...features.map(({ column }) => column)])
    : recipe
  const slotOf = (name: string): number => slots.get(name) ?? -1
  const types = new Map(used.inputs.map(({ name, type }) => [slotOf(name), type]))

  const known = { frame, types, habits: habitsFor(recipe, source) }
  const writer = new BlockWriter(database, new Set(types.keys()))
  const table = await readTable(source, { file, options, known }, writer, report)
  const blocks = new BlockReader(database)
  const seriesOf = replay(used, ({ name }) => ({
    read: (chunk) => blocks.chunk(slotOf(name), chunk),
    levels: () => blocks.allWords(slotOf(name)),
  }))

  const usedNames = new Set([...types.keys()].map((slot) => frame.names[slot]))
  const notices = readingNotices(table, source, [...types.keys()]).flatMap((notice) => {
    const columns = notice.columns.filter((name) => usedNames.has(name))
    const isSettled = notice.code === 'other-sheets' && options.sheet !== undefined
    const matters = !BESIDE_THE_POINT.includes(notice.code) && (columns.length || !notice.columns.length)
    return matters && !isSettled ? [{ ...notice, columns }] : []
  })
  return { table, seriesOf, hasTarget, notices }
}
