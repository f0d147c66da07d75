// The columns that segments are made of: no leak, and in a wide table only the most promising.
import type { CompareSpec } from '@shared/comparison'
import type { Notice } from '@shared/notice'
import type { SegmentSpec } from '@shared/segments'
import { portionOf, type Executor } from '../../compute/executor'
import type { ChosenColumns } from '../../matrix/columns'
import type { Layout } from '../../matrix/layout'
import { sampleLayout } from '../../matrix/sample'
import { survey } from '../../matrix/survey'
import { planComparison } from '../../validation/plan'
import { splitFor } from '../../validation/split'
import { leaksInSurvey } from '../leaks/find'
import { judgeLeaks, planWithoutLeaks } from '../leaks/set-aside'
import { binColumn } from './bins'
import { Deviations } from './deviations'
import { Search } from './search'

const MOST_COLUMNS = 100
const FIRST_LOOK = { cells: 1e7, fewestRows: 1000 }

function mostPromising({ table }: Executor, suggesting: Layout, columns: number[]): number[] {
  if (columns.length <= MOST_COLUMNS) return columns
  const sample = sampleLayout(suggesting, Math.max(FIRST_LOOK.fewestRows, FIRST_LOOK.cells / columns.length))
  const search = new Search(new Deviations(sample), columns.length)
  return columns
    .map((column) => ({ column, promise: search.promiseOf(binColumn(table, sample, column)) }))
    .sort((a, b) => b.promise - a.promise || 0)
    .slice(0, MOST_COLUMNS)
    .map(({ column }) => column)
}

/** Leaks are sought among all columns, as in the ranking. Sums take a fit, and are sought among those that are kept. */
export async function searchedColumns(
  executor: Executor,
  spec: SegmentSpec,
  chosen: ChosenColumns,
  rows: { all: Layout; suggesting: Layout },
): Promise<{ columns: number[]; notices: Notice[] }> {
  const { table } = executor
  const nameOf = (column: number): string => table.columns[column].name
  const split = splitFor(executor, spec, spec.validation)
  const { found, notices } = await survey(executor, rows.all, chosen, { stage: 'ranking', share: 0.3 })
  const leaks = judgeLeaks(table, leaksInSurvey(table, found, chosen.target, split), found.features, spec)
  const honest = found.features.map(({ column }) => column).filter((column) => !leaks.leftOut.includes(nameOf(column)))
  const kept = new Set(mostPromising(executor, rows.suggesting, honest))
  const fitted: CompareSpec = {
    ...spec,
    exclude: [...spec.exclude, ...chosen.features.filter((column) => !kept.has(column)).map(nameOf)],
    top: null,
    topBy: 'correlation',
    oneOfTwins: false,
    logTarget: false,
    models: [{ name: 'lasso', grid: {} }],
  }
  const plan = await planWithoutLeaks(table, fitted, (own) =>
    planComparison(portionOf(executor, 0.6), own, false, { asAmount: true }),
  )
  return {
    columns: plan.problem.design.features.map(({ column }) => column),
    notices: [
      ...leaks.notices.filter(({ kind }) => kind === 'out'),
      ...plan.notices.filter(({ code }) => code === 'leak'),
      ...notices,
    ],
  }
}
