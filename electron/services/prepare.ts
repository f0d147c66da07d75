import type { FormulaPreview, prepareCalls } from '@shared/calls/prepare'
import type { Column } from '@shared/dataset'
import { compile } from '@shared/formula/compile'
import { columnsIn } from '@shared/formula/names'
import type { Added } from '@shared/steps/add-column'
import { sum } from '../engine/compute/arrays'
import { holdsWords, readColumn } from '../engine/compute/table'
import { Draft } from '../preparation/draft'
import { orderedEvaluatorOf } from '../preparation/formula-series'
import { rowOrderOf } from '../preparation/row-order'
import { openTable, type StoredTable } from '../storage/table'
import type { Context, Handlers } from './handlers'

const SHOWN = { rows: 6, columns: 3, letters: 100, levels: 1000 }

/** An earlier step is shown on all the rows, since those that later steps leave out are not known apart. */
async function before<Result>(
  place: number,
  { session }: Context,
  use: (table: StoredTable) => Result,
): Promise<Result> {
  const { ref, settings } = await session.settled()
  const steps = settings.preparation.filter(({ kind }, at) => at < place || kind === 'append')
  const earlier = ref.prepared && { ...ref.prepared, steps, columns: new Map(), keptRows: [], keptLevels: new Map() }
  const table = openTable(place < settings.preparation.length ? { ...ref, prepared: earlier } : ref)
  try {
    return use(table)
  } finally {
    table.close()
  }
}

/** In one chunk, since those of a table that lost rows differ in size. */
function wholeDraft(table: StoredTable): Draft {
  const series = table.columns.map((column, place) => ({
    column,
    read: () => readColumn(table, place),
    levels: () => table.levels(place),
  }))
  return new Draft(series, '', [sum(table.chunkSizes)])
}

function previewOf(table: StoredTable, { formula, over }: Pick<Added, 'formula' | 'over'>): FormulaPreview {
  const [{ type, expression }, of] = [compile(formula, table.columns), columnsIn(formula)]
  // Just the first chunk's words, of the millions that a column may have.
  const series = table.columns.map((column, place) => {
    let codes: Float64Array | undefined
    const cells = (): Float64Array => (codes ??= table.read(place, 0))
    return {
      column,
      read: () => (holdsWords(column) ? cells().map((code, row) => (code >= 0 ? row : NaN)) : cells()),
      levels: () => Array.from(cells(), (code) => (code >= 0 ? table.word(place, code) : '')),
    }
  })
  const draft = new Draft(series, '', table.chunkSizes.slice(0, 1))
  const result = orderedEvaluatorOf(expression, { of, over }, over ? wholeDraft(table) : draft).evaluator(0)
  const inputs = of.slice(0, SHOWN.columns).map((name) => draft.need(name))
  const vectors = [
    ...inputs.map(({ column, read, levels }) => ({
      values: read(0),
      levels: holdsWords(column) ? levels() : undefined,
    })),
    result,
  ]
  const values = result.values.subarray(0, table.chunkSizes[0])
  const known = values.filter((value) => !Number.isNaN(value))
  const [min, max] = [Math.min(...known), Math.max(...known)]
  const made = { name: '', type: type === 'blank' ? 'number' : type, min, max, unit: null } as Column
  return {
    columns: [...inputs.map(({ column }) => column), made],
    cells: Array.from(values.subarray(0, SHOWN.rows), (_, row) =>
      vectors.map(({ values, levels }) =>
        Number.isNaN(values[row]) ? null : (levels?.[values[row]].slice(0, SHOWN.letters) ?? values[row]),
      ),
    ),
    tried: { rows: values.length, blank: values.length - known.length, true: known.filter(Boolean).length },
  }
}

export const prepareHandlers: Handlers<typeof prepareCalls> = {
  'prepare.columns': ({ place }, context) => before(place, context, ({ columns }) => [...columns]),
  'prepare.levels': ({ place, column }, context) =>
    before(place, context, (table) => {
      const found = table.columns.findIndex(({ name }) => name === column)
      return found >= 0 && holdsWords(table.columns[found]) ? table.levels(found).slice(0, SHOWN.levels) : []
    }),
  'prepare.order': ({ place }, context) => {
    const { validation } = context.session.project.settings
    return before(place, context, (table) => rowOrderOf(table, validation.by === 'time' ? validation : {}))
  },
  'prepare.preview': ({ place, ...added }, context) => before(place, context, (table) => previewOf(table, added)),
}
