import type { Term } from '@shared/comparison'
import type { BlankLevel } from '@shared/level'
import { range, sharedIntegers } from '../compute/arrays'
import type { Table } from '../compute/table'
import { momentsOf, type Source } from './summaries'
import type { Survey } from './survey'

const BLANK_LEVEL: BlankLevel = '(missing)'

export interface Feature extends Source {
  firstTerm: number
  termCount: number
  /** For words: the term of each level and then of a blank; -1 for the reference level, and for one in no row. */
  termOfLevel: Int32Array | null
  reference: number
}

/** The columns of the design matrix ("terms"). It is fixed once, on all rows; only their scaling varies by fold. */
export interface Design extends Survey {
  features: Feature[]
  featureOfTerm: Int32Array
  cellOfTerm: Int32Array
  /** Where a rule narrows the features: those on offer to each training set, by its blocks joined with commas. */
  shortlists?: Map<string, Int32Array>
}

/** JavaScript's own order is by UTF-16 unit, which differs beyond U+FFFF. */
function byCodePoint(a: string, b: string): number {
  let i = 0
  while (i < a.length && a[i] === b[i]) i++
  return (a.codePointAt(i) ?? -1) - (b.codePointAt(i) ?? -1)
}

function levelNames(table: Table, column: number): string[] {
  return [...table.levels(column), BLANK_LEVEL]
}

export function designFor(table: Table, found: Survey): Design {
  const blocks = range(0, found.layout.blocks)
  const terms: [feature: number, cell: number][] = []
  const features = found.features.map(({ column, cell, levels }, index): Feature => {
    const firstTerm = terms.length
    if (levels === null) {
      terms.push([index, cell])
      return { column, cell, levels, firstTerm, termCount: 1, termOfLevel: null, reference: -1 }
    }
    const counts = range(0, levels + 1).map((level) => momentsOf(found.summaries, cell + level, blocks).n)
    const names = levelNames(table, column)
    const present = range(0, levels + 1)
      .filter((level) => counts[level])
      .sort((a, b) => byCodePoint(names[a], names[b]))
    const reference = present.reduce((most, level) => (counts[level] > counts[most] ? level : most))
    const termOfLevel = new Int32Array(levels + 1).fill(-1)
    for (const level of present) if (level !== reference) termOfLevel[level] = terms.push([index, cell + level]) - 1
    return { column, cell, levels, firstTerm, termCount: present.length - 1, termOfLevel, reference }
  })
  const [featureOfTerm, cellOfTerm] = [sharedIntegers(terms.length), sharedIntegers(terms.length)]
  terms.forEach(([feature, cell], term) => {
    featureOfTerm[term] = feature
    cellOfTerm[term] = cell
  })
  return { ...found, features, featureOfTerm, cellOfTerm }
}

/** Looks a word's code up in a list that has an entry for each level, and a last one for blanks. */
export function atLevel(byLevel: Int32Array | Float64Array, code: number): number {
  return byLevel[Number.isNaN(code) ? byLevel.length - 1 : code]
}

/** A term's mean and standard deviation on some blocks, which hold `rows` rows, once its blanks are filled. */
export function spreadOf(
  design: Design,
  term: number,
  blocks: readonly number[],
  rows: number,
): Pick<Term, 'mean' | 'sd' | 'min' | 'max'> {
  const { n, meanX, xx, min, max } = momentsOf(design.summaries, design.cellOfTerm[term], blocks)
  if (design.features[design.featureOfTerm[term]].levels !== null)
    return { mean: n / rows, sd: Math.sqrt(n * (rows - n)) / rows, min: 0, max: 1 }
  return n ? { mean: meanX, sd: min < max ? Math.sqrt(xx / rows) : 0, min, max } : { mean: 0, sd: 0, min: 0, max: 0 }
}

export function describeTerms(table: Table, design: Design): Term[] {
  const blocks = range(0, design.layout.blocks)
  return design.features.flatMap((feature) => {
    const column = table.columns[feature.column].name
    const names = feature.levels === null ? null : levelNames(table, feature.column)
    return range(feature.firstTerm, feature.firstTerm + feature.termCount).map((term) => {
      const spread = spreadOf(design, term, blocks, design.layout.targets.length)
      if (!names) return { name: column, column, level: null, reference: null, ...spread }
      const level = names[design.cellOfTerm[term] - feature.cell]
      return { name: `${column}=${level}`, column, level, reference: names[feature.reference], ...spread }
    })
  })
}
