import type { CompareSpec } from '@shared/comparison'
import type { Screening } from '@shared/screening'

/** By fold: the mean of the loss that decides, and the mean squared error, which is the one that is shown. */
export interface FoldErrors {
  losses: number[]
  squares: number[]
}

/** From each fold's errors on each set of features. */
export function errorsBySet(byFold: [loss: number, square: number][][]): FoldErrors[] {
  return byFold[0].map((_, set) => ({
    losses: byFold.map((own) => own[set][0]),
    squares: byFold.map((own) => own[set][1]),
  }))
}

/** The model that the verdicts and "How few will do?" rest on. */
export interface Judge {
  name: Screening['restsOn']
  /** The weight of each fold's rows. */
  sizes: number[]
  /** With every column, and with none. */
  whole: FoldErrors
  baseline: FoldErrors
  /** The features that it uses, in each resample. */
  picks(): Promise<Set<number>[]>
  /** Its errors without each set of features. */
  without(sets: number[][]): Promise<FoldErrors[]>
  /** For each of its orders, the errors on the first so many features, which each fold chooses for itself. */
  leading(counts: number[]): Promise<Partial<Record<CompareSpec['topBy'], FoldErrors[]>>>
}
