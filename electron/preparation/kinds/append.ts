import { isoDate, type Column } from '@shared/dataset'
import { Fault } from '@shared/fault'
import type { Append } from '@shared/steps/append'
import { holdsWords } from '../../engine/compute/table'
import { isSameUnit } from '../../reading/currencies'
import { MOST_CHUNK_ROWS } from '../../storage/dataset-schema'
import type { Draft } from '../draft'
import { recoded } from '../formula-series'
import { wordFinder } from '../keys'
import type { Series, Stored } from '../steps'
import { rowsIn } from './drop-picked'

const CHUNK_CELLS = 2 ** 22

type Values = Pick<Series, 'read' | 'levels'>

const reach = ({ min, max }: Column): number => Math.max(Math.abs(min ?? 0), Math.abs(max ?? 0))

/** 12% is held as 0.12, and a bare 12 as 12. */
function isOtherUnit(own: Column, added: Column): boolean {
  if (!own.percent === !added.percent) return !!own.unit && !!added.unit && !isSameUnit(own.unit, added.unit)
  const [share, bare] = own.percent ? [own, added] : [added, own]
  return reach(bare) > Math.max(1, 10 * reach(share))
}

/** The file was read with the table's types, but the user may have changed one since. */
function checkAlike(own: Column, added: Series, file: string): void {
  const { name: column, type } = own
  const isNumbers = (): boolean => added.levels().every((word) => Number.isFinite(Number(word)))
  const fits =
    holdsWords(own) || type === added.column.type || (type === 'number' && holdsWords(added.column) && isNumbers())
  if (!fits) throw new Fault('bad-option', 'append.fault.type', { column, file })
  if (type === 'number' && isOtherUnit(own, added.column))
    throw new Fault('other-unit', 'append.fault.unit', {
      column,
      file,
      found: added.column.unit ?? 'none',
      own: own.unit ?? 'none',
    })
}

/** The added column's values, as the table's own column holds them. New words come after its own. */
function inTermsOf(own: Series, added: Series, { chunkSizes }: Stored): Values {
  const isWords = holdsWords(added.column)
  if (!holdsWords(own.column)) {
    const numbers = isWords ? added.levels().map(Number) : null
    return { ...own, read: numbers ? (chunk) => added.read(chunk).map((code) => numbers[code] ?? NaN) : added.read }
  }
  let made: { words: string[]; recode(values: Float64Array): Float64Array } | undefined
  function make(): NonNullable<typeof made> {
    const words = [...own.levels()]
    const find = wordFinder(words.slice())
    const codeOf = (word: string): number => (find(word) >= 0 ? find(word) : words.push(word) - 1)
    if (isWords) {
      const codes = added.levels().map(codeOf)
      return { words, recode: (values) => recoded(values, codes) }
    }
    const write = added.column.type === 'date' ? isoDate : String
    const codes = new Map([[NaN, NaN]])
    for (const chunk of chunkSizes.keys())
      for (const value of added.read(chunk)) if (!codes.has(value)) codes.set(value, codeOf(write(value)))
    return { words, recode: (values) => values.map((value) => codes.get(value) ?? NaN) }
  }
  return { read: (chunk) => (made ??= make()).recode(added.read(chunk)), levels: () => (made ??= make()).words }
}

/** Copies those rows of a column that fall in `cells`. Its first row goes at `offset`, which may lie before them. */
function copyRows(read: Series['read'], sizes: number[], cells: Float64Array, offset: number): void {
  for (let chunk = Math.max(0, Math.floor(-offset / sizes[0])); chunk < sizes.length; chunk++) {
    const at = offset + chunk * sizes[0]
    if (at >= cells.length) break
    if (at + sizes[chunk] > 0) cells.set(read(chunk).subarray(Math.max(0, -at), cells.length - at), Math.max(0, at))
  }
}

/** Chunks stay of one size but for the last, so that a row's position still follows from its chunk. */
export function append({ table: number, file, pairs, known, skipsKnown }: Append, draft: Draft): void {
  const table = draft.tables.open(number)
  const byName = new Map(table.series.map((series) => [series.column.name, series]))
  const sources = new Map(pairs.map(({ name, from }) => [name, byName.get(from)]))
  const columns = draft.series.map((own) => ({ own, added: sources.get(own.column.name) }))
  if (!columns.some(({ added }) => added)) throw new Fault('unknown-column', 'append.fault.noColumns', { file })
  for (const { own, added } of columns) if (added) checkAlike(own.column, added, file)

  const before = draft.chunkSizes
  const start = before.reduce((sum, size) => sum + size, 0)
  const rows = start + table.rows
  const roomy = Math.min(MOST_CHUNK_ROWS, Math.floor(CHUNK_CELLS / columns.length))
  const size = before.length > 1 ? before[0] : Math.max(before[0], roomy)
  const sizes = Array.from({ length: Math.ceil(rows / size) }, (_, chunk) => Math.min(size, rows - chunk * size))
  for (const { own, added } of columns) {
    const values = added && inTermsOf(own, added, table)
    draft.replace({
      ...own,
      column: { ...own.column, levelCount: null },
      read(chunk) {
        if ((chunk + 1) * size <= start) return own.read(chunk)
        const cells = new Float64Array(sizes[chunk]).fill(NaN)
        copyRows(own.read, before, cells, -chunk * size)
        if (values) copyRows(values.read, table.chunkSizes, cells, start - chunk * size)
        return cells
      },
      levels: (values ?? own).levels,
      changed: true,
    })
  }
  draft.chunkSizes = sizes
  if (skipsKnown) draft.filters.push(rowsIn(known.map(([first, last]) => [start + first, start + last])))
}
