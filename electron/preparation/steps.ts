import { foldWord, type Column } from '@shared/dataset'
import { expressionOf } from '@shared/expression/added'
import { evaluate } from '@shared/expression/evaluate'
import { FORMULA_INPUTS, type PreparationStep } from '@shared/preparation'
import { MS_PER_DAY } from '../formats/source'

/** A column and the means to read it, from wherever its rows are. Steps know nothing else of a table. */
export interface Series {
  column: Column
  read(chunk: number): Float64Array
  levels(): readonly string[]
  /** Its place among the stored columns, if its words are stored there. */
  stored?: number
  /** A step made or changed its values. */
  changed?: boolean
}

/** Which rows of a chunk to leave out; `start` is the position of its first row. */
export type RowFilter = (chunk: number, start: number) => (row: number) => boolean

type Step<Kind> = Extract<PreparationStep, { kind: Kind }>

function addedSeries(step: Step<'add-column'>, inputs: Series[]): Series {
  const { name, levels } = step
  const expression = expressionOf(step)
  const madeFrom = [...new Set(inputs.flatMap(({ column }) => column.madeFrom ?? column.name))]
  const figures = { missing: 0, min: null, max: null, mean: null, levelCount: null }
  return {
    column: { name, type: levels.length ? 'category' : 'number', ...figures, identifier: false, unit: null, madeFrom },
    read(chunk) {
      const read = inputs.map((input) => ({ values: input.read(chunk) }))
      return evaluate(expression, read[0].values.length, (column) => read[step.of.indexOf(column)]).values
    },
    levels: () => levels,
    changed: true,
  }
}

/** Null if the condition does not suit the column's type. A blank meets no condition but `blank`. */
function filterWhere({ test, value }: Step<'drop-where'>, series: Series): RowFilter | null {
  const { type } = series.column
  const where =
    (meets: (cell: number) => boolean): RowFilter =>
    (chunk) => {
      const values = series.read(chunk)
      return (row) => meets(values[row])
    }
  if (test === 'blank') return where(Number.isNaN)
  if (type === 'category' || type === 'text') {
    if (test === 'below' || test === 'above') return null
    let code: number | undefined
    const sought = foldWord(String(value))
    return where((cell) => {
      code ??= series.levels().findIndex((level) => foldWord(level) === sought)
      return cell >= 0 && (cell === code) === (test === 'equal')
    })
  }
  if (typeof value !== (type === 'date' ? 'string' : 'number')) return null
  const bound = typeof value === 'number' ? value : Date.parse(value) / MS_PER_DAY
  if (Number.isNaN(bound)) return null
  return where((cell) => {
    const side = Math.sign((type === 'date' ? Math.floor(cell) : cell) - bound)
    return { below: side < 0, above: side > 0, equal: side === 0, different: Math.abs(side) === 1 }[test]
  })
}

function filterPicked({ ranges }: Step<'drop-picked'>): RowFilter {
  return (_, start) => {
    const ahead = ranges.filter(([, last]) => last >= start)
    return (row) => ahead.some(([first, last]) => start + row >= first && start + row <= last)
  }
}

/**
 * The columns after the steps, still with all their rows, and the filters that leave rows out. Nothing is read yet.
 * `skipped` are the places of the steps that do not apply to this table.
 */
export function applySteps(
  original: readonly Series[],
  steps: readonly PreparationStep[],
  rowsKey: string,
): { series: Series[]; filters: RowFilter[]; skipped: number[] } {
  const byName = new Map(original.map((series) => [series.column.name, series]))
  const filters: RowFilter[] = []

  function apply(step: PreparationStep): boolean {
    switch (step.kind) {
      case 'add-column': {
        const inputs = step.of.flatMap((name) => byName.get(name) ?? [])
        const fits = inputs.map(({ column }) => column.type).join() === FORMULA_INPUTS[step.formula].join()
        return fits && !byName.has(step.name) && !!byName.set(step.name, addedSeries(step, inputs))
      }
      case 'drop-where': {
        const series = byName.get(step.column)
        const filter = series && filterWhere(step, series)
        return !!filter && filters.push(filter) > 0
      }
      case 'drop-picked':
        return step.rowsKey === rowsKey && filters.push(filterPicked(step)) > 0
      case 'keep-code':
        return true
      case 'blank-code':
        for (const series of step.columns.map((name) => byName.get(name))) {
          if (series?.column.type !== 'number') continue
          const read = (chunk: number): Float64Array =>
            series.read(chunk).map((cell) => (cell === step.value ? NaN : cell))
          byName.set(series.column.name, { ...series, read, changed: true })
        }
        return true
    }
  }

  // Codes go first, whenever they were answered: the square of −200 is no more a value than −200.
  const order = [...steps.keys()].sort((a, b) => +(steps[b].kind === 'blank-code') - +(steps[a].kind === 'blank-code'))
  const skipped = order.filter((place) => !apply(steps[place]))
  return { series: [...byName.values()], filters, skipped }
}
