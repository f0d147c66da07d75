import { call } from '@shared/expression/expression'
import { BLANK_LEVEL } from '@shared/level'
import { holdsWords } from '../compute/table'
import type { FurtherKind } from './term'

/** Fewer blanks than these would give each a say of its own. */
const FEWEST_BLANKS = 10

/** 1 where a number is blank: that it was not given can tell as much as the number. */
export const blankTerm: FurtherKind = {
  suits: (column) => !holdsWords(column) && column.missing >= FEWEST_BLANKS,
  levels: () => null,
  values(cells) {
    const flags = new Float64Array(cells.length)
    for (let row = 0; row < cells.length; row++) if (Number.isNaN(cells[row])) flags[row] = 1
    return flags
  },
  nameOf: (column) => `${column}=${BLANK_LEVEL}`,
  level: BLANK_LEVEL,
  expression: (cell) => call('isBlank', cell),
}
