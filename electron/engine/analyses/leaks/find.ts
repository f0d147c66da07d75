import type { RowSplit } from '@shared/split'
import type { Table } from '../../compute/table'
import type { Target } from '../../families/target'
import { strongestFeatures } from '../../matrix/scaling'
import type { SummarisedColumn } from '../../matrix/summaries'
import type { Survey } from '../../matrix/survey'
import type { Problem } from '../../matrix/training'
import { ownAverages } from './average'
import { targetBands } from './band'
import { copies } from './copy'
import { outcomeTellers } from './outcome'
import { plainSumAmong } from './plain-sum'
import { productAmong } from './product'
import { Search, type Leak, type Suspect } from './search'
import { reshapedCopies } from './shape'
import { sumAmong } from './sum'

type Finder = (search: Search, suspects: Suspect[], response: SummarisedColumn) => Suspect[]

/** A column is named by the first that finds it. */
const ALONE: [Leak['how'], Finder][] = [
  ['outcome', outcomeTellers],
  ['copy', copies],
  ['shape', reshapedCopies],
  ['band', targetBands],
  ['average', ownAverages],
]

const inOrder = (how: Leak['how'], columns: number[] = []): Leak[] =>
  columns.length ? [{ how, columns: columns.toSorted((a, b) => a - b) }] : []

function leaksAmong(search: Search, sources: SummarisedColumn[], response: SummarisedColumn): Leak[] {
  let suspects = sources.map((source) => search.suspectOf(source))
  const leaks = ALONE.flatMap(([how, find]) => {
    const found = new Set(find(search, suspects, response))
    if (found.size) suspects = suspects.filter((suspect) => !found.has(suspect))
    return inOrder(
      how,
      Array.from(found, ({ column }) => column),
    )
  })
  return [...leaks, ...inOrder('product', productAmong(search, suspects))]
}

const namedIn = (leaks: Leak[]): Set<number> => new Set(leaks.flatMap(({ columns }) => columns))

/** The year that dates a row is known in advance, however closely the target follows it. */
function suspectsIn({ columns }: Table, split?: RowSplit): (source: SummarisedColumn) => boolean {
  return ({ column }) => split?.kind !== 'time' || columns[column].name !== split.column
}

/** Sums are sought only among numbers with no blanks. */
export function leaksInSurvey(table: Table, found: Survey, target: Target, split: RowSplit): Leak[] {
  const search = new Search(table, found, target)
  const offered = found.features.filter(suspectsIn(table, split))
  const leaks = leaksAmong(search, offered, found.target)
  const named = namedIn(leaks)
  const others = offered.filter(({ column }) => !named.has(column)).map((source) => search.suspectOf(source))
  return [...leaks, ...inOrder('sum', plainSumAmong(search, others))]
}

/** Looks among the features that the final model is offered. One formula may hide another. */
export function findLeaks(table: Table, problem: Problem, target: Target): Leak[] {
  const { design, top } = problem
  const search = new Search(table, design, target)
  const isSuspect = suspectsIn(table, problem.split)
  const offered = strongestFeatures(design, search.blocks, top).filter((feature) => isSuspect(design.features[feature]))
  const leaks = leaksAmong(
    search,
    offered.map((feature) => design.features[feature]),
    design.target,
  )
  const found = namedIn(leaks)
  const others = offered.filter((feature) => !found.has(design.features[feature].column))
  return [...leaks, ...inOrder('sum', sumAmong(search, problem, others))]
}
