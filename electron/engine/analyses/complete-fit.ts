// Filled blanks can make a column with no effect look certain, so tests come from the complete rows, as in R.
import type { CompareSpec, Comparison, ModelName } from '@shared/comparison'
import { Fault } from '@shared/fault'
import type { Notice } from '@shared/notice'
import { cacheSlot, portionOf, type Executor, type PassCache } from '../compute/executor'
import { scoped } from '../compute/workspace'
import { onCompleteRows } from '../matrix/complete-rows'
import { filledColumns } from '../matrix/design'
import { models } from '../models'
import { UNTESTED } from '../solvers/inference'
import { fitAll } from '../validation/batch'
import { batchOf, planComparison, type ComparisonPlan } from '../validation/plan'

/** With less freedom than this, the spread of the errors is unknown. */
const LEAST_FREEDOM = 2

/** The complete rows' passes are kept apart from those of all rows, so that the next job may reuse both. */
const completeCache = cacheSlot<{ key: string; cache: PassCache }>()

/**
 * For a model whose tests are held back by blanks: the plan on the complete rows, or null if those are too few, and
 * what to say of it. Nothing for any other.
 */
export async function completePlan(
  executor: Executor,
  spec: CompareSpec,
  { problem: { design }, shape, terms, target }: ComparisonPlan,
  name: ModelName,
  references?: ReadonlyMap<number, number>,
): Promise<{ plan: ComparisonPlan | null; notice: Notice } | undefined> {
  const completeIn = models[name].needsMoreRowsThanColumns && shape.terms === terms.length ? filledColumns(design) : []
  if (!completeIn.length) return undefined
  const { table } = executor
  const nameOf = (column: number): string => table.columns[column].name
  const { rows } = onCompleteRows(table, target, completeIn)
  const told = {
    code: 'complete-rows',
    columns: completeIn.map(nameOf),
    values: { rows, all: shape.rows },
  } satisfies Notice
  const none = { plan: null, notice: { ...told, kind: 'few' } }
  if (rows < design.features.length + 1 + LEAST_FREEDOM) return none
  const features = design.features.map(({ column }) => nameOf(column))
  const own = { ...spec, features, exclude: [], top: null, oneOfTwins: false, models: [{ name, grid: {} }] }
  const last = completeCache(executor)
  if (last.value?.key !== completeIn.join()) last.value = { key: completeIn.join(), cache: new Map() }
  const apart = { ...portionOf(executor, 0.2), cache: last.value.cache }
  try {
    const plan = await planComparison(apart, own, false, { completeIn, references })
    const { targets } = plan.problem.design.layout
    const isEnough = rows >= plan.shape.terms + 1 + LEAST_FREEDOM && targets.some((value) => value !== targets[0])
    return isEnough ? { plan, notice: told } : none
  } catch (error) {
    if (error instanceof Fault && ['wide', 'no-data'].includes(error.data.code)) return none
    throw error
  }
}

/** Gives tests to the models of a comparison that lack them because of blanks. */
export async function withCompleteTests(
  executor: Executor,
  spec: CompareSpec,
  whole: ComparisonPlan,
  result: Comparison,
): Promise<Comparison> {
  for (const model of result.models) {
    if (model.skipped || model.kind !== 'linear') continue
    const references = new Map(whole.problem.design.groups.map(({ column, reference }) => [column, reference]))
    const found = await completePlan(executor, spec, whole, model.name, references)
    if (!found) continue
    const { plan, notice } = found
    if (!plan) {
      result.notices.push(notice)
      continue
    }
    const choice = { entry: 0, index: 0 }
    const { stored, statistics } = scoped(() =>
      fitAll(executor.table, batchOf(plan, [model.name]), { choice, pathLength: 0 }),
    )
    if (!('tests' in stored) || !stored.tests || !statistics) continue
    const { coefficients } = stored.tests
    // The complete rows may lack the reference level, and a test against another would be misread.
    const keyOf = ({ name, reference }: Comparison['terms'][number]): string => JSON.stringify([name, reference])
    const placeOf = new Map(plan.terms.map((term, index) => [keyOf(term), index + 1]))
    const places = [0, ...whole.terms.map((term) => placeOf.get(keyOf(term)) ?? -1)]
    model.tests = {
      ...stored.tests,
      coefficients: places.map((place) => coefficients[place] ?? UNTESTED),
      complete: {
        rows: plan.shape.rows,
        estimates: places.map((place) => (coefficients[place]?.standardError ? statistics.estimates[place] : null)),
      },
    }
  }
  return result
}
