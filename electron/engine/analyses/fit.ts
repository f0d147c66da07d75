import type { CompareSpec } from '@shared/comparison'
import type { Fit } from '@shared/fit'
import { range } from '../compute/arrays'
import type { Executor } from '../compute/executor'
import { scoped } from '../compute/workspace'
import { families } from '../families'
import { targetScaling } from '../matrix/scaling'
import { candidateCount } from '../models'
import { NO_SUMMARY, UNTESTED } from '../solvers/inference'
import { fitAll, reportNotices } from '../validation/batch'
import { unconvergedNotice } from '../validation/notices'
import { batchOf, planComparison } from '../validation/plan'
import { tune } from '../validation/tuning'
import { completePlan } from './complete-fit'
import { planWithoutLeaks } from './leaks/set-aside'

/** Fits the spec's one model on all rows, after tuning it if it has several candidates. */
export async function fit(executor: Executor, spec: CompareSpec): Promise<Fit> {
  // Any large shape shows whether a default grid has a choice in it.
  const needsTuning = candidateCount(spec.models[0], { rows: 1000, terms: 100 }) > 1
  const whole = await planWithoutLeaks(executor.table, spec, (own) =>
    planComparison(executor, { ...own, validation: { ...own.validation, nested: false } }, needsTuning),
  )
  const [{ name }] = whole.models
  const complete = await completePlan(executor, spec, whole, name)
  const plan = complete?.plan ?? whole
  const batch = batchOf(plan, [name])
  const [tuned] = needsTuning ? await tune(executor, batch, [plan.folds], spec.validation.oneSe) : []
  const choice = tuned?.choices[0] ?? { entry: 0, index: 0 }
  const report = scoped(() => fitAll(executor.table, batch, { choice, pathLength: 0 }))
  const { statistics, stored } = report
  const tests = 'tests' in stored ? stored.tests : null
  const { design } = plan.problem
  const { deciding } = families[design.family]
  const { targetSd } = targetScaling(design, range(0, design.layout.blocks))
  const names = ['(Intercept)', ...plan.terms.map((term) => term.name)]
  return {
    model: name,
    response: plan.target.response,
    split: plan.split,
    rows: plan.shape.rows,
    params: report.paramsByEntry[choice.entry][choice.index],
    r2: statistics && !deciding ? 1 - statistics.loss / targetSd ** 2 : null,
    logLoss: null,
    ...(statistics && deciding && { [deciding]: statistics.loss }),
    ...(tests ?? NO_SUMMARY),
    coefficients: (statistics?.estimates ?? []).map((estimate, i) => ({
      name: names[i],
      estimate,
      ...(tests?.coefficients[i] ?? UNTESTED),
    })),
    notices: [
      ...(report.converged && !tuned?.unconverged.length ? [] : [unconvergedNotice(name)]),
      ...reportNotices(plan, name, report),
      ...whole.notices,
      ...(complete ? [complete.notice] : []),
    ],
  }
}
