// The block that banks and statistical offices put under a header: one row for the unit, one for the scale, and so on.
import { textOf } from './cells'
import { isValue, type Seen } from './find-header'

const UNIT_LABEL = /^(units?|unités?|einheit|unidad)( of measure)? ?:?$/i
const LABEL =
  /:$|^(units?|unités?|einheit|(unit )?multiplier|scale|currency|devise|frequency|fréquence|source|description|decimals|(series|data) (id|key|code|type|start|end)|last update)$/i
const MOST_ROWS = 30

/** How many of the rows under the header describe its columns, with a label in place of their first cell. */
export function labelRowCount(below: Seen[], valueColumns: number[]): number {
  const isLabelled = ({ cells }: Seen): boolean => LABEL.test(textOf(cells[0]))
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
