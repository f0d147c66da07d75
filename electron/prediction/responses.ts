// What a model answers, on the scale that it was fitted on.
import type { Comparison, FlexibleResult, LinearResult, ScoredModel } from '@shared/comparison'
import { matrix, rowOf, scoped, zeros } from '../engine/compute/workspace'
import { modelOfKind } from '../engine/models'
import { decodeState } from '../engine/models/state'
import { featuresOf, type CategoryFeature, type Feature } from './features'

/** For each feature, each row's number or the place of its level. NaN stands for the feature's average. */
export type Encoded = Float64Array[]

export interface Responder {
  /** Those that the answer depends on, the strongest first. */
  features: Feature[]
  /** `onProgress` is called between pieces of long work, with the rows that are done. */
  respond(encoded: Encoded, rows: number, onProgress?: (done: number) => void): Float64Array
  /** For one row: the answer with each feature in turn at its average. */
  withoutEach(encoded: Encoded): Float64Array
}

const BLOCK_ROWS = 512
/** A flexible model is asked once more for each column's share, so only its strongest columns get one. */
const MOST_FLEXIBLE_SHARES = 40

/** The answer when every term is at its mean. Counting from there, a large offset costs no digits. */
export function centreOf({ response, targetMean, terms }: Comparison, { intercept, estimates }: LinearResult): number {
  if (response.kind !== 'yes-no') return targetMean
  return estimates.reduce((sum, estimate, term) => sum + estimate * terms[term].mean, intercept)
}

/** What each level adds to the centre. */
export function levelEffects({ levels }: CategoryFeature, { estimates }: LinearResult): number[] {
  const effects = levels.map(({ term }) => (term === null ? 0 : estimates[term]))
  const average = effects.reduce((sum, effect, place) => sum + effect * levels[place].share, 0)
  return effects.map((effect) => effect - average)
}

function linearResponder(comparison: Comparison, model: LinearResult): Responder {
  const { terms } = comparison
  const strength = (term: number): number => Math.abs(model.estimates[term] * terms[term].sd)
  const used = [...terms.keys()].filter((term) => model.estimates[term] !== 0).sort((a, b) => strength(b) - strength(a))
  const features = featuresOf(terms, used)
  const centre = centreOf(comparison, model)
  const effects = features.map((feature) => feature.levels && levelEffects(feature, model))

  function addEffect(index: number, values: Float64Array, sums: Float64Array): Float64Array {
    const feature = features[index]
    const byLevel = effects[index]
    const [slope, mean] = feature.levels ? [0, 0] : [model.estimates[feature.term], feature.mean]
    for (let row = 0; row < sums.length; row++)
      if (!Number.isNaN(values[row])) sums[row] += byLevel ? byLevel[values[row]] : slope * (values[row] - mean)
    return sums
  }
  const respond = (encoded: Encoded, rows: number): Float64Array =>
    encoded.reduce((sums, values, index) => addEffect(index, values, sums), new Float64Array(rows).fill(centre))

  return {
    features,
    respond,
    withoutEach(encoded) {
      const [whole] = respond(encoded, 1)
      return Float64Array.from(encoded, (values, index) => whole - addEffect(index, values, new Float64Array(1))[0])
    },
  }
}

function flexibleResponder({ terms, targetMean, targetSd }: Comparison, result: FlexibleResult): Responder {
  const model = modelOfKind(result.name, 'flexible')
  const state = decodeState(result.state)
  const ranks = new Map(result.importance.map(({ column }, rank) => [column, rank]))
  const rankOf = (term: number): number => ranks.get(terms[term].column) ?? ranks.size
  const used = model.inputsUsed?.(state).map((position) => result.inputs[position]) ?? result.inputs
  const features = featuresOf(
    terms,
    used.toSorted((a, b) => rankOf(a) - rankOf(b)),
  )
  const positions = new Map(result.inputs.map((term, position) => [term, position]))
  const inputs = features.flatMap((feature, index) =>
    (feature.levels ?? [feature]).flatMap(({ term }, place) => {
      const position = positions.get(term ?? -1)
      if (term === null || position === undefined) return []
      return { index, position, place: feature.levels ? place : null, mean: terms[term].mean, sd: terms[term].sd }
    }),
  )

  function respondTo(encoded: Encoded, from: number, count: number): Float64Array {
    const points = matrix(count, result.inputs.length, zeros)
    for (let row = 0; row < count; row++) {
      const point = rowOf(points, row)
      for (const { index, position, place, mean, sd } of inputs) {
        const value = encoded[index][from + row]
        if (!Number.isNaN(value)) point[position] = ((place === null ? value : Number(value === place)) - mean) / sd
      }
    }
    return model.predict([state], points)[0].map((answer) => targetMean + targetSd * answer)
  }

  function respond(encoded: Encoded, rows: number, onProgress?: (done: number) => void): Float64Array {
    const answers = new Float64Array(rows)
    for (let from = 0; from < rows; from += BLOCK_ROWS) {
      onProgress?.(from)
      scoped(() => answers.set(respondTo(encoded, from, Math.min(BLOCK_ROWS, rows - from)), from))
    }
    return answers
  }

  return {
    features,
    respond,
    withoutEach(encoded) {
      const rows = Math.min(encoded.length, MOST_FLEXIBLE_SHARES)
      const varied = encoded.map(([value], index) => new Float64Array(rows).fill(value).fill(NaN, index, index + 1))
      return respond(varied, rows)
    },
  }
}

export function responderFor(comparison: Comparison, model: ScoredModel): Responder {
  return model.kind === 'linear' ? linearResponder(comparison, model) : flexibleResponder(comparison, model)
}
