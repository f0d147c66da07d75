// The rows that judge a trial. They are all training rows of the caller.
import type { TrainingFrame } from '../../matrix/frame'

export interface HoldOut {
  training: Int32Array
  held: Int32Array
}

const PARTS = 5
/** Further parts are held out in turn until about this many rows have been. */
const ENOUGH_ROWS = 3000
/** In time order, only the latest parts have enough before them. */
const ORDERED_PARTS = 2

/** Both sides keep the order of `rows`, which is random. Whole blocks are held out, the last first. */
export function holdOutsOf({ blocks, isOrdered }: TrainingFrame, rows: Int32Array): HoldOut[] {
  const names = [...new Set(rows.map((row) => blocks[row]))].sort((a, b) => b - a)
  const count = Math.min(PARTS, names.length > 1 ? names.length : rows.length)
  const partOfBlock = new Map(names.map((name, place) => [name, Math.floor((place * count) / names.length)]))
  const partOf = (row: number, place: number): number => {
    if (names.length > 1) return partOfBlock.get(blocks[row]) ?? 0
    return place % count
  }
  const [parts, looksAhead] = [rows.map(partOf), isOrdered && names.length > 1]
  const holdOuts: HoldOut[] = []
  for (let part = 0, seen = 0; part < (looksAhead ? ORDERED_PARTS : count) && seen < ENOUGH_ROWS; part++) {
    const held = rows.filter((_, place) => parts[place] === part)
    const training = rows.filter((_, place) => (looksAhead ? parts[place] > part : parts[place] !== part))
    if (training.length) holdOuts.push({ training, held })
    seen += held.length
  }
  return holdOuts
}
