// An effect that carries over reaches rows in any other chunk, so such a model answers a whole file at once.
import { sum } from '../engine/compute/arrays'
import type { Encoded, Responder } from '../engine/models/responder'

/** What a model says of one chunk's rows. */
export interface Said {
  etas: Float64Array
  /** Null for a model that is as sure of every row. */
  spreads: Float64Array | null
  withoutEach?(): Float64Array[]
}

export function saidOf(
  responder: Responder,
  encoded: Encoded,
  rows: number,
  onProgress?: (done: number) => void,
): Said {
  return {
    etas: responder.respond(encoded, rows, onProgress),
    spreads: responder.overTime?.spreads(encoded, rows) ?? null,
  }
}

export function saidOfWhole(
  responder: Responder,
  encode: (chunk: number) => Encoded,
  chunkSizes: readonly number[],
): (chunk: number) => Said {
  const starts = chunkSizes.map((_, chunk) => sum(chunkSizes.slice(0, chunk)))
  const encoded = responder.features.map(() => new Float64Array(sum(chunkSizes)))
  starts.forEach((start, chunk) => encode(chunk).forEach((values, feature) => encoded[feature].set(values, start)))
  const { etas, spreads } = saidOf(responder, encoded, sum(chunkSizes))
  let without: Float64Array[] | undefined
  return (chunk) => {
    const own = (values: Float64Array): Float64Array => values.slice(starts[chunk], starts[chunk] + chunkSizes[chunk])
    return {
      etas: own(etas),
      spreads: spreads && own(spreads),
      withoutEach: () => (without ??= responder.withoutEach(encoded, etas)).map(own),
    }
  }
}
