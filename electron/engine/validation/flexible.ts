// The tasks that tune, score and refit a model that learns from rows.
import type { FlexibleResult } from '@shared/comparison'
import { range, sum } from '../arrays'
import { runsOf, samplePlaces } from '../design/layout'
import { panelAt, visitPanels } from '../design/panels'
import { scalingFor, strongestFeatures, type Scaling } from '../design/scaling'
import { matrix, rowOf, scoped, type Matrix } from '../linalg/workspace'
import { modelOfKind } from '../models'
import { stretchOf, type FlexibleModel, type Points, type Purpose, type State } from '../models/model'
import { encodeState } from '../models/state'
import { generatorFor, shuffle } from '../random'
import type { Table } from '../table'
import type { Context, Trier } from './trials'
import type { Choice } from './tuning'

/** Over all folds: the held-out rows that rank candidates, and those that measure importance. */
const TESTED_ROWS = { tuning: 4000, importance: 1000 }
const MOST_SHUFFLED_FEATURES = 100

function pointsOf(panel: Matrix): Points {
  const size = panel.count - 1
  const points = matrix(panel.length, size)
  for (let j = 0; j < size; j++)
    for (let i = 0; i < panel.length; i++) points.data[i * points.stride + j] = panel.data[j * panel.stride + i]
  return { points, target: rowOf(panel, size) }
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
  return {
    model,
    scaling,
    training: sample(blocks, model.mostRows(purpose, scaling.terms.length)),
    sampleOf: (block, use) => sample([block], Math.ceil(TESTED_ROWS[use] / layout.blocks)),
  }
}

function meanSquaredError(predictions: Float64Array, target: Float64Array): number {
  return sum(predictions.map((prediction, i) => (prediction - target[i]) ** 2)) / target.length
}

export function flexibleTrier(table: Table, context: Context, blocks: number[], tested: number[]): Trier {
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
    return { errors, converged: true }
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

/** The held-out mean squared error, and its rise when each feature in turn is shuffled between the rows. */
export interface Shuffled {
  error: number
  rises: Map<number, number>
}

function shuffleFeatures(learner: Learner, state: State, { problem, seed }: Context, tested: number): Shuffled {
  const { design } = problem
  const { terms, targetSd } = learner.scaling
  const { points, target } = learner.sampleOf(tested, 'importance')
  const errorNow = (): number =>
    scoped(() => targetSd ** 2 * meanSquaredError(learner.model.predict([state], points)[0], target))
  const error = errorNow()
  const original = points.data.slice()
  const generator = generatorFor(seed)
  const positions = Map.groupBy(terms.keys(), (j) => design.featureOfTerm[terms[j]])
  const features = strongestFeatures(design, range(0, design.layout.blocks), MOST_SHUFFLED_FEATURES)
  const rises = features.map((feature): [number, number] => {
    const own = positions.get(feature)
    if (!own) return [feature, 0]
    const copyFrom = (order: Int32Array): void =>
      order.forEach((source, i) =>
        own.forEach((j) => (points.data[i * points.stride + j] = original[source * points.stride + j])),
      )
    const order = Int32Array.from(target.keys())
    copyFrom(shuffle(order.slice(), generator))
    const rise = errorNow() - error
    copyFrom(order)
    return [feature, rise]
  })
  return { error, rises: new Map(rises) }
}

/** Fits one fold's choice, and writes its predictions for every row of the fold, by place. */
export function predictFold(
  table: Table,
  { output, ...context }: Context & { output: Float64Array },
  { blocks, tested, choice }: { blocks: number[]; tested: number; choice: Choice },
): Shuffled {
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
  return shuffleFeatures(learner, state, context, tested)
}

export function fitFlexible(
  table: Table,
  context: Context,
  choice: Choice,
): Pick<FlexibleResult, 'inputs' | 'state' | 'trainedOn' | 'featureCount'> {
  const { design } = context.problem
  const learner = learnerOn(table, context, range(0, design.layout.blocks), 'reported')
  const inputs = [...learner.scaling.terms]
  const state = fitChosen(learner, context, choice, 'reported')
  const used = learner.model.inputsUsed?.(state).map((position) => inputs[position]) ?? inputs
  return {
    inputs,
    state: encodeState(state),
    trainedOn: learner.training.target.length,
    featureCount: new Set(used.map((term) => design.featureOfTerm[term])).size,
  }
}
