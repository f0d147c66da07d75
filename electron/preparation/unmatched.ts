import type { Notice } from '@shared/notice'
import { LONGEST_LIST } from '@shared/wording'
import { cellReader, describeKey } from './keys'
import type { Series } from './steps'

/** How the rows of a table found theirs in a lookup. */
export interface Matching {
  file: string
  keys: Series[]
  keysOf(chunk: number): Int32Array
}

/** Tells of the rows that found nothing, among those of each chunk that `counts`. */
export function unmatchedNotices(
  { file, keys, keysOf }: Matching,
  chunks: number,
  counts: (chunk: number) => (row: number) => boolean,
): Notice[] {
  const examples = new Set<string>()
  const areDates = keys.map(({ column }) => column.type === 'date')
  let readers: ReturnType<typeof cellReader>[] | undefined
  let rows = 0
  for (let chunk = 0; chunk < chunks; chunk++) {
    const [found, isCounted] = [keysOf(chunk), counts(chunk)]
    let values: Float64Array[] | undefined
    for (let row = 0; row < found.length; row++) {
      if (found[row] >= 0 || !isCounted(row)) continue
      rows++
      if (examples.size > LONGEST_LIST) continue
      readers ??= keys.map(cellReader)
      const cells = (values ??= keys.map(({ read }) => read(chunk))).map((own, at) => readers?.[at](own[row]) ?? null)
      examples.add(describeKey(cells, areDates))
    }
  }
  const [columns, quotes] = [keys.map(({ column }) => column.name), [...examples].map((text) => ({ text }))]
  return rows ? [{ code: 'unmatched', columns, quotes, values: { file, rows } }] : []
}
