import type { Database } from 'better-sqlite3'
import type { Comparison } from '@shared/comparison'
import type { Column, Dataset } from '@shared/dataset'
import { compile } from '@shared/formula/compile'
import type { Notice } from '@shared/notice'
import type { PreparationStep } from '@shared/preparation'
import { nameInFile, narrowRecipe, type Recipe } from '@shared/recipe'
import { inScaleOrder, type Scale } from '@shared/scales'
import { datingColumns } from '@shared/split'
import { columnsOfOrder } from '@shared/steps/row-order'
import { holdsWords } from '../engine/compute/table'
import { JoinedTable } from '../preparation/lookup'
import { assumedSteps } from '../preparation/suspected-codes'
import { declaredNumbers } from '../reading/numbers'
import { BlockReader } from '../storage/blocks'
import { readDocument } from '../storage/documents'
import { draftOf, extraTable } from '../storage/table'
import { unfold } from './unfold'

const MOST_OFFERED = 200

/** Gives the first words of a stored column, if it has words. */
function storedWords(database: Database): (name: string) => string[] | undefined {
  const [{ columns }, { slots }] = [readDocument(database, 'dataset'), readDocument(database, 'layout')]
  return (name) => {
    const place = columns.findIndex((column) => column.name === name && holdsWords(column) && column.levelCount)
    if (place < 0) return undefined
    return inScaleOrder(
      new BlockReader(database).wordPage(slots[place], 0).slice(0, MOST_OFFERED),
      columns[place].scale,
      String,
    )
  }
}

function asInFile({ notices, columns }: Dataset): Notice[] {
  const names = new Map(columns.map((column) => [column.name, nameInFile(column)]))
  return notices.map((notice) => ({ ...notice, columns: notice.columns.map((name) => names.get(name) ?? name) }))
}

/** How a project's columns come out of a file, as it now stands. */
export function recipeOf(database: Database, dataset: Dataset, preparation: PreparationStep[]): Recipe {
  const { sheet, separator, decimal, dateOrder, sourceKey, localTimes, options } = readDocument(database, 'reading')
  const steps = preparation.filter((_, place) => !dataset.skippedSteps?.includes(place))
  const declared = declaredNumbers(options)
  const coded = [...steps, ...assumedSteps(asInFile(dataset))].flatMap((step) =>
    step.kind === 'blank-code' ? [{ value: step.value, columns: new Set(step.columns) }] : [],
  )
  const { added, untidied, joins } = unfold(steps, dataset.columns)
  const wordsOf = storedWords(database)
  const inFormulas = new Set(added.flatMap(({ of, over }) => [...of, ...columnsOfOrder(over)]))
  const scaleOf = (name: string): Scale | undefined => dataset.columns.find((column) => column.name === name)?.scale
  const inputs = dataset.columns
    .filter(({ madeFrom }) => !madeFrom)
    .map((column): Column => {
      const name = untidied.get(column.name)
      const given = { type: 'category', min: null, max: null, mean: null, scale: undefined } as const
      return name ? { ...column, ...given, name, source: nameInFile(column) } : column
    })
    .map(({ name, source, type, unit, percent, min, max, mean, missing, blankWords, labels, scale }) => {
      const own = coded.filter(({ columns }) => columns.has(source ?? name)).map(({ value }) => value)
      const codes = type === 'number' ? [...new Set([...declared, ...own])] : []
      const words = inFormulas.has(name) ? wordsOf(source ?? name) : undefined
      return { name, source, type, unit, percent, min, max, mean, missing, blankWords, labels, scale, codes, words }
    })
  const types = new Map(inputs.map(({ name, type }) => [name, type]))
  const codes = coded.map(({ value, columns }) => ({ value, columns: [...columns] }))
  const lookups = joins.map(({ step, keys, facts }) => {
    const table = new JoinedTable(step, extraTable(database, step.table), codes)
    return {
      file: step.file,
      keys: table.keys.map((key, at) => ({ ...key, name: keys[at] })),
      facts: step.brings.map((one, at) => ({ ...table.fact(one), name: facts[at] })),
    }
  })
  const histories = added.some(({ over }) => over)
    ? draftOf(database, [...steps, ...assumedSteps(asInFile(dataset))]).draft.histories
    : []
  return {
    inputs,
    added: added.map((one) => {
      const of = one.of.map((name) => ({ name, type: types.get(name) ?? 'number' }))
      const { type } = compile(one.formula, of)
      types.set(one.name, type === 'blank' ? 'number' : type)
      return {
        ...one,
        types: of.map((column) => column.type),
        scale: scaleOf(one.name),
        ...(one.over && { history: histories.shift()?.() }),
      }
    }),
    ...(lookups.length && { lookups }),
    reading: { sheet, separator, decimal, dateOrder, sourceKey, localTimes },
    missing: options.missing ?? [],
  }
}

/** A result with all that is needed to predict from a file, whatever becomes of the project's data and steps. */
export function withRecipe(result: Comparison, recipe: Recipe, weights?: string): Comparison {
  const columns = [
    result.target,
    ...result.terms.map(({ column }) => column),
    ...datingColumns(result.time && result.split),
    ...(weights ? [weights] : []),
  ]
  return { ...result, recipe: { ...narrowRecipe(recipe, columns), ...(weights && { weights }) } }
}
