// Linear models in the user's units, and their predictions.
import type { Comparison, LinearResult } from '@shared/comparison'
import { addRows, gatherCentred } from '../compute/kernels'
import type { Table } from '../compute/table'
import { copyOfIntegers, floats, matrix, part, zeros } from '../compute/workspace'
import { families } from '../families'
import { atLevel, type Design } from '../matrix/design'
import { chunkReader } from '../matrix/panels'
import type { LeastSquaresTraining, LikelihoodTraining } from '../matrix/training'
import type { Dependent } from '../solvers/sandwich'
import type { Solutions } from '../solvers/solutions'
import { effectOf } from '../terms'
import { featuresOf } from '../terms/features'
import type { Purpose, Segment } from './model'
import { takenFrom, type Encoded, type Responder } from './responder'

/** As many columns as the kernel adds to the predictions in one sweep. */
const PANEL_COLUMNS = 4

export interface LinearSet {
  design: Design
  training: LeastSquaresTraining | LikelihoodTraining
  purpose: Purpose
  /** What its tests must allow for. */
  dependent?: Dependent
}

/** It has an entry for every term of the design. */
export interface LinearFit {
  /** Predictions are worked out from the means, not from zero, so that a large offset costs no digits. */
  means: Float64Array
  /** η at those means. */
  centre: number
  estimates: Float64Array
  converged: boolean
}

/** The first of some solutions. */
export function linearFitOf(
  { design, training: { scaling } }: LinearSet,
  { coefficients, intercepts, converged }: Solutions,
): LinearFit {
  const { terms, sds, targetSd } = scaling
  const [means, estimates] = [0, 0].map(() => new Float64Array(design.featureOfTerm.length))
  for (let j = 0; j < terms.length; j++) {
    means[terms[j]] = scaling.means[j]
    estimates[terms[j]] = (coefficients.data[j] * targetSd) / sds[j]
  }
  return { means, centre: intercepts?.[0] ?? scaling.targetMean, estimates, converged }
}

/** All segments go through a column together, so that it is read once. The fits of one segment share their means. */
export function predictLinear(table: Table, design: Design, chunk: number, given: Segment<LinearFit>[]): void {
  const read = chunkReader(table, chunk)
  let rows = 0
  const segments = given.map(({ rows: own, fits, outputs }) => ({
    fits,
    outputs,
    at: (rows += own.offsets.length) - own.offsets.length,
    offsets: copyOfIntegers(own.offsets),
    means: fits[0].means,
    sums: fits.map(({ centre }) => floats(own.offsets.length).fill(centre)),
  }))
  const isUsed = new Uint8Array(design.groups.length)
  for (const { estimates } of segments.flatMap(({ fits }) => fits))
    for (let term = 0; term < estimates.length; term++) if (estimates[term]) isUsed[design.groupOfTerm[term]] = 1
  const used = design.groups.filter((_, group) => isUsed[group])
  const { numbers = [], categories = [] } = Object.groupBy(used, ({ codeOfLevel }) =>
    codeOfLevel ? 'categories' : 'numbers',
  )

  const centred = matrix(PANEL_COLUMNS, rows, zeros)
  const weights = floats(PANEL_COLUMNS)
  const panels = segments.map(({ at, offsets }) => part(centred, 0, PANEL_COLUMNS, at, offsets.length))
  for (let start = 0; start < numbers.length; start += PANEL_COLUMNS) {
    const panel = numbers.slice(start, start + PANEL_COLUMNS)
    panel.forEach((group, i) => {
      for (const { at, means, offsets } of segments)
        gatherCentred(centred.data, i * centred.stride + at, read(group), offsets, means[group.firstTerm], 1)
    })
    segments.forEach(({ fits, sums }, segment) =>
      fits.forEach(({ estimates }, model) => {
        // Always a whole panel: a short one rounds otherwise, and would let one fold's columns touch another's digits.
        for (let i = 0; i < PANEL_COLUMNS; i++) weights[i] = i < panel.length ? estimates[panel[i].firstTerm] : 0
        addRows(sums[model], panels[segment], weights, 1)
      }),
    )
  }
  for (const group of categories)
    for (const { fits, means, offsets, sums } of segments) {
      const { firstTerm, termCount, codeOfLevel } = group
      const levels = read(group)
      const codes = offsets.map((offset) => atLevel(codeOfLevel ?? offsets, levels[offset]))
      fits.forEach(({ estimates }, model) => {
        const out = sums[model]
        let average = 0
        for (let term = firstTerm; term < firstTerm + termCount; term++) average += estimates[term] * means[term]
        for (let i = 0; i < codes.length; i++) out[i] += (codes[i] ? estimates[firstTerm + codes[i] - 1] : 0) - average
      })
    }
  for (const { sums, outputs } of segments) outputs.forEach((output, model) => output.set(sums[model]))
}

/** η when every term is at its mean. Counting from there, a large offset costs no digits. */
function etaAtCentre({ response, targetMean, terms }: Comparison, { intercept, estimates }: LinearResult): number {
  if (families[response.kind].isQuadratic) return targetMean
  return estimates.reduce((total, estimate, term) => total + estimate * terms[term].mean, intercept)
}

/** The same for an export, whose centre holds any smearing. */
export function centreOf(comparison: Comparison, model: LinearResult): number {
  return etaAtCentre(comparison, model) + Math.log(model.smearing ?? 1)
}

export function linearResponder(comparison: Comparison, model: LinearResult): Responder {
  const { terms } = comparison
  const strength = (term: number): number => Math.abs(model.estimates[term] * terms[term].sd)
  const used = [...terms.keys()].filter((term) => model.estimates[term] !== 0).sort((a, b) => strength(b) - strength(a))
  const features = featuresOf(terms, used)
  const centre = etaAtCentre(comparison, model)
  const effects = features.map((feature) => effectOf(feature, model.estimates))
  const withEffect = (sums: Float64Array, values: Float64Array, index: number): Float64Array => (
    effects[index].addTo(sums, values),
    sums
  )
  const respond = (encoded: Encoded, rows: number): Float64Array =>
    encoded.reduce(withEffect, new Float64Array(rows).fill(centre))
  return {
    features,
    respond,
    withoutEach: (encoded, etas) =>
      encoded.map((values, index) => takenFrom(etas, withEffect(new Float64Array(etas.length), values, index))),
    formula: () => ({
      centre,
      parts: features.map(({ column }, index) => ({ name: column, expression: effects[index].expression() })),
      prediction: families[comparison.response.kind].expression,
    }),
  }
}
