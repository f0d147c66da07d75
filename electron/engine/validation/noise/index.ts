import type { ScoredModel } from '@shared/comparison'
import { sizesLeft } from '@shared/range'
import { holdsWords, type Table } from '../../compute/table'
import { families } from '../../families'
import type { ComparisonPlan } from '../plan'
import type { Scorer } from '../scorer'
import { binsOf } from './bins'
import { noiseOf } from './factors'

/** Of categories, and of numbers: so many are tried, the model's strongest first. */
const MOST_TRIED = 25

function columnsToTry(table: Table, { problem: { design }, terms }: ComparisonPlan, model: ScoredModel): number[] {
  const strengths = new Map<string, number>()
  if (model.kind === 'flexible') for (const { column, rise } of model.importance) strengths.set(column, rise)
  else
    terms.forEach(({ column, sd }, term) =>
      strengths.set(column, (strengths.get(column) ?? 0) + Math.abs(model.estimates[term] * sd)),
    )
  const strengthOf = (column: number): number => strengths.get(table.columns[column].name) ?? 0
  const ranked = design.features
    .flatMap(({ column, termCount }) => (termCount ? column : []))
    .sort((a, b) => strengthOf(b) - strengthOf(a))
  const byKind = Map.groupBy(ranked, (column) => holdsWords(table.columns[column]))
  return [...byKind.values()].flatMap((columns) => columns.slice(0, MOST_TRIED))
}

/** The model, with the columns that the size of its misses follows, if it is to give ranges. `spreads` are its own, for each sampled row. */
export function withNoise(
  table: Table,
  plan: ComparisonPlan,
  scorer: Scorer,
  model: ScoredModel,
  spreads?: number[],
): ScoredModel {
  const { response } = plan.target
  if (!scorer.forCharts || families[response.kind].isBinary) return model
  const { sample, heldOut } = scorer
  const times = (factors: number[]): number[] => spreads?.map((spread, row) => spread * factors[row]) ?? factors
  const noise = noiseOf(binsOf(table, columnsToTry(table, plan, model), sample.rows), heldOut, (factors) =>
    sizesLeft({ response, sample }, model, times(factors)),
  )
  if (!spreads) return noise ? { ...model, noise } : model
  return {
    ...model,
    noise: { columns: noise?.columns ?? [], sampled: noise ? times(noise.sampled) : spreads, hasOwnSpread: true },
  }
}
