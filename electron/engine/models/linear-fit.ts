import { chunkReader } from '../design/panels'
import { atLevel, type Design } from '../design/design'
import { placesOf } from '../design/layout'
import type { Scaling } from '../design/scaling'
import { addScaled, gatherCentred } from '../linalg/kernels'
import { copyOfIntegers, floats, matrix, rowOf, zeros } from '../linalg/workspace'
import type { Table } from '../table'

/** Linear models made on one training set, in the user's units, with an entry for every term of the design. */
export interface LinearFits {
  /** Predictions are worked out from the means, not from zero, so that a large offset costs no digits. */
  means: Float64Array
  /** Each model's prediction at those means. */
  centres: number[]
  estimates: Float64Array[]
}

/** Standardised coefficients, by position in the scaling, as estimates by term. */
export function inUserUnits(
  { terms, sds, targetSd }: Scaling,
  coefficients: Float64Array,
  termCount: number,
): Float64Array {
  const estimates = new Float64Array(termCount)
  for (let j = 0; j < terms.length; j++) estimates[terms[j]] = (coefficients[j] * targetSd) / sds[j]
  return estimates
}

export function interceptOf({ terms, means }: Scaling, centre: number, estimates: Float64Array): number {
  return terms.reduce((intercept, term, j) => intercept - estimates[term] * means[j], centre)
}

/** Writes each model's predictions for a chunk's rows, by place. A row is predicted by the fits given for its block. */
export function predictChunk(
  table: Table,
  {
    design,
    fitsByBlock,
    outputs,
  }: { design: Design; fitsByBlock: (LinearFits | undefined)[]; outputs: Float64Array[] },
  chunk: number,
): void {
  const modelCount = outputs.length
  const { layout } = design
  const [first, last] = placesOf(layout, chunk, 0, layout.blocks)
  const all = matrix(modelCount, last - first, zeros)
  const predictions = Array.from({ length: modelCount }, (_, model) => rowOf(all, model))
  const segments = fitsByBlock.flatMap((fits, block) => {
    if (!fits) return []
    const [from, to] = placesOf(layout, chunk, block)
    const outs = predictions.map((row, model) => row.subarray(from - first, to - first).fill(fits.centres[model]))
    return { ...fits, offsets: copyOfIntegers(layout.offsets.subarray(from, to)), outs }
  })
  const read = chunkReader(table, chunk)
  const centred = floats(last - first)
  for (const { column, firstTerm, termCount, termOfLevel } of design.features)
    for (const { means, estimates, offsets, outs } of segments) {
      if (!termOfLevel) {
        if (estimates.every((model) => model[firstTerm] === 0)) continue
        gatherCentred(centred, 0, read(column), offsets, means[firstTerm], 1)
        outs.forEach((out, model) => addScaled(out, centred, estimates[model][firstTerm]))
        continue
      }
      const codes = read(column)
      outs.forEach((out, model) => {
        let average = 0
        for (let term = firstTerm; term < firstTerm + termCount; term++) average += estimates[model][term] * means[term]
        const effects = Float64Array.from(termOfLevel, (term) => (term < 0 ? 0 : estimates[model][term]) - average)
        for (let i = 0; i < offsets.length; i++) out[i] += atLevel(effects, codes[offsets[i]])
      })
    }
  outputs.forEach((output, model) => output.set(predictions[model], first))
}
