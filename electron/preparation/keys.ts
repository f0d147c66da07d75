// Finds rows by their keys, which match as a category's levels do.
import { isoDate } from '@shared/dataset'
import type { Listed, Lookup } from '@shared/steps/join'
import { holdsWords } from '../engine/compute/table'
import { levelFinder } from '../prediction/features'
import type { Series } from './steps'

type Cell = Listed['cells'][number]
type Values = Pick<Series, 'read' | 'levels'>

const textOf = (cell: string | number, isDate?: boolean): string =>
  isDate && typeof cell === 'number' ? isoDate(cell) : String(cell)

export function cellReader({ column, levels }: Series): (value: number) => Cell {
  const words = holdsWords(column) ? levels() : null
  return (value) => (Number.isNaN(value) ? null : words ? words[value] : value)
}

export function describeKey(cells: Cell[], areDates: (boolean | undefined)[]): string {
  return cells.map((cell, at) => (cell === null ? '' : textOf(cell, areDates[at]))).join(' · ')
}

/** The place of a word among these, or −1. Most keys are spelled alike, so the looser ways are set up only on need. */
export function wordFinder(words: readonly string[]): (word: string) => number {
  const found = new Map<string, number>()
  words.forEach((word, place) => found.set(word, place))
  let loosely: ReturnType<typeof levelFinder> | undefined
  return (word) => {
    let place = found.get(word)
    if (place !== undefined) return place
    loosely ??= levelFinder({ levels: words.map((level) => ({ level })) })
    found.set(word, (place = loosely(word)))
    return place
  }
}

/** The different values of one key column, numbered. */
class KeyColumn {
  readonly codes: Int32Array
  readonly size: number
  private readonly findWord: (word: string) => number

  constructor({ cells, isDate }: Listed) {
    const known = new Map<string, number>()
    const words: string[] = []
    this.codes = new Int32Array(cells.length).map((_, row) => {
      const cell = cells[row]
      if (cell === null) return -1
      const word = textOf(cell, isDate)
      if (!known.has(word)) known.set(word, words.push(word) - 1)
      return known.get(word) ?? -1
    })
    this.size = words.length
    this.findWord = wordFinder(words)
  }

  /** The code of each value of another table's column. */
  coder({ column, levels }: Series): (value: number) => number {
    if (holdsWords(column)) {
      const words = levels()
      const codes = new Int32Array(words.length).fill(-2)
      return (value) => {
        if (!(value >= 0)) return -1
        return codes[value] === -2 ? (codes[value] = this.findWord(words[value])) : codes[value]
      }
    }
    const codes = new Map([[NaN, -1]])
    return (value) => {
      let code = codes.get(value)
      if (code === undefined) codes.set(value, (code = this.findWord(textOf(value, column.type === 'date'))))
      return code
    }
  }
}

/** Numbers the different keys of a table in the order in which they come. A key with a blank in it is none. */
export class KeyIndex {
  /** For each row, its key's number or −1. */
  readonly keyOfRow: Int32Array
  /** For each key, its first row. */
  readonly firstRows: number[] = []
  /** A row whose key an earlier row has. */
  readonly repeatedRow: number | undefined
  private readonly columns: KeyColumn[]
  /** For each column after the first: from the key so far and that column's code, to the longer key. */
  private readonly longer: Map<number, number>[]

  constructor(keys: readonly Listed[]) {
    this.columns = keys.map((key) => new KeyColumn(key))
    this.longer = keys.slice(1).map(() => new Map())
    this.keyOfRow = this.combine(
      this.columns.map(({ codes }) => codes),
      true,
    )
    for (const [row, key] of this.keyOfRow.entries()) {
      if (key === this.firstRows.length) this.firstRows.push(row)
      else if (key >= 0) this.repeatedRow ??= row
    }
  }

  private combine([first, ...others]: Int32Array[], adds: boolean): Int32Array {
    return others.reduce((keys, codes, at) => {
      const [known, { size }] = [this.longer[at], this.columns[at + 1]]
      return keys.map((key, row) => {
        if (key < 0 || codes[row] < 0) return -1
        const pair = key * size + codes[row]
        if (adds && !known.has(pair)) known.set(pair, known.size)
        return known.get(pair) ?? -1
      })
    }, first)
  }

  /** For each row of a chunk of another table, the number of its key here, or −1. */
  matcher(keys: readonly Series[]): (chunk: number) => Int32Array {
    let coders: ((value: number) => number)[] | undefined
    const matches: Int32Array[] = []
    return (chunk) => {
      coders ??= keys.map((key, at) => this.columns[at].coder(key))
      return (matches[chunk] ??= this.combine(
        coders.map((codeOf, at) => {
          const values = keys[at].read(chunk)
          return new Int32Array(values.length).map((_, row) => codeOf(values[row]))
        }),
        false,
      ))
    }
  }
}

/** One column of a lookup, for the rows of another table. */
export function lookedUp(factOf: () => Lookup['facts'][number], keysOf: (chunk: number) => Int32Array): Values {
  let made: { values: Float64Array; words: string[]; otherwise: number } | undefined
  function make(): NonNullable<typeof made> {
    const { cells, otherwise = NaN } = factOf()
    const words: string[] = []
    const codes = new Map<string, number>()
    const values = new Float64Array(cells.length).map((_, key) => {
      const cell = cells[key]
      if (typeof cell !== 'string') return cell ?? NaN
      if (!codes.has(cell)) codes.set(cell, words.push(cell) - 1)
      return codes.get(cell) ?? NaN
    })
    return { values, words, otherwise }
  }
  return {
    read(chunk) {
      const { values, otherwise } = (made ??= make())
      const keys = keysOf(chunk)
      const cells = new Float64Array(keys.length)
      for (let row = 0; row < keys.length; row++) cells[row] = keys[row] < 0 ? otherwise : values[keys[row]]
      return cells
    },
    levels: () => (made ??= make()).words,
  }
}
