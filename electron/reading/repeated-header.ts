import { foldWord } from '@shared/dataset'
import type { Row } from '../formats/source'
import { isValue, textOf } from './cells'
import type { Frame } from './find-table'

/** Whether a row under the header is one of the header's own rows again. */
export function repeatsHeader({ headerRows }: Frame, { cells }: Row): boolean {
  return headerRows.some(
    ({ cells: names }) =>
      names.every((name, at) => foldWord(textOf(name)) === foldWord(textOf(cells[at]))) && !names.every(isValue),
  )
}
