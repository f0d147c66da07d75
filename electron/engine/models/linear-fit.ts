import { chunkReader } from '../matrix/panels'
import { atLevel, type Design, type Feature } from '../matrix/design'
import { placesOf } from '../matrix/layout'
import type { Scaling } from '../matrix/scaling'
import { addRows, gatherCentred } from '../compute/kernels'
import { copyOfIntegers, floats, matrix, part, rowOf, zeros } from '../compute/workspace'
import type { Table } from '../compute/table'

/** As many columns as the kernel adds to the predictions in one sweep. */
const PANEL_COLUMNS = 4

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
    return { ...fits, at: from - first, offsets: copyOfIntegers(layout.offsets.subarray(from, to)), outs }
  })
  const read = chunkReader(table, chunk)
  const isUsed = ({ firstTerm, termCount }: Feature): boolean =>
    segments.some(({ estimates }) =>
      estimates.some((model) => model.subarray(firstTerm, firstTerm + termCount).some(Boolean)),
    )
  const { numbers = [], words = [] } = Object.groupBy(design.features.filter(isUsed), ({ termOfLevel }) =>
    termOfLevel ? 'words' : 'numbers',
  )

  const centred = matrix(PANEL_COLUMNS, last - first, zeros)
  const weights = floats(PANEL_COLUMNS)
  for (let start = 0; start < numbers.length; start += PANEL_COLUMNS) {
    const panel = numbers.slice(start, start + PANEL_COLUMNS)
    panel.forEach(({ column, firstTerm }, i) => {
      for (const { at, means, offsets } of segments)
        gatherCentred(centred.data, i * centred.stride + at, read(column), offsets, means[firstTerm], 1)
    })
    for (const { at, estimates, offsets, outs } of segments)
      outs.forEach((out, model) => {
        // Always a whole panel: a short one rounds otherwise, and would let one fold's columns touch another's digits.
        weights.fill(0)
        panel.forEach(({ firstTerm }, i) => (weights[i] = estimates[model][firstTerm]))
        addRows(out, part(centred, 0, PANEL_COLUMNS, at, offsets.length), weights, 1)
      })
  }
  for (const { column, firstTerm, termCount, termOfLevel } of words)
    for (const { means, estimates, offsets, outs } of segments) {
      const codes = read(column)
      outs.forEach((out, model) => {
        let average = 0
        for (let term = firstTerm; term < firstTerm + termCount; term++) average += estimates[model][term] * means[term]
        const effects = Float64Array.from(
          termOfLevel ?? [],
          (term) => (term < 0 ? 0 : estimates[model][term]) - average,
        )
        for (let i = 0; i < offsets.length; i++) out[i] += atLevel(effects, codes[offsets[i]])
      })
    }
  outputs.forEach((output, model) => output.set(predictions[model], first))
}
