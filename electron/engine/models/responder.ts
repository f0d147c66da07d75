// A stored model, as screens and exports use it. They ask for one of its abilities, and never for its name.
import type { FlexibleResult, Term } from '@shared/comparison'
import type { ModelEffects } from '@shared/drivers/effect-tables'
import type { ModelFormula } from '@shared/expression/expression'
import { scoped } from '../compute/workspace'
import { averageOf, featuresOf, type Feature } from '../terms/features'

/** For each feature, each row's number or the place of its level. NaN stands for a blank number, or a new level. */
export type Encoded = Float64Array[]

/** What one thing adds to each row. A column's delayed effects are in its part. */
export interface Part {
  kind: 'level' | 'trend' | 'season' | 'column'
  column?: string
  values: Float64Array
}

/** Of a model that follows the rows in time. Its features include the date and the series. */
interface OverTime {
  /** A row's answer depends on the rows before it, so they must be asked about together. */
  carriesOver: boolean
  /** The parts add up to η or, if `isLogarithm`, to its logarithm. */
  parts(encoded: Encoded, rows: number): { parts: Part[]; isLogarithm: boolean }
  /** How unsure each row's answer is: a factor for its range. */
  spreads(encoded: Encoded, rows: number): Float64Array
}

export interface Responder {
  /** Those that the answer depends on, the strongest first. */
  features: Feature[]
  /** Each row's η. `onProgress` is called between pieces of long work, with the rows that are done. */
  respond(encoded: Encoded, rows: number, onProgress?: (done: number) => void): Float64Array
  /** For each feature, or the strongest: each row's η without that feature's share. `etas` are from `respond`. */
  withoutEach(encoded: Encoded, etas: Float64Array): Float64Array[]
  /** For a model that is a sum of parts. */
  formula?(): ModelFormula
  /** What each column does, and each pair. */
  effects?(): ModelEffects
  overTime?: OverTime
}

const BLOCK_ROWS = 512
/** A model without parts is asked once more for each column's share, so only its strongest columns get one. */
const MOST_SHARES = 40

/** Overwrites each row's share with its η less that share. */
export function takenFrom(etas: Float64Array, shares: Float64Array): Float64Array {
  for (let row = 0; row < etas.length; row++) shares[row] = etas[row] - shares[row]
  return shares
}

export function responderByBlocks(
  features: Feature[],
  respondTo: (encoded: Encoded, rows: number) => Float64Array,
): Responder {
  function respond(encoded: Encoded, rows: number, onProgress?: (done: number) => void): Float64Array {
    const answers = new Float64Array(rows)
    for (let from = 0; from < rows; from += BLOCK_ROWS) {
      onProgress?.(from)
      const to = Math.min(from + BLOCK_ROWS, rows)
      const block = encoded.map((values) => values.subarray(from, to))
      scoped(() => answers.set(respondTo(block, to - from), from))
    }
    return answers
  }
  return {
    features,
    respond,
    withoutEach(encoded, { length: rows }) {
      const asked = features.slice(0, MOST_SHARES)
      // Few rows, such as the one of What if, are asked about together.
      const together = rows * asked.length <= BLOCK_ROWS ? [asked] : asked.map((feature) => [feature])
      return together.flatMap((some) => {
        const varied = encoded.map((values, index) => {
          const copies = new Float64Array(rows * some.length)
          some.forEach((feature, at) => {
            if (feature === features[index]) copies.fill(averageOf(feature), at * rows, (at + 1) * rows)
            else copies.set(values, at * rows)
          })
          return copies
        })
        const answers = respond(varied, rows * some.length)
        return some.map((_, at) => answers.subarray(at * rows, (at + 1) * rows))
      })
    },
  }
}

/** The features behind some of a model's terms, by their held-out importance. */
export function byImportance(terms: readonly Term[], { importance }: FlexibleResult, used: number[]): Feature[] {
  const ranks = new Map(importance.map(({ column }, rank) => [column, rank]))
  const rankOf = (term: number): number => ranks.get(terms[term].column) ?? ranks.size
  return featuresOf(
    terms,
    used.toSorted((a, b) => rankOf(a) - rankOf(b)),
  )
}
