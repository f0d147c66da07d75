// Makes a model of a learner that takes the columns as they are, and finds its own terms.
import type { FlexibleResult, Params, Term } from '@shared/comparison'
import { range } from '../compute/arrays'
import type { Table } from '../compute/table'
import { scoped } from '../compute/workspace'
import { families } from '../families'
import type { Family } from '../families/family'
import { weightOf } from '../matrix/design'
import { frameOn, type Frame, type TrainingFrame } from '../matrix/frame'
import { samplerOn } from '../matrix/row-pool'
import { strongestFeatures, targetScaling } from '../matrix/scaling'
import { featuresOf, type Feature } from '../terms/features'
import { meanLoss, shuffleFeatures, TESTED_ROWS } from './importance'
import { madeUpRows } from './made-up-rows'
import { paramsOf, stretchOf, type Blocks, type Model, type ModelBasics, type Setting } from './model'
import { byImportance, responderByBlocks, takenFrom, type Encoded } from './responder'
import { checkState, decodeState, encodeState, type State } from './state'
import { averagingUnseen } from './unseen-levels'

const USUAL_ROWS = 512

export interface FrameLearner extends ModelBasics {
  /** With more columns than this, it gets those that are strongest on the training rows. */
  mostColumns?(rows: number): number
  /** With more training rows than this, it learns from a seeded sample of them. */
  mostRows(columns: number): number
  /** `names` has one for each column, for parameters that speak of them. */
  fit(training: TrainingFrame, family: Family, params: Params, seed: number, names: string[]): State
  /** Each row's η. It checks the state, which may come from a file. */
  predict(state: State, frame: Frame): Float64Array
  /** What each column that it uses, by position, adds to each row's η against some `usual` rows. */
  shares?(state: State, usual: Frame): (frame: Frame) => Map<number, Float64Array>
  /** The positions of the columns that a state's predictions depend on; by default, all. */
  columnsUsed?(state: State): number[]
}

interface FrameSet {
  setting: Setting
  blocks: Blocks
  family: Family
  /** The design's features, in the frame's order. */
  features: number[]
  names: string[]
  training: TrainingFrame
  /** A seeded sample of each tested block. */
  tests: TrainingFrame[]
}

interface FrameFit {
  features: number[]
  state: State
  converged: boolean
}

/** A stored model's features, in the order of its frame, and the frame of some new rows of those at `places`. */
export function storedFrame(
  terms: readonly Term[],
  { inputs }: FlexibleResult,
): { all: Feature[]; frameOf(features: Feature[], encoded: Encoded, rows: number): Frame } {
  checkState(inputs.every((term) => terms[term]))
  const all = featuresOf(terms, inputs)
  return {
    all,
    frameOf(features, encoded, rows) {
      const [given, unused] = [
        new Map(features.map(({ column }, index) => [column, encoded[index]])),
        new Float64Array(rows).fill(NaN),
      ]
      return {
        rows,
        columns: all.map(({ column, levels }) => ({
          values: given.get(column) ?? unused,
          levels: levels?.length ?? null,
        })),
      }
    },
  }
}

