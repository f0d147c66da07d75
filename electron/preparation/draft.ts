import type { Column } from '@shared/dataset'
import { Fault } from '@shared/fault'
import type { History } from '@shared/steps/row-order'
import { holdsWords } from '../engine/compute/table'
import type { Series, Tables } from './steps'
import type { Matching } from './unmatched'

/** A number that means "missing" in these columns. */
export interface Code {
  value: number
  columns: string[]
}

/** Which rows of a chunk to leave out; `start` is the position of its first row. */
export type RowFilter = (chunk: number, start: number) => (row: number) => boolean

const NO_TABLES: Tables = {
  open() {
    throw new Fault('bad-option', 'step.fault.noTable')
  },
}

/** The table between two steps. Nothing is read yet, and every column still has all its rows. */
export class Draft {
  readonly filters: RowFilter[] = []
  readonly matchings: Matching[] = []
  /** For each formula that reads earlier rows, in order: what later rows will need. */
  readonly histories: (() => History)[] = []
  /** Kept for the columns that a join brings later. */
  readonly codes: Code[] = []
  private byName: Map<string, Series>

  constructor(
    original: readonly Series[],
    readonly rowsKey: string,
    /** All but the last are alike. */
    public chunkSizes: number[],
    readonly tables: Tables = NO_TABLES,
  ) {
    this.byName = new Map(original.map((series) => [series.column.name, series]))
  }

  get chunks(): number {
    return this.chunkSizes.length
  }

  get series(): Series[] {
    return [...this.byName.values()]
  }

  get columns(): Column[] {
    return this.series.map(({ column }) => column)
  }

  find(name: string): Series | undefined {
    return this.byName.get(name)
  }

  need(name: string): Series {
    const series = this.find(name)
    if (series) return series
    throw new Fault('unknown-column', 'fault.unknownColumn', { column: name, columns: [...this.byName.keys()] })
  }

  needWords(name: string): Series {
    const series = this.need(name)
    if (holdsWords(series.column)) return series
    throw new Fault('bad-option', 'step.fault.notWords', { column: name })
  }

  checkFree(name: string): void {
    if (!name.trim()) throw new Fault('bad-option', 'step.fault.noName')
    if (this.byName.has(name)) throw new Fault('bad-option', 'step.fault.nameTaken', { name })
  }

  add(series: Series): void {
    this.checkFree(series.column.name)
    this.byName.set(series.column.name, series)
  }

  /** The column keeps its place, and those that were made from it stay its kin. */
  rename(from: string, to: string): void {
    this.need(from)
    // Newer data may come with the new name already.
    if (from === to) return
    this.checkFree(to)
    // A file to predict may use either of a column's names, so none can pass to another column.
    if (this.columns.some(({ name, source }) => source === to && name !== from))
      throw new Fault('bad-option', 'step.fault.nameInFile', { name: to })
    const renamed = this.series.map((series): Series => {
      const { name, source = name, madeFrom, madeFromEarlier } = series.column
      if (name === from)
        return { ...series, column: { ...series.column, name: to, ...(!madeFrom && { source }) }, changed: true }
      if (!madeFrom) return series
      const now = (one: string): string => (one === from ? to : one)
      const earlier = madeFromEarlier?.map(({ column, lag }) => ({ column: now(column), lag }))
      return {
        ...series,
        column: { ...series.column, madeFrom: madeFrom.map(now), ...(earlier && { madeFromEarlier: earlier }) },
      }
    })
    this.byName = new Map(renamed.map((series) => [series.column.name, series]))
  }

  /** Takes the place of the column of that name. */
  replace(series: Series): void {
    this.byName.set(series.column.name, series)
  }
}
