// A held-out row whose level the training set lacks has none of that category's terms, as if it were of the reference
// level. It is moved to the average.
import { range, sum } from '../compute/arrays'
import type { Table } from '../compute/table'
import { readTerms } from '../terms'
import { atLevel, type Design } from './design'
import { rowsOf } from './layout'
import type { Scaling } from './scaling'

/** For each category: the positions of its terms, and which rows of a block, chunk after chunk, have such a level. */
export function unseenRows(
  table: Table,
  { layout, groups, groupOfTerm }: Design,
  { unseen, terms }: Scaling,
  block: number,
): { positions: number[]; rows: number[] }[] {
  return [...unseen].flatMap(([index, codes]) => {
    const positions = range(0, terms.length).filter((j) => groupOfTerm[terms[j]] === index)
    const { codeOfLevel } = groups[index]
    if (!positions.length || !codeOfLevel) return []
    const rows: number[] = []
    let row = 0
    for (const chunk of table.chunkSizes.keys()) {
      const [{ offsets }, levels] = [rowsOf(layout, chunk, [block]), readTerms(table, groups[index], chunk)]
      for (let i = 0; i < offsets.length; i++, row++)
        if (codes.has(atLevel(codeOfLevel, levels[offsets[i]]))) rows.push(row)
    }
    return rows.length ? { positions, rows } : []
  })
}

/** `scores` are those of some standardised `coefficients`. */
export function moveToAverage(
  scores: Float64Array,
  coefficients: Float64Array,
  { means, sds }: Scaling,
  unseen: ReturnType<typeof unseenRows>,
): void {
  for (const { positions, rows } of unseen) {
    const average = sum(positions.map((j) => (coefficients[j] * means[j]) / sds[j]))
    for (const row of rows) scores[row] += average
  }
}
