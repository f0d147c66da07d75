// Tells a model's training rows from new ones, since a test on them would flatter it.
import { flagOf } from '@shared/dataset'
import { levelKey } from '../prediction/features'
import type { Series } from '../preparation/steps'
import { openTable, type TableRef } from '../storage/table'

/** With the target, this many of the strongest columns tell rows apart as well as all of them would. */
const MOST_COLUMNS = 24
/** Matches count as more than chance from this many standard deviations. */
const CHANCE_Z = 3

type Cells = Pick<Series, 'column' | 'read' | 'levels'>

export function mix(hash: number, bits: number, factor: number): number {
  const product = Math.imul(hash ^ bits, factor)
  return product ^ (product >>> 15)
}

function hashOfWord(word: string): number {
  return [...String(flagOf(word) ?? levelKey(word))].reduce(
    (hash, letter) => mix(hash, letter.codePointAt(0) ?? 0, 0x01000193),
    1,
  )
}

/** A 52-bit fingerprint of each row of a chunk. Numbers count to 7 digits, which survive being saved again. */
function fingerprinter(columns: Cells[]): (chunk: number) => Float64Array {
  const words = columns.map(({ column, levels }) =>
    column.type === 'number' || column.type === 'date' ? null : levels().map(hashOfWord),
  )
  return (chunk) => {
    const cells = columns.map(({ read }) => read(chunk))
    const [high, low] = [0, 1].map(() => new Int32Array(cells[0].length))
    cells.forEach((values, place) => {
      const bits = new Int32Array(new Float32Array(values).buffer)
      for (let row = 0; row < values.length; row++) {
        const cell = Number.isNaN(values[row]) ? -1 : (words[place]?.[values[row]] ?? bits[row])
        high[row] = mix(high[row], cell, 0x9e3779b1)
        low[row] = mix(low[row], cell, 0x85ebca6b)
      }
    })
    return cells[0].map((target, row) => (Number.isNaN(target) ? NaN : (high[row] >>> 12) * 2 ** 32 + (low[row] >>> 0)))
  }
}

export class OwnRows {
  /** Rising. */
  private readonly known: Float64Array
  private readonly fingerprintsOf: (chunk: number) => Float64Array

  /** `names` are the target and then the model's columns; `seriesOf` gives them in the file that is tested. */
  constructor(training: TableRef, names: string[], seriesOf: (name: string) => Series) {
    const compared = names.slice(0, 1 + MOST_COLUMNS)
    this.fingerprintsOf = fingerprinter(compared.map(seriesOf))
    const table = openTable(training)
    try {
      const ofTraining = fingerprinter(
        compared.map((name) => {
          const place = table.columns.findIndex((column) => column.name === name)
          return {
            column: table.columns[place],
            read: (chunk) => table.read(place, chunk),
            levels: () => table.levels(place),
          }
        }),
      )
      const all = new Float64Array(table.chunkSizes.reduce((sum, size) => sum + size, 0))
      let count = 0
      for (const chunk of table.chunkSizes.keys())
        for (const print of ofTraining(chunk)) if (!Number.isNaN(print)) all[count++] = print
      this.known = all.subarray(0, count).sort()
    } finally {
      table.close()
    }
  }

  /** 1 for each row of a chunk that equals a training row. */
  matches(chunk: number): Float64Array {
    const { known } = this
    return this.fingerprintsOf(chunk).map((print) => {
      let [from, to] = [0, known.length]
      while (from < to) {
        const middle = (from + to) >>> 1
        if (known[middle] < print) from = middle + 1
        else to = middle
      }
      return Number(known[from] === print)
    })
  }

  /** Where columns take few values, new rows match too: about as often as training rows have a twin. */
  isBeyondChance(matched: number, rows: number): boolean {
    const { known } = this
    const twins = known.reduce((sum, print, at) => sum + Number(print === known[at - 1] || print === known[at + 1]), 0)
    const chance = (twins + 1) / (known.length + 1)
    const variance = rows * chance * (1 - chance) * (1 + (2 * rows) / known.length)
    return matched > rows * chance + CHANCE_Z * Math.sqrt(variance)
  }
}
