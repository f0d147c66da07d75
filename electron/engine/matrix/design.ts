import type { Term } from '@shared/comparison'
import { BLANK_LEVEL } from '@shared/level'
import { range, sharedIntegers, sum } from '../compute/arrays'
import type { Table } from '../compute/table'
import { termKinds } from '../terms'
import { momentsOf, type SummarisedColumn, type Summaries } from './summaries'
import type { Survey } from './survey'

/** Past this many level terms, a matrix of all terms by all terms costs more than iterating without one. */
const MOST_DENSE_LEVELS = 500

/** A run of the design's terms. */
interface FeatureTerms extends SummarisedColumn {
  firstTerm: number
  termCount: number
}

/** The terms that one kind makes of one column. */
export interface TermGroup extends FeatureTerms {
  /** For each level, and then a blank: 1 for the first term, and so on. 0 for the reference, and one in no row. */
  codeOfLevel: Int32Array | null
  reference: number
}

/** The columns of the design matrix ("terms"). It is fixed once, on all rows; only their scaling varies by fold. */
export interface Design extends Survey {
  /** One for each of the user's columns, with all of its groups' terms. */
  features: FeatureTerms[]
  groups: TermGroup[]
  featureOfTerm: Int32Array
  groupOfTerm: Int32Array
  cellOfTerm: Int32Array
  /** How its products are held: as a whole matrix; with categories kept sparse; or not at all, for want of rows. */
  shape: 'dense' | 'sparse' | 'wide'
  /** Where a rule narrows the features: those on offer to each training set, by its blocks joined with commas. */
  shortlists?: Map<string, Int32Array>
}

/** JavaScript's own order is by UTF-16 unit, which differs beyond U+FFFF. */
function byCodePoint(a: string, b: string): number {
  let i = 0
  while (i < a.length && a[i] === b[i]) i++
  return (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1)
}

function levelNames(table: Table, { column, kind }: SummarisedColumn): string[] {
  return [...(termKinds[kind].levels(table, column) ?? []), BLANK_LEVEL]
}

/** Appends each of the group's terms' cells to `cells`. */
function groupOf(
  table: Table,
  summaries: Summaries,
  source: SummarisedColumn,
  cells: number[],
  wanted = -1,
): TermGroup {
  const { column, kind, cell, levels } = source
  const firstTerm = cells.length
  if (levels === null) {
    cells.push(cell)
    return { column, kind, cell, levels, firstTerm, termCount: 1, codeOfLevel: null, reference: -1 }
  }
  const blocks = range(0, summaries.blocks)
  const counts = range(0, levels + 1).map((level) => momentsOf(summaries, cell + level, blocks).n)
  const names = levelNames(table, source)
  const present = range(0, levels + 1)
    .filter((level) => counts[level])
    .sort((a, b) => byCodePoint(names[a], names[b]))
  const reference = counts[wanted]
    ? wanted
    : present.reduce((most, level) => (counts[level] > counts[most] ? level : most))
  const codeOfLevel = new Int32Array(levels + 1)
  for (const level of present) if (level !== reference) codeOfLevel[level] = cells.push(cell + level) - firstTerm
  return { column, kind, cell, levels, firstTerm, termCount: present.length - 1, codeOfLevel, reference }
}

function shapeOf(groups: TermGroup[], terms: number, rows: number): Design['shape'] {
  const numbers = groups.filter(({ levels }) => levels === null).length
  if (terms - numbers > MOST_DENSE_LEVELS && numbers < rows) return 'sparse'
  return terms > rows ? 'wide' : 'dense'
}

/** `sources` has those of each feature. */
export function designFor(
  table: Table,
  found: Survey,
  sources: SummarisedColumn[][],
  references?: ReadonlyMap<number, number>,
): Design {
  const cells: number[] = []
  const byFeature = sources.map((own) =>
    own.map((source) => groupOf(table, found.summaries, source, cells, references?.get(source.column))),
  )
  const groups = byFeature.flat()
  const features = byFeature.map((own) =>
    own.length > 1 ? { ...own[0], termCount: sum(own.map(({ termCount }) => termCount)) } : own[0],
  )
  const [featureOfTerm, groupOfTerm] = [features, groups].map((runs) => {
    const indices = sharedIntegers(cells.length)
    runs.forEach(({ firstTerm, termCount }, index) => indices.fill(index, firstTerm, firstTerm + termCount))
    return indices
  })
  const cellOfTerm = sharedIntegers(cells.length)
  cellOfTerm.set(cells)
  const shape = shapeOf(groups, cells.length, found.layout.targets.length)
  return { ...found, features, groups, featureOfTerm, groupOfTerm, cellOfTerm, shape }
}

/** All of a feature's groups, the first of which ranks it. */
export function groupsOf({ features, groups, groupOfTerm }: Design, feature: number): SummarisedColumn[] {
  const { firstTerm, termCount } = features[feature]
  return termCount ? groups.slice(groupOfTerm[firstTerm], groupOfTerm[firstTerm + termCount - 1] + 1) : []
}

/** The columns of numbers that are blank on some of the design's rows, and so filled in. */
export function filledColumns({ groups, summaries, layout }: Design): number[] {
  const blocks = range(0, layout.blocks)
  return groups.flatMap(({ column, cell, levels }) =>
    levels === null && momentsOf(summaries, cell, blocks).n < layout.targets.length ? column : [],
  )
}

/** Looks a word's code up in a list that has an entry for each level, and a last one for blanks. */
export function atLevel(byLevel: Int32Array | Float64Array, code: number): number {
  return byLevel[Number.isNaN(code) ? byLevel.length - 1 : code]
}

/** A term's mean and standard deviation on some blocks, which hold `total` rows, once its blanks are filled. */
export function spreadOf(
  design: Design,
  term: number,
  blocks: readonly number[],
  total: { rows: number; weight: number },
): Pick<Term, 'mean' | 'sd' | 'min' | 'max'> {
  const { n, weight, meanX, xx, min, max } = momentsOf(design.summaries, design.cellOfTerm[term], blocks)
  if (design.groups[design.groupOfTerm[term]].levels !== null) {
    const others = n < total.rows ? Math.max(0, total.weight - weight) : 0
    return { mean: weight / total.weight, sd: Math.sqrt(weight * others) / total.weight, min: 0, max: 1 }
  }
  return n
    ? { mean: meanX, sd: min < max ? Math.sqrt(xx / total.weight) : 0, min, max }
    : { mean: 0, sd: 0, min: 0, max: 0 }
}

export function describeTerms(table: Table, design: Design): Term[] {
  const blocks = range(0, design.layout.blocks)
  const { n: rows, weight } = momentsOf(design.summaries, design.target.cell, blocks)
  return design.groups.flatMap((group) => {
    const column = table.columns[group.column].name
    const names = group.levels === null ? null : levelNames(table, group)
    return range(group.firstTerm, group.firstTerm + group.termCount).map((term) => {
      const level = names ? names[design.cellOfTerm[term] - group.cell] : (termKinds[group.kind].level ?? null)
      const reference = names && names[group.reference]
      const name = termKinds[group.kind].nameOf(column, level)
      return { name, column, kind: group.kind, level, reference, ...spreadOf(design, term, blocks, { rows, weight }) }
    })
  })
}

/** The sum of the weights of a block's rows. */
export function weightOf({ summaries, target }: Survey, block: number): number {
  return momentsOf(summaries, target.cell, [block]).weight
}
