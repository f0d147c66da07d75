import type { Prediction, Scoring } from '@shared/prediction'
import type { Row } from '../formats/source'
import { textOf } from '../reading/cells'

/** No screen shows more rows. */
const MOST_NAMED = 300

interface Kept {
  /** Among the file's rows of data, from 0. */
  index: number
  prediction: Prediction
}

const highestFirst = (a: Kept, b: Kept): number => b.prediction.value - a.prediction.value || a.index - b.index

/** The first `most` predictions as they go by or, if `sorted`, the highest. */
export class KeptRows {
  private kept: Kept[] = []
  private seen = 0
  private names = new Map<number, Scoring['firstRows'][number] | undefined>()

  constructor(
    private readonly most: number,
    private readonly sorted: boolean,
  ) {}

  /** Takes a chunk, and gives those of its rows that are kept so far. */
  admit(predictions: Prediction[]): number[] {
    const { most, sorted, kept, seen: first } = this
    const bar = kept.length < most ? -Infinity : sorted && most ? kept[most - 1].prediction.value : Infinity
    const added: Kept[] = []
    predictions.forEach((prediction, row) => prediction.value > bar && added.push({ index: first + row, prediction }))
    this.seen += predictions.length
    if (!added.length) return []
    this.kept = kept.concat(added)
    if (sorted) this.kept.sort(highestFirst)
    this.kept.length = Math.min(this.kept.length, most)
    this.names = new Map(this.kept.slice(0, MOST_NAMED).map(({ index }) => [index, this.names.get(index)]))
    return this.kept.filter(({ index }) => index >= first).map(({ index }) => index - first)
  }

  /** Tells where a row of data stands, once its chunk has been admitted. */
  name(index: number, { line, cells }: Row): void {
    if (this.names.has(index)) this.names.set(index, { line, label: textOf(cells[0]) })
  }

  result(): Pick<Scoring, 'predictions' | 'firstRows'> {
    return {
      predictions: this.kept.map(({ index, prediction }) =>
        this.sorted ? { row: index + 1, ...prediction } : prediction,
      ),
      firstRows: [...this.names.values()].filter((named) => named !== undefined),
    }
  }
}
