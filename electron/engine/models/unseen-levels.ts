// A level never seen counts as the levels' average, weighted by rows, for a model that has no answer of its own.
import { range } from '../compute/arrays'
import type { Feature } from '../terms/features'
import type { Encoded, Responder } from './responder'

/** With more levels, a model pools the rare ones, and so has learned what a new one is like. */
const MOST_LEVELS = 31

/** Where a row has several new levels, each is averaged with the others at their commonest. */
export function averagingUnseen(features: Feature[], respond: Responder['respond']): Responder['respond'] {
  const few = features.flatMap(({ levels }, index) => (levels && levels.length <= MOST_LEVELS ? { levels, index } : []))
  return (encoded, rows) => {
    const unseen = few.filter(({ index }) => encoded[index].includes(NaN))
    const filled = [...encoded]
    for (const { index } of unseen) filled[index] = encoded[index].map((level) => level || 0)
    const atCommonest = respond(filled, rows)
    const etas = atCommonest.slice()
    for (const { levels, index } of unseen) {
      const own = range(0, rows).filter((row) => Number.isNaN(encoded[index][row]))
      const some: Encoded = filled.map((values) => Float64Array.from(own, (row) => values[row]))
      for (let level = 1; level < levels.length; level++) {
        some[index].fill(level)
        respond(some, own.length).forEach(
          (eta, i) => (etas[own[i]] += levels[level].share * (eta - atCommonest[own[i]])),
        )
      }
    }
    return etas
  }
}
