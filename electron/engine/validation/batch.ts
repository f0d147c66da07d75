// The one pipeline: any model is tuned, fitted for each fold, scored, and fitted on all rows.
import type { ModelName, Params, Score, ScoredModel, SkippedModel } from '@shared/comparison'
import { Fault } from '@shared/fault'
import type { Notice } from '@shared/notice'
import { range, sharedFloats, spans } from '../compute/arrays'
import type { Executor } from '../compute/executor'
import { pool } from '../compute/pooling'
import type { Table } from '../compute/table'
import { scoped } from '../compute/workspace'
import type { Design } from '../matrix/design'
import { placesOf, rowsOf } from '../matrix/layout'
import { models } from '../models'
import { importanceOver, type Shuffled } from '../models/importance'
import { paramsOf, stretchOf, type Model, type Report } from '../models/model'
import type { Split } from './folds'
import { withNoise } from './noise'
import { collinearNotices, separationNotices, unconvergedNotice } from './notices'
import type { ComparisonPlan } from './plan'
import { Scorer } from './scorer'
import type { Batch } from './trials'
import { tune, type Choice } from './tuning'

type Fit = ReturnType<Model['fit']>

/** A model whose turn is over. `foldLosses` is empty if it was skipped. */
export interface Finished {
  result: ScoredModel | SkippedModel
  foldLosses: number[]
  notices: Notice[]
}

/** Each model's chosen candidate, on one fold's training rows. */
export function fitFold(
  table: Table,
  batch: Batch,
  { training, tested, choices }: Split & { choices: Choice[] },
): { fit: Fit; shuffled?: Shuffled }[] {
  const set = models[batch.entries[0].model].prepare(table, batch, { training, tested: [tested] }, 'scored')
  return choices.map(({ entry, index }) =>
    scoped(() => {
      const { model: name, series } = batch.entries[entry]
      const fit = models[name].fit(set, stretchOf(series, index, index + 1))
      return { fit, shuffled: models[name].shuffle?.(set, fit) }
    }),
  )
}

/** One model on all rows, with the parameters of each of its candidates as they come out there. */
export function fitAll(
  table: Table,
  batch: Batch,
  { choice, pathLength }: { choice: Choice; pathLength: number },
): Report & { paramsByEntry: Params[][] } {
  const { model: name, series } = batch.entries[choice.entry]
  const model = models[name]
  const set = model.prepare(
    table,
    batch,
    { training: range(0, batch.problem.design.layout.blocks), tested: [] },
    'reported',
  )
  const paramsByEntry = batch.entries.map(({ model: other, series: own }) =>
    other === name ? paramsOf(own, model.valuesOn?.(set, own) ?? own.values) : [],
  )
  return { ...model.report(set, series, choice.index, pathLength), paramsByEntry }
}

/** Either of those, so that the fits on all rows share a round with the folds', and no thread waits. */
export function fitEither(
  table: Table,
  batch: Batch,
  input: Parameters<typeof fitFold>[2] | Parameters<typeof fitAll>[2],
): ReturnType<typeof fitFold> | ReturnType<typeof fitAll> {
  return 'choices' in input ? fitFold(table, batch, input) : fitAll(table, batch, input)
}

/** Writes each model's η for some blocks of a chunk, by place. A row is predicted by the fits given for its block. */
export function predictChunk(
  table: Table,
  {
    design,
    model,
    fitsByBlock,
    outputs,
  }: { design: Design; model: ModelName; fitsByBlock: Map<number, Fit[]>; outputs: Float64Array[] },
  { chunk, blocks }: { chunk: number; blocks: number[] },
): void {
  const segments = blocks.map((block) => ({
    rows: rowsOf(design.layout, chunk, [block]),
    fits: fitsByBlock.get(block) ?? [],
    outputs: outputs.map((output) => output.subarray(...placesOf(design.layout, chunk, block))),
  }))
  models[model].predict(
    table,
    design,
    chunk,
    segments.filter(({ rows }) => rows.offsets.length),
  )
}

/** What a fit on all rows has to say. */
export function reportNotices(
  { terms, shape }: ComparisonPlan,
  model: ModelName,
  { stored, separation, dependences = [] }: Report,
): Notice[] {
  const isSampled = 'trainedOn' in stored && stored.trainedOn < shape.rows
  const sampled: Notice[] = isSampled
    ? [{ code: 'sampled', columns: [], values: { model, rows: stored.trainedOn } }]
    : []
  return [...separationNotices(separation, terms), ...collinearNotices(dependences, terms), ...sampled]
}

/** Taking a logarithm back can overflow, on a row that lies far beyond all others. */
function checkFinite(model: ModelName, { rmse, rmseSe }: Score, [worst]: ScoredModel['worst']): void {
  if (Number.isNaN(rmse)) throw new RangeError(`${model} gave a prediction that is not a number`)
  if (!Number.isFinite(rmse + rmseSe)) throw new Fault('too-large', 'fault.overflow', { row: worst.row + 1 })
}