export function frameModel(learner: FrameLearner): Model {
  const stateOn = ({ training, family, setting, names }: FrameSet, params: Params): State =>
    learner.fit(training, family, params, setting.seed, names)
  const usedBy = (state: State, columns: number): number[] => learner.columnsUsed?.(state) ?? range(0, columns)

  const model: Model<FrameSet, FrameFit> = {
    ...learner,
    kind: 'flexible',
    prepare(table, setting, blocks, purpose) {
      const {
        problem: { design, top },
        seed,
        isOrdered,
      } = setting
      const { layout } = design
      const most = learner.mostColumns?.(targetScaling(design, blocks.training).rows) ?? Infinity
      const features = strongestFeatures(design, blocks.training, Math.min(top ?? Infinity, most)).filter(
        (feature) => design.features[feature].termCount,
      )
      const mostRows = learner.mostRows(features.length)
      const sampler = samplerOn(table, design, features, mostRows, seed)
      const sample = (included: number[], size: number): TrainingFrame => ({ ...sampler(included, size), isOrdered })
      const tested = Math.ceil(TESTED_ROWS[purpose === 'tuning' ? 'tuning' : 'scored'] / layout.blocks)
      return {
        setting,
        blocks,
        family: families[design.family],
        features,
        names: features.map((feature) => table.columns[design.features[feature].column].name),
        training: sample(blocks.training, mostRows),
        tests: blocks.tested.map((block) => sample([block], tested)),
      }
    },
    evaluate(set, series) {
      const states = paramsOf(series, series.values).map((params) => scoped(() => stateOn(set, params)))
      const errors = set.tests.map((test, k) => {
        const weight = weightOf(set.setting.problem.design, set.blocks.tested[k])
        return Float64Array.from(states, (state) => weight * meanLoss(set.family, learner.predict(state, test), test))
      })
      return { errors, converged: true }
    },
    fit: (set, candidate) => ({
      features: set.features,
      state: stateOn(set, paramsOf(candidate, candidate.values)[0]),
      converged: true,
    }),
    predict(table, design, chunk, segments) {
      // A large table's chunks come from its file, and every segment wants the same ones.
      const cells = new Map<number, Float64Array>()
      const read: Table['read'] = (column) =>
        cells.get(column) ?? (cells.set(column, table.read(column, chunk)).get(column) as Float64Array)
      for (const {
        rows,
        fits: [{ features, state }],
        outputs: [output],
      } of segments) {
        const frame = frameOn({ ...table, read }, design, features, [[chunk, rows.offsets]])
        scoped(() => output.set(learner.predict(state, frame)))
      }
    },
    shuffle(set, { state, features }) {
      const [test] = set.tests
      const originals = test.columns.map(({ values }) => values.slice())
      return shuffleFeatures(set.setting, set.blocks.training, {
        rows: test.rows,
        used: new Map(usedBy(state, features.length).map((j) => [features[j], [j]])),
        move: (row, from, [j]) => void (test.columns[j].values[row] = originals[j][from]),
        loss: () => meanLoss(set.family, learner.predict(state, test), test),
      })
    },
    report(set, series, index) {
      const { state, features } = model.fit(set, stretchOf(series, index, index + 1))
      const inputs = features.map((feature) => set.setting.problem.design.features[feature].firstTerm)
      const featureCount = usedBy(state, features.length).length
      return {
        stored: { kind: 'flexible', inputs, state: encodeState(state), trainedOn: set.training.rows, featureCount },
        converged: true,
      }
    },
    restore({ terms, spreads }, stored) {
      const result = stored as FlexibleResult
      const [state, { all, frameOf }] = [decodeState(result.state), storedFrame(terms, result)]
      const used = usedBy(state, all.length).map((j) => result.inputs[j])
      checkState(used.every((term) => terms[term]))
      const features = byImportance(terms, result, used)
      const respond = (encoded: Encoded, rows: number): Float64Array =>
        learner.predict(state, frameOf(features, encoded, rows))
      const responder = responderByBlocks(features, averagingUnseen(features, respond))
      const { shares } = learner
      if (!shares) return responder
      let sharesOn: ReturnType<typeof shares> | undefined
      return {
        ...responder,
        withoutEach(encoded, etas) {
          sharesOn ??= shares(state, frameOf(features, madeUpRows(features, spreads, USUAL_ROWS), USUAL_ROWS))
          const own = sharesOn(frameOf(features, encoded, etas.length))
          const byName = new Map(Array.from(own, ([position, values]) => [all[position].column, values]))
          return features.map(({ column }) => takenFrom(etas, byName.get(column) as Float64Array))
        },
      }
    },
  }
  return model
}
