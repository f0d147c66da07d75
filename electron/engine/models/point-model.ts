// Makes a model of a learner that takes each row as a point among the standardised terms.
import type { Comparison, FlexibleResult } from '@shared/comparison'
import { matrix, zeros, type Matrix } from '../compute/workspace'
import { families } from '../families'
import type { Family } from '../families/family'
import { weightOf } from '../matrix/design'
import { rowsAt, samplePlaces } from '../matrix/layout'
import { panelOf, visitChunk } from '../matrix/panels'
import { pointsOf, type Points } from '../matrix/points'
import { scalingFor, type Scaling } from '../matrix/scaling'
import { numberTermsOf } from '../terms/features'
import { meanLoss, shuffleFeatures, TESTED_ROWS } from './importance'
import { stretchOf, type Blocks, type Model, type ModelBasics, type Purpose, type Series, type Setting } from './model'
import { byImportance, responderByBlocks, type Responder } from './responder'
import { decodeState, encodeState, type State } from './state'

export interface PointLearner extends ModelBasics {
  /** With more training rows than this, it learns from a seeded sample of them. */
  mostRows(purpose: Purpose, terms: number): number
  /** A state for each candidate. */
  fit(training: Points, series: Series, purpose: Purpose, seed: number, family: Family): State[]
  /** For each state of one `fit`, each point's η, which is standardised if the response was. */
  predict(states: State[], points: Matrix): Float64Array[]
  /** The same for one state, on versions of `points` that differ from them only at some positions, but quicker. */
  predictorNear?(state: State, points: Matrix): (changed: Matrix, positions: number[]) => Float64Array
  /** The positions of the inputs that a state's predictions depend on; by default, all. */
  inputsUsed?(state: State): number[]
  /** False if its solver ran out of steps. */
  hasConverged?(state: State): boolean
}

interface PointSet {
  setting: Setting
  blocks: Blocks
  purpose: Purpose
  family: Family
  scaling: Scaling
  training: Points
  /** A seeded sample of each tested block. */
  tests: Points[]
}

interface PointFit {
  scaling: Scaling
  state: State
  converged: boolean
}

function pointResponder(
  learner: PointLearner,
  { terms, targetMean, targetSd }: Comparison,
  result: FlexibleResult,
): Responder {
  const state = decodeState(result.state)
  const used = learner.inputsUsed?.(state).map((position) => result.inputs[position]) ?? result.inputs
  const features = byImportance(terms, result, used)
  const positions = new Map(result.inputs.map((term, position) => [term, position]))
  const inputs = features.flatMap((feature, index) => {
    const own = feature.levels
      ? feature.levels.map(({ term }, place) => ({
          term: term ?? -1,
          values: (places: Float64Array) => places.map((one) => (Number.isNaN(one) ? NaN : Number(one === place))),
        }))
      : numberTermsOf(feature)
    return own.flatMap(({ term, values }) => {
      const position = positions.get(term)
      return position === undefined ? [] : { index, position, values, mean: terms[term].mean, sd: terms[term].sd }
    })
  })
  return responderByBlocks(features, (encoded, rows) => {
    const points = matrix(rows, result.inputs.length, zeros)
    for (const { index, position, values, mean, sd } of inputs)
      values(encoded[index]).forEach((value, row) => {
        if (!Number.isNaN(value)) points.data[row * points.stride + position] = (value - mean) / sd
      })
    return learner.predict([state], points)[0].map((answer) => targetMean + targetSd * answer)
  })
}

export function pointModel(learner: PointLearner): Model {
  const hasConverged = (state: State): boolean => learner.hasConverged?.(state) ?? true
  const statesOn = ({ training, purpose, setting, family }: PointSet, series: Series): State[] =>
    learner.fit(training, series, purpose, setting.seed, family)
  const lossOf = ({ family, scaling }: PointSet, etas: Float64Array, test: Points): number =>
    scaling.targetSd ** 2 * meanLoss(family, etas, test)
  const inputsByFeature = ({ setting, scaling: { terms } }: PointSet, state: State): Map<number, number[]> => {
    const { featureOfTerm } = setting.problem.design
    const used = new Set(learner.inputsUsed?.(state).map((j) => featureOfTerm[terms[j]]) ?? featureOfTerm)
    return new Map(
      [...Map.groupBy(terms.keys(), (j) => featureOfTerm[terms[j]])].filter(([feature]) => used.has(feature)),
    )
  }

  const model: Model<PointSet, PointFit> = {
    ...learner,
    kind: 'flexible',
    prepare(table, setting, blocks, purpose) {
      const { design, top } = setting.problem
      const { layout } = design
      const family = families[design.family]
      const scaling = scalingFor(design, blocks.training, top)
      const sample = (included: number[], size: number): Points =>
        pointsOf(panelOf(table, design, scaling, rowsAt(layout, samplePlaces(layout, included, size, setting.seed))))
      const training = sample(blocks.training, learner.mostRows(purpose, scaling.terms.length))
      // With nothing to tell rows apart, there is only their mean to learn.
      if (!scaling.terms.length && family.isQuadratic) training.target.fill(0)
      const tested = Math.ceil(TESTED_ROWS[purpose === 'tuning' ? 'tuning' : 'scored'] / layout.blocks)
      return {
        setting,
        blocks,
        purpose,
        family,
        scaling,
        training,
        tests: blocks.tested.map((block) => sample([block], tested)),
      }
    },
    evaluate(set, series) {
      const states = statesOn(set, series)
      const errors = set.tests.map((test, k) => {
        const weight = weightOf(set.setting.problem.design, set.blocks.tested[k])
        return Float64Array.from(learner.predict(states, test.points), (etas) => weight * lossOf(set, etas, test))
      })
      return { errors, converged: states.every(hasConverged) }
    },
    fit(set, candidate) {
      const [state] = statesOn(set, candidate)
      return { scaling: set.scaling, state, converged: hasConverged(state) }
    },
    predict(table, design, chunk, segments) {
      for (const {
        rows,
        fits: [{ scaling, state }],
        outputs: [output],
      } of segments)
        visitChunk(table, design, scaling, chunk, rows, (panel, _weights, from) => {
          const [answers] = learner.predict([state], pointsOf({ panel, weights: null }).points)
          output.set(
            answers.map((answer) => scaling.targetMean + scaling.targetSd * answer),
            from,
          )
        })
    },
    shuffle(set, { state }) {
      const [test] = set.tests
      const { data, stride, rows } = test.points
      const original = data.slice()
      const predict = learner.predictorNear?.(state, test.points) ?? ((points) => learner.predict([state], points)[0])
      return shuffleFeatures(set.setting, set.blocks.training, {
        rows,
        used: inputsByFeature(set, state),
        move(row, from, positions) {
          for (const j of positions) data[row * stride + j] = original[from * stride + j]
        },
        loss: (changed) => lossOf(set, predict(test.points, changed), test),
      })
    },
    report(set, series, index) {
      const { state, converged } = model.fit(set, stretchOf(series, index, index + 1))
      const [inputs, trainedOn] = [[...set.scaling.terms], set.training.target.length]
      const featureCount = inputsByFeature(set, state).size
      return { stored: { kind: 'flexible', inputs, state: encodeState(state), trainedOn, featureCount }, converged }
    },
    restore: (comparison, stored) => pointResponder(learner, comparison, stored as FlexibleResult),
  }
  return model
}
