import type { Cell, Row } from '../formats/source'
import { isBlank, meaningOf } from './cells'
import type { Plan } from './column-reader'
import { filledCount, type Notes, type Placed } from './notes'
import type { Summary } from './summary'
import { isBareTotalLabel, isStatisticLabel, isSumLabel, standsApart } from './totals'

/** A row that is data if data follow it, and may be a note or a total if it is among the last. */
export interface Held extends Placed {
  label?: string
}

interface Table {
  /** A total needs surer signs. */
  cautious: boolean
  isLevel(label: string): boolean
  numbersOf(row: Row): number[]
}

/** What a cell would be as a number of its column, without counting it. */
export function numberIn(cell: Cell | undefined, { kind, decimal, scale }: Plan): number {
  const meaning = meaningOf(cell)
  const number = meaning.kind === 'number' ? meaning : meaning.kind === 'word' ? meaning.measure : undefined
  if (!number || kind !== 'number') return NaN
  const factor = scale.factors.get(number.suffix ?? number.unit ?? '') ?? (number.suffix ? NaN : 1)
  return factor * (decimal === '.' ? number.point || number.comma : number.comma || number.point)
}

/** What the rows that end a table are. A `doubtful` one is called a total, and kept because its figures are not. */
export function judgeLastRows(
  held: Held[],
  summaries: Summary[],
  notes: Notes,
  { cautious, isLevel, numbersOf }: Table,
): ('total' | 'note' | 'doubtful' | 'data')[] {
  // In a sorted table, all the rows of a level such as Average may come last.
  const isLastLevel = (label: string): boolean => {
    const rows = held.filter((row) => row.label === label)
    return rows.length > 1 && !rows.some(({ afterGap }) => afterGap)
  }
  const inDoubt = held.filter(({ label }) => label && !isLevel(label) && !isLastLevel(label))
  const isTotal = (row: Held): boolean => {
    const { label = '', cells, afterGap } = row
    if (!summaries[0]?.rows || !inDoubt.includes(row)) return false
    if (isStatisticLabel(label)) return afterGap || inDoubt.length > 1
    if (cautious && !isBareTotalLabel(label) && !afterGap) return false
    const hasGaps = summaries.some(({ count, rows }, column) => count === rows && isBlank(cells[column]))
    return standsApart(label, numbersOf(row), summaries) || (isBareTotalLabel(label) && (hasGaps || afterGap))
  }
  const reasons = held.map((row) => (isTotal(row) ? 'total' : !row.label && notes.readsAsNote(row) ? 'note' : null))
  const first = reasons.findIndex(Boolean)
  const isSure = reasons.some((reason, at) => reason && notes.hasWordForValue(held[at]))
  return held.map((row, at) => {
    const { label = '' } = row
    // One note that cannot be data gives away the rest of its block.
    const trails = !label && ((first >= 0 && at > first) || (isSure && filledCount(row) === 1))
    const isDoubtful = isBareTotalLabel(label) && (inDoubt.includes(row) || (isSumLabel(label) && !isLevel(label)))
    return reasons[at] ?? (trails ? 'note' : isDoubtful ? 'doubtful' : 'data')
  })
}
