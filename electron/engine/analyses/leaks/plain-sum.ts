// Sums among the strongest numbers, from a sample's rows: for Explore, which has no products between columns.
import { unexplainedBy } from '../partial'
import { FORMULA_LEFT, type Search, type Suspect } from './search'

const TRIED = { columns: 30, rows: 100 }
/** Rows beyond the columns that a formula must hold on. */
const LEAST_FREEDOM = 10

export function plainSumAmong(search: Search, suspects: Suspect[]): number[] | undefined {
  if (search.isBinary) return undefined
  const { table } = search
  const holds = (columns: number[], rows: Parameters<Search['rows']>[0]): boolean => {
    const { share, freedom } = unexplainedBy(table, search.rows(rows), columns)
    return share <= FORMULA_LEFT && freedom >= LEAST_FREEDOM
  }
  // Blanks in idle columns would leave no complete row.
  const strongest = suspects
    .filter(({ levels, column }) => levels === null && !table.columns[column].missing)
    .sort((a, b) => b.strength - a.strength)
    .slice(0, TRIED.columns)
    .map(({ column }) => column)
  if (strongest.length < 2 || !holds(strongest, TRIED.rows) || !holds(strongest, 'sample')) return undefined
  const parts = strongest.reduceRight((kept, column) => {
    const others = kept.filter((other) => other !== column)
    return holds(others, 'sample') ? others : kept
  }, strongest)
  return parts.length > 1 ? parts : undefined
}
