import type { FeatureChoice } from '@shared/comparison'
import type { Notice } from '@shared/notice'
import type { Table } from '../../compute/table'
import type { SummarisedColumn } from '../../matrix/summaries'
import type { ComparisonPlan } from '../../validation/plan'
import { findLeaks } from './find'
import type { Leak } from './search'

/** The names of some leaks, with the features that were worked out from them. */
function namesOf(
  { columns }: Table,
  leaks: Leak[],
  features: SummarisedColumn[],
  known: readonly string[] = [],
): string[] {
  const names = new Set(leaks.flatMap((leak) => leak.columns.map((column) => columns[column].name)))
  for (const name of known) names.delete(name)
  return features
    .map(({ column }) => columns[column])
    .filter(
      ({ name, madeFrom }) => names.has(name) || (!known.includes(name) && madeFrom?.some((one) => names.has(one))),
    )
    .map(({ name }) => name)
}

/** Which columns go, and a notice for each leak. They stay if the user named or knows them, or if no other is left. */
export function judgeLeaks(
  table: Table,
  leaks: Leak[],
  features: SummarisedColumn[],
  { target, features: named, known = [] }: FeatureChoice,
): { leftOut: string[]; notices: Notice[] } {
  const unknown = named || !leaks.length ? [] : namesOf(table, leaks, features, known)
  const leftOut = unknown.length < features.length ? unknown : []
  const useOf = (name: string): string => (leftOut.includes(name) ? 'out' : known.includes(name) ? 'known' : 'in')
  const notices = leaks.flatMap(({ how, columns }) => {
    const parts = columns.map((column) => table.columns[column].name)
    const byUse = Map.groupBy(parts, useOf)
    // Once one part of a formula is out, the others give nothing away.
    if ((how === 'sum' || how === 'product') && byUse.has('out')) byUse.delete('known')
    return [...byUse].map(([kind, own]): Notice => ({
      code: 'leak',
      kind,
      columns: own,
      values: { target, how, parts },
    }))
  })
  return { leftOut, notices }
}

type Planner = (exclude: string[]) => Promise<ComparisonPlan>

/** Every leak, the names of their columns, and the plan without them; null if they are all that there is. */
export async function setLeaksAside(
  table: Table,
  whole: ComparisonPlan,
  planWithout: Planner,
): Promise<{ leaks: Leak[]; suspects: string[]; plan: ComparisonPlan | null }> {
  const { features } = whole.problem.design
  const leaks: Leak[] = []
  let suspects: string[] = []
  for (let plan = whole; ; plan = await planWithout(suspects)) {
    const found = findLeaks(table, plan.problem, plan.target)
    if (!found.length) return { leaks, suspects, plan }
    leaks.push(...found)
    suspects = namesOf(table, leaks, features)
    if (suspects.length === features.length) return { leaks, suspects, plan: null }
  }
}

/** The plan that `make` gives without the leaks that go, led by the notices of all. */
export async function planWithoutLeaks<Spec extends FeatureChoice>(
  table: Table,
  spec: Spec,
  make: (spec: Spec) => Promise<ComparisonPlan>,
): Promise<ComparisonPlan> {
  const planWithout: Planner = (names) => make({ ...spec, exclude: [...spec.exclude, ...names] })
  const whole = await make(spec)
  const {
    leaks,
    suspects,
    plan: clean,
  } = spec.features
    ? { leaks: findLeaks(table, whole.problem, whole.target), suspects: [], plan: null }
    : await setLeaksAside(table, whole, planWithout)
  const { leftOut, notices } = judgeLeaks(table, leaks, whole.problem.design.features, spec)
  const plan = !leftOut.length
    ? whole
    : clean && leftOut.length === suspects.length
      ? clean
      : await planWithout(leftOut)
  return { ...plan, notices: [...notices, ...plan.notices] }
}
