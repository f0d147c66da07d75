// What every kind of leak is sought in.
import { range } from '../../compute/arrays'
import type { Table } from '../../compute/table'
import { families } from '../../families'
import type { Target } from '../../families/target'
import { associationOf, type Association } from '../../matrix/association'
import { gather, type Layout } from '../../matrix/layout'
import { sampleLayout } from '../../matrix/sample'
import type { SummarisedColumn, Summaries } from '../../matrix/summaries'

/** From this correlation up, one figure is all but a copy of another. */
export const COPY_R = 0.999
/** The most of the target's variance that a formula leaves. */
export const FORMULA_LEFT = 1e-4
/** On fewer rows, a column that is merely strong may put them all in the target's order. */
export const FEWEST_ROWS = 20
/** A few rows clear nearly every column. Those that they do not are tried on more. */
const ROWS = { probe: 48, sample: 2000 }

/** Columns that give the target away: each alone, or for a `sum` or a `product`, together. */
export interface Leak {
  how: 'copy' | 'shape' | 'band' | 'average' | 'outcome' | 'sum' | 'product'
  columns: number[]
}

export interface Suspect extends SummarisedColumn, Association {}

/** What is known of the rows and the target. */
export class Search {
  readonly layout: Layout
  readonly summaries: Summaries
  readonly blocks: number[]
  readonly isBinary: boolean
  /** The layout holds something else than the target's own values, such as their logarithm. */
  readonly isTransformed: boolean
  private readonly samples = new Map<number, Layout>()

  constructor(
    readonly table: Table,
    { layout, summaries }: { layout: Layout; summaries: Summaries },
    readonly target: Target,
  ) {
    this.layout = layout
    this.summaries = summaries
    this.blocks = range(0, layout.blocks)
    const family = families[target.response.kind]
    this.isBinary = family.isBinary
    this.isTransformed = !!family.transform
  }

  suspectOf(source: SummarisedColumn): Suspect {
    const { column, kind, cell, levels } = source
    return Object.assign(associationOf(this.summaries, source, this.blocks), { column, kind, cell, levels })
  }

  /** A total is the sum of its parts, but its logarithm is not. */
  asWritten(rows: Layout): Layout {
    return this.isTransformed ? { ...rows, targets: gather(this.table, rows, this.target.column) } : rows
  }

  /** A seeded sample, with the target as it is written. */
  rows(size: number | keyof typeof ROWS): Layout {
    const count = typeof size === 'number' ? size : ROWS[size]
    const sample = this.samples.get(count) ?? this.asWritten(sampleLayout(this.layout, count))
    this.samples.set(count, sample)
    return sample
  }
}