/** Each model's out-of-fold η, by place. */
async function predictFolds(
  executor: Executor,
  { problem: { design }, folds }: ComparisonPlan,
  names: ModelName[],
  byFold: Fit[][],
): Promise<Float64Array[]> {
  const outputs = names.map(() => sharedFloats(design.layout.targets.length))
  const fitsByBlock = new Map(folds.map(({ tested }, k) => [tested, byFold[k]]))
  const chunks = [...executor.table.chunkSizes.keys()]
  // A model that costs nothing to predict with spends its time on reading the chunk.
  const pieces = models[names[0]].cost ? Math.ceil((2 * executor.threads) / chunks.length) : 1
  const groups = spans(folds.length, pieces).map((span) => folds.slice(...span).map(({ tested }) => tested))
  const inputs = chunks.flatMap((chunk) => groups.map((blocks) => ({ chunk, blocks })))
  await executor.map(predictChunk, { design, model: names[0], fitsByBlock, outputs }, inputs, {
    stage: 'scoring',
    share: 1,
  })
  return outputs
}

/** How unsure a model was of each sampled row, if it can tell. `fits` are by fold. */
function sampledSpreads(
  { problem, folds }: ComparisonPlan,
  scorer: Scorer,
  model: Model,
  fits: Fit[],
): number[] | undefined {
  if (!model.spreads) return undefined
  const { layout } = problem.design
  const spreads = new Float64Array(layout.targets.length)
  folds.forEach(({ tested }, k) =>
    model.spreads?.(fits[k]).forEach((own, chunk) => spreads.set(own, placesOf(layout, chunk, tested)[0])),
  )
  return scorer.sampleOf(spreads)
}

/** Tunes, scores and refits models that can share their training sets. */
export async function runBatch(
  executor: Executor,
  plan: ComparisonPlan,
  scorer: Scorer,
  batch: Batch,
): Promise<Finished[]> {
  const { folds, validation, problem } = plan
  const names = [...new Set(batch.entries.map(({ model }) => model))]
  const inner = validation.nested ? folds.map((fold) => fold.inner) : []
  const [overall, ...nested] = await tune(executor, batch, [folds, ...inner], validation.oneSe)
  const inputs = [
    ...overall.choices.map((choice) => ({
      choice,
      pathLength: scorer.forCharts ? overall.errors[choice.entry][0].length : 0,
    })),
    ...folds.map(({ training, tested }, k) => ({ training, tested, choices: (nested[k] ?? overall).choices })),
  ]
  const fitted = await executor.map(fitEither, batch, inputs, { stage: 'fitting', share: 0.85 })
  const reports = fitted.slice(0, names.length) as ReturnType<typeof fitAll>[]
  const byFold = fitted.slice(names.length) as ReturnType<typeof fitFold>[]
  const predictions = await predictFolds(
    executor,
    plan,
    names,
    byFold.map((own) => own.map(({ fit }) => fit)),
  )
  const pointOf = (params: Params, foldLosses: number[]): ScoredModel['curve'][number] => {
    const { mean, se } = pool(foldLosses, scorer.sizes)
    return { params, loss: mean, se }
  }
  const nameOf = (feature: number): string => executor.table.columns[problem.design.features[feature].column].name

  return reports.map((report, m): Finished => {
    const [name, { stored, paramsByEntry }] = [names[m], report]
    const notices = reportNotices(plan, name, report)
    if (report.separation?.complete) return { result: { name, skipped: 'separation' }, foldLosses: [], notices }
    const { score, foldLosses, details } = scorer.score(predictions[m])
    checkFinite(name, score, details.worst)
    const params = paramsByEntry[overall.choices[m].entry][overall.choices[m].index]
    const curve = overall.errors.flatMap((bySplit, entry) =>
      paramsByEntry[entry].slice(0, bySplit[0].length).map((candidate, index) =>
        pointOf(
          candidate,
          bySplit.map((errors, k) => errors[index] / scorer.wholeSizes[k]),
        ),
      ),
    )
    if (!curve.length) curve.push(pointOf(params, foldLosses))
    const shuffled = byFold.flatMap((own) => own[m].shuffled ?? [])
    const final =
      stored.kind === 'flexible' ? { ...stored, importance: importanceOver(shuffled, scorer.sizes, nameOf) } : stored
    const isTuned = [overall, ...nested].every(({ unconverged }) => !unconverged.includes(name))
    const converged = isTuned && report.converged && byFold.every((own) => own[m].fit.converged)
    return {
      result: withNoise(
        executor.table,
        plan,
        scorer,
        {
          name,
          skipped: null,
          ...score,
          params,
          curve,
          tiesWithBest: false,
          ...details,
          ...final,
        },
        sampledSpreads(
          plan,
          scorer,
          models[name],
          byFold.map((own) => own[m].fit),
        ),
      ),
      foldLosses,
      notices: converged ? notices : [unconvergedNotice(name), ...notices],
    }
  })
}
