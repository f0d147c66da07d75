// The block that banks and statistical offices put under a header: one row for the unit, one for the scale, and so on.
import { textOf } from './cells'
import { isValue, type Seen } from './find-header'
import { ROW_LABEL } from './notes'

const UNIT_LABEL = /^(units?|unités?|einheit|unidad)( of measure)? ?:?$/i
const MOST_ROWS = 30

/** How many of the rows under the header describe its columns, with a label in place of their first cell. */
export function labelRowCount(below: Seen[], valueColumns: number[]): number {
  const isLabelled = ({ cells }: Seen): boolean => ROW_LABEL.test(textOf(cells[0]))
  const startsWithWord = ({ meanings }: Seen): boolean => meanings[0]?.kind === 'word'
  const hasWordForValue = ({ meanings }: Seen): boolean =>
    valueColumns.some((column) => column > 0 && meanings[column]?.kind === 'word')
  // Over dates or numbers, any word is a label.
  const overValues = valueColumns[0] === 0
  const count = below.findIndex((row) => !(overValues ? startsWithWord(row) : isLabelled(row)))
  if (count < 1 || count > MOST_ROWS) return 0
  const [block, rest] = [below.slice(0, count), below.slice(count)]
  const saysSo = block.some(
    (row) => hasWordForValue(row) || (overValues ? isLabelled(row) : /:$/.test(textOf(row.cells[0]))),
  )
  const goesOn = rest
    .slice(0, 5)
    .some((row) => (overValues ? !isValue(row.meanings[0]) && startsWithWord(row) : isLabelled(row)))
  return saysSo && !goesOn ? count : 0
}

export function namesUnits({ cells }: Seen): boolean {
  return UNIT_LABEL.test(textOf(cells[0]))
}

/** Whether a row spells out a survey's questions, over answers that repeat and are never like it. */
export function asksQuestions([row, ...below]: Seen[]): boolean {
  if (below.length < 5 || row.meanings.some(isValue)) return false
  const answered = [...row.meanings.keys()].flatMap((column) => {
    const answers = below.map(({ cells }) => textOf(cells[column])).filter(Boolean)
    const text = textOf(row.cells[column])
    return text && answers.length && new Set(answers).size * 2 <= answers.length ? [{ text, answers }] : []
  })
  if (answered.some(({ text, answers }) => answers.includes(text))) return false
  const long = answered.filter(
    ({ text, answers }) => / .+ /.test(text) && answers.every(({ length }) => length < text.length),
  )
  return long.length > 2 || long.some(({ text }) => text.endsWith('?'))
}
