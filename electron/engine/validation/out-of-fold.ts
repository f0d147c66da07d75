import { range, sum } from '../arrays'
import type { Design } from '../design/design'
import { placesOf } from '../design/layout'
import { predictChunk, type LinearFits } from '../models/linear-fit'
import { samplePositions } from '../random'
import type { Table } from '../table'
import type { Team } from '../team'

/** Enough points to show a pattern, and few enough to draw and to store. */
const SAMPLE_ROWS = 3000

/** One model's errors on the rows that it had not seen. */
export interface Errors {
  /** Sums by block. */
  squared: number[]
  absolute: number
  /** Predictions for the sampled rows. */
  sampled: number[]
}

interface Context {
  design: Design
  fitsByBlock: (LinearFits | undefined)[]
  modelCount: number
}

export function scoreChunk(
  table: Table,
  { design, fitsByBlock, modelCount }: Context,
  { chunk, sample }: { chunk: number; sample: number[] },
): Errors[] {
  const { layout } = design
  const [first] = placesOf(layout, chunk, 0)
  return predictChunk(table, design, chunk, fitsByBlock, modelCount).map((predictions) => {
    let absolute = 0
    const squared = range(0, layout.blocks).map((block) => {
      if (!fitsByBlock[block]) return 0
      let [squares, sizes] = [0, 0]
      const [from, to] = placesOf(layout, chunk, block)
      for (let place = from; place < to; place++) {
        const error = layout.targets[place] - predictions[place - first]
        squares += error * error
        sizes += Math.abs(error)
      }
      absolute += sizes
      return squares
    })
    return { squared, absolute, sampled: sample.map((place) => predictions[place - first]) }
  })
}

/** For each chunk, the places of its sampled rows, in the table's order. */
function samplePlaces({ layout }: Design, chunks: number, scored: number[]): number[][] {
  const runs = range(0, chunks).flatMap((chunk) =>
    scored.map((block) => ({ chunk, run: placesOf(layout, chunk, block) })),
  )
  const sample = range(0, chunks).map((): number[] => [])
  let [next, passed] = [0, 0]
  for (const position of samplePositions(sum(runs.map(({ run }) => run[1] - run[0])), SAMPLE_ROWS)) {
    for (; position >= passed + runs[next].run[1] - runs[next].run[0]; next++)
      passed += runs[next].run[1] - runs[next].run[0]
    sample[runs[next].chunk].push(runs[next].run[0] + position - passed)
  }
  return sample.map((places) => places.sort((a, b) => layout.offsets[a] - layout.offsets[b]))
}

/** Predicts each block with its own fits. The baseline is scored too, after the models. */
export async function scoreOutOfFold(
  team: Team,
  design: Design,
  folds: Map<number, LinearFits>,
): Promise<{ errors: Errors[]; rows: number[]; actual: number[] }> {
  const { layout } = design
  const { chunkSizes } = team.table
  const fitsByBlock: Context['fitsByBlock'] = []
  let modelCount = 0
  for (const [block, fits] of folds) {
    fitsByBlock[block] = { ...fits, estimates: [...fits.estimates, new Float64Array(fits.means.length)] }
    modelCount = fits.estimates.length + 1
  }
  const sample = samplePlaces(design, chunkSizes.length, [...folds.keys()])
  const inputs = sample.map((places, chunk) => ({ chunk, sample: places }))
  const chunks = await team.map('scoreChunk', { design, fitsByBlock, modelCount }, inputs, {
    stage: 'scoring',
    share: 1,
  })
  const errors = range(0, modelCount).map((model) => ({
    squared: range(0, layout.blocks).map((block) => sum(chunks.map((chunk) => chunk[model].squared[block]))),
    absolute: sum(chunks.map((chunk) => chunk[model].absolute)),
    sampled: chunks.flatMap((chunk) => chunk[model].sampled),
  }))
  const rows = sample.flatMap((places, chunk) => {
    const start = sum(chunkSizes.slice(0, chunk))
    return places.map((place) => start + layout.offsets[place])
  })
  return { errors, rows, actual: sample.flat().map((place) => layout.targets[place]) }
}
