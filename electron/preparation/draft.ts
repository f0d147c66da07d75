import type { Column } from '@shared/dataset'
import { Fault } from '@shared/fault'
import type { Series } from './steps'

/** Which rows of a chunk to leave out; `start` is the position of its first row. */
export type RowFilter = (chunk: number, start: number) => (row: number) => boolean

/** The table between two steps. Nothing is read yet, and every column still has all its rows. */
export class Draft {
  readonly filters: RowFilter[] = []
  private readonly byName: Map<string, Series>

  constructor(
    original: readonly Series[],
    readonly rowsKey: string,
  ) {
    this.byName = new Map(original.map((series) => [series.column.name, series]))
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

  add(series: Series): void {
    const { name } = series.column
    if (this.byName.has(name)) throw new Fault('bad-option', 'step.fault.nameTaken', { name })
    this.byName.set(name, series)
  }

  /** Takes the place of the column of that name. */
  replace(series: Series): void {
    this.byName.set(series.column.name, series)
  }
}
