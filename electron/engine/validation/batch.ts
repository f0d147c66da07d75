import type {
  FlexibleResult,
  LinearResult,
  ModelName,
  Params,
  Score,
  ScoredModel,
  SkippedModel,
} from '@shared/comparison'
import { Fault } from '@shared/fault'
import type { Notice } from '@shared/notice'
import { sharedFloats } from '../compute/arrays'
import type { Executor } from '../compute/executor'
import { momentsOf } from '../matrix/summaries'
import { models } from '../models'
import { predictChunk } from '../models/linear-fit'
import { paramsOf } from '../models/model'
import { fitFlexible, predictFold } from './flexible'
import { importanceOver } from './importance'
import { collinearNotices, separationNotices, unconvergedNotice } from './notices'
import { contextFor, type ComparisonPlan } from './plan'
import { pool } from './pooling'
import { fitFinal, fitFold } from './refit'
import type { Scorer } from './scorer'
import type { Context } from './trials'
import { tune, type Choice, type Verdict } from './tuning'

/** A model whose turn is over. `foldLosses` is empty if it was skipped. */
export interface Finished {
  result: ScoredModel | SkippedModel
  foldLosses: number[]
  notices: Notice[]
}

/** A model's chosen candidates, fitted for each fold and on all rows. */
interface Refitted {
  predictions: Float64Array
  paramsByEntry: Params[][]
  converged: boolean
  notices: Notice[]
  /** Null when there is no finite fit. */
  final:
    | Pick<LinearResult, 'kind' | 'featureCount' | 'intercept' | 'estimates' | 'separating' | 'path' | 'tests'>
    | Pick<FlexibleResult, 'kind' | 'featureCount' | 'inputs' | 'state' | 'trainedOn' | 'importance'>
    | null
}

type Refit = (
  executor: Executor,
  plan: ComparisonPlan,
  context: Context,
  overall: Verdict,
  byFold: Choice[][],
  forCharts: boolean,
) => Promise<Refitted[]>

const refitLinear: Refit = async (executor, { folds, terms }, context, overall, byFold, forCharts) => {
  const { design } = context.problem
  const inputs = folds.map((fold, k) => ({ blocks: fold.training, choices: byFold[k] }))
  const foldFits = await executor.map(fitFold, context, inputs, { stage: 'fitting', share: 0.5 })
  const chosen = overall.choices.map((choice) => ({
    choice,
    length: forCharts ? overall.errors[choice.entry][0].length : 0,
  }))
  const finals = await executor.map(fitFinal, context, chosen, { stage: 'fitting', share: 0.4 })
  const fitsByBlock = Array.from(
    { length: design.layout.blocks },
    (_, block) => foldFits[folds.findIndex(({ tested }) => tested === block)],
  )
  const outputs = finals.map(() => sharedFloats(design.layout.targets.length))
  await executor.map(predictChunk, { design, fitsByBlock, outputs }, [...executor.table.chunkSizes.keys()], {
    stage: 'scoring',
    share: 1,
  })
  return finals.map(
    ({ paramsByEntry, converged, dependences, separation, featureCount, intercept, estimates, path, tests }, m) => ({
      predictions: outputs[m],
      paramsByEntry,
      converged: converged && foldFits.every((fits) => fits.converged[m]),
      notices: [...separationNotices(separation, terms), ...collinearNotices(dependences, terms)],
      final: separation?.complete
        ? null
        : {
            kind: 'linear',
            featureCount,
            intercept,
            estimates: Array.from(estimates),
            separating: separation?.terms ?? [],
            path,
            tests,
          },
    }),
  )
}

const refitFlexible: Refit = async (executor, { folds }, context, overall, byFold) => {
  const { design } = context.problem
  const output = sharedFloats(design.layout.targets.length)
  const inputs = folds.map(({ training, tested }, k) => ({ blocks: training, tested, choice: byFold[k][0] }))
  const shuffled = await executor.map(predictFold, { ...context, output }, inputs, { stage: 'scoring', share: 0.85 })
  const [{ converged, ...final }] = await executor.map(fitFlexible, context, overall.choices, {
    stage: 'fitting',
    share: 1,
  })
  const sizes = folds.map(({ tested }) => momentsOf(design.summaries, design.target.cell, [tested]).n)
  const importance = importanceOver(
    shuffled,
    sizes,
    (feature) => executor.table.columns[design.features[feature].column].name,
  )
  const { model } = context.entries[0]
  const sampled: Notice = { code: 'sampled', columns: [], values: { model, rows: final.trainedOn } }
  return [
    {
      predictions: output,
      paramsByEntry: context.entries.map(({ series }) => paramsOf(series, series.values)),
      converged: converged && shuffled.every((fold) => fold.converged),
      notices: final.trainedOn < design.layout.targets.length ? [sampled] : [],
      final: { kind: 'flexible', ...final, importance },
    },
  ]
}

/** Taking a logarithm back can overflow, on a row that lies far beyond all others. */
function checkFinite(model: ModelName, { rmse, rmseSe }: Score, [worst]: ScoredModel['worst']): void {
  if (Number.isNaN(rmse)) throw new RangeError(`${model} gave a prediction that is not a number`)
  if (!Number.isFinite(rmse + rmseSe)) throw new Fault('too-large', 'fault.overflow', { row: worst.row + 1 })
}

/** Tunes, scores and refits models that can share their passes over the data. */
export async function runBatch(
  executor: Executor,
  plan: ComparisonPlan,
  scorer: Scorer,
  names: ModelName[],
): Promise<Finished[]> {
  const { folds, validation } = plan
  const context = contextFor(plan, names)
  const inner = validation.nested ? folds.map((fold) => fold.inner) : []
  const { verdicts, unconverged } = await tune(executor, context, [folds, ...inner], validation.oneSe)
  const [overall] = verdicts
  const byFold = folds.map((_, k) => (verdicts[k + 1] ?? overall).choices)
  const refit = models[names[0]].kind === 'linear' ? refitLinear : refitFlexible
  const pointOf = (params: Params, foldLosses: number[]): ScoredModel['curve'][number] => {
    const { mean, se } = pool(foldLosses, scorer.sizes)
    return { params, loss: mean, se }
  }

  return (await refit(executor, plan, context, overall, byFold, scorer.forCharts)).map(
    ({ predictions, paramsByEntry, converged, notices, final }, m) => {
      const name = names[m]
      if (!final) return { result: { name, skipped: 'separation' }, foldLosses: [], notices }
      const { score, foldLosses, details } = scorer.score(predictions)
      checkFinite(name, score, details.worst)
      const params = paramsByEntry[overall.choices[m].entry][overall.choices[m].index]
      const curve = overall.errors.flatMap((bySplit, entry) =>
        paramsByEntry[entry].slice(0, bySplit[0].length).map((candidate, index) =>
          pointOf(
            candidate,
            bySplit.map((errors, k) => errors[index] / scorer.sizes[k]),
          ),
        ),
      )
      if (!curve.length) curve.push(pointOf(params, foldLosses))
      return {
        result: { name, skipped: null, ...score, params, curve, tiesWithBest: false, ...details, ...final },
        foldLosses,
        notices: converged && !unconverged.has(name) ? notices : [unconvergedNotice(name), ...notices],
      }
    },
  )
}
