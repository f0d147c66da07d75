// The tasks that tune, score and refit a model that learns from rows.
import type { FlexibleResult } from '@shared/comparison'
import { range, sum } from '../compute/arrays'
import type { Table } from '../compute/table'
import { part, rowOf, transpose, type Matrix } from '../compute/workspace'
import type { Design } from '../matrix/design'
import { runsOf, samplePlaces } from '../matrix/layout'
import { panelAt, visitPanels } from '../matrix/panels'
import { scalingFor, strongestFeatures, type Scaling } from '../matrix/scaling'
import { modelOfKind } from '../models'
import { stretchOf, type FlexibleModel, type Points, type Purpose, type State } from '../models/model'
import { encodeState } from '../models/state'
import { MOST_SHUFFLED, shuffleFeatures, type Shuffled } from './importance'
import type { CandidateEvaluator, Context } from './trials'
import type { Choice } from './tuning'

/** Over all folds: the held-out rows that rank candidates, and those that measure importance. */
const TESTED_ROWS = { tuning: 4000, importance: 1000 }
/** Each shuffle costs a prediction from every term, so a very wide table has fewer of them. */
const SHUFFLED_TERMS = 200_000

function pointsOf(panel: Matrix): Points {
  const size = panel.rows - 1
  return { points: transpose(part(panel, 0, size)), target: rowOf(panel, size) }
}

interface Learner {
  model: FlexibleModel
  scaling: Scaling
  training: Points
  /** A seeded sample of a held-out block. */
  sampleOf(block: number, use: keyof typeof TESTED_ROWS): Points
}

function learnerOn(table: Table, { problem, entries, seed }: Context, blocks: number[], purpose: Purpose): Learner {
  const { design, top } = problem
  const { layout } = design
  const model = modelOfKind(entries[0].model, 'flexible')
  const scaling = scalingFor(design, blocks, top)
  const sample = (included: number[], size: number): Points =>
    pointsOf(panelAt(table, design, scaling, samplePlaces(layout, included, size, seed)))
  const training = sample(blocks, model.mostRows(purpose, scaling.terms.length))
  // With nothing to tell rows apart, there is only their mean to learn.
  if (!scaling.terms.length) training.target.fill(0)
  return {
    model,
    scaling,
    training,
    sampleOf: (block, use) => sample([block], Math.ceil(TESTED_ROWS[use] / layout.blocks)),
  }
}

function meanSquaredError(predictions: Float64Array, target: Float64Array): number {
  let total = 0
  for (let i = 0; i < target.length; i++) total += (predictions[i] - target[i]) ** 2
  return total / target.length
}

function hasConverged(model: FlexibleModel, state: State): boolean {
  return model.hasConverged?.(state) ?? true
}

export function flexibleTrier(table: Table, context: Context, blocks: number[], tested: number[]): CandidateEvaluator {
  const { model, scaling, training, sampleOf } = learnerOn(table, context, blocks, 'tuning')
  const tests = tested.map((block) => {
    const rows = sum(runsOf(context.problem.design.layout, [block]).map(([from, to]) => to - from))
    return { ...sampleOf(block, 'tuning'), scale: rows * scaling.targetSd ** 2 }
  })
  return (_, series) => {
    const states = model.fit(training, series, 'tuning', context.seed)
    const errors = tests.map(({ points, target, scale }) =>
      Float64Array.from(model.predict(states, points), (predictions) => scale * meanSquaredError(predictions, target)),
    )
    return { errors, converged: states.every((state) => hasConverged(model, state)) }
  }
}

function fitChosen(
  { model, training }: Learner,
  { entries, seed }: Context,
  { entry, index }: Choice,
  purpose: Purpose,
): State {
  return model.fit(training, stretchOf(entries[entry].series, index, index + 1), purpose, seed)[0]
}

/** The positions of the inputs that a state depends on, by feature. */
function inputsByFeature({ model, scaling: { terms } }: Learner, design: Design, state: State): Map<number, number[]> {
  const used = new Set(model.inputsUsed?.(state).map((j) => design.featureOfTerm[terms[j]]) ?? design.featureOfTerm)
  const byFeature = Map.groupBy(terms.keys(), (j) => design.featureOfTerm[terms[j]])
  return new Map([...byFeature].filter(([feature]) => used.has(feature)))
}

/** All features, or when they are many, those in use that are strongest on the training rows. */
function featuresToShuffle(used: Map<number, number[]>, design: Design, blocks: number[]): Map<number, number[]> {
  const most = Math.min(MOST_SHUFFLED, Math.ceil(SHUFFLED_TERMS / sum([...used.values()].map(({ length }) => length))))
  const features =
    design.features.length > most && used.size <= most ? [...used.keys()] : strongestFeatures(design, blocks, most)
  return new Map(features.map((feature) => [feature, used.get(feature) ?? []]))
}

/** Fits one fold's choice, and writes its predictions for every row of the fold, by place. */
export function predictFold(
  table: Table,
  { output, ...context }: Context & { output: Float64Array },
  { blocks, tested, choice }: { blocks: number[]; tested: number; choice: Choice },
): Shuffled & { converged: boolean } {
  const { design } = context.problem
  const learner = learnerOn(table, context, blocks, 'scored')
  const { targetMean, targetSd } = learner.scaling
  const state = fitChosen(learner, context, choice, 'scored')
  const places = runsOf(design.layout, [tested])
    .values()
    .flatMap((run) => range(...run))
  visitPanels(table, design, learner.scaling, [tested], (panel) => {
    for (const prediction of learner.model.predict([state], pointsOf(panel).points)[0])
      output[places.next().value as number] = targetMean + targetSd * prediction
  })
  const sample = learner.sampleOf(tested, 'importance')
  const predict =
    learner.model.predictorNear?.(state, sample.points) ?? ((points) => learner.model.predict([state], points)[0])
  const errorOn = (points: Matrix, changed: number[]): number =>
    targetSd ** 2 * meanSquaredError(predict(points, changed), sample.target)
  const features = featuresToShuffle(inputsByFeature(learner, design, state), design, blocks)
  return {
    ...shuffleFeatures(sample.points, features, errorOn, context.seed),
    converged: hasConverged(learner.model, state),
  }
}

export function fitFlexible(
  table: Table,
  context: Context,
  choice: Choice,
): Pick<FlexibleResult, 'inputs' | 'state' | 'trainedOn' | 'featureCount'> & { converged: boolean } {
  const { design } = context.problem
  const learner = learnerOn(table, context, range(0, design.layout.blocks), 'reported')
  const state = fitChosen(learner, context, choice, 'reported')
  return {
    inputs: [...learner.scaling.terms],
    state: encodeState(state),
    trainedOn: learner.training.target.length,
    featureCount: inputsByFeature(learner, design, state).size,
    converged: hasConverged(learner.model, state),
  }
}
