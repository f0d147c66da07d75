import type { CompareSpec } from '@shared/comparison'
import type { Fit } from '@shared/fit'
import type { Executor } from '../compute/executor'
import type { Table } from '../compute/table'
import { scoped } from '../compute/workspace'
import { candidateCount, models } from '../models'
import { NO_SUMMARY, UNTESTED } from '../models/inference'
import { paramsOf } from '../models/model'
import { collinearNotices, separationNotices, unconvergedNotice } from '../validation/notices'
import { contextFor, planComparison, type ComparisonPlan } from '../validation/plan'
import {
  boundedEstimates,
  finalModelOf,
  fitChoice,
  paramsOn,
  testsFor,
  trainingLosses,
  wholeTraining,
} from '../validation/refit'
import type { Entry } from '../validation/trials'
import { tune, type Choice } from '../validation/tuning'
import { findLeaks, leakNotices } from './leaks'

type Figures = Omit<Fit, 'model' | 'response' | 'rows'> & { converged: boolean }

function fitLinear(table: Table, { problem, terms }: ComparisonPlan, entries: Entry[], choice: Choice): Figures {
  const { design } = problem
  const training = wholeTraining(table, problem)
  const solutions = fitChoice(training, entries, choice, 'reported')
  const model = finalModelOf(design, training.scaling, solutions)
  const tests = testsFor(problem, training, solutions, model)
  const loss = solutions.information?.loss ?? trainingLosses(training, solutions)[0]
  const names = ['(Intercept)', ...terms.map(({ name }) => name)]
  return {
    params: paramsOn(training, entries[choice.entry])[choice.index],
    r2: design.yesNo ? null : 1 - loss,
    logLoss: design.yesNo ? loss : null,
    ...(tests ?? NO_SUMMARY),
    coefficients: boundedEstimates(model).map((estimate, i) => ({
      name: names[i],
      estimate,
      ...(tests?.coefficients[i] ?? UNTESTED),
    })),
    converged: model.converged,
    notices: [...separationNotices(model.separation, terms), ...collinearNotices(model.dependences, terms)],
  }
}

/** A flexible model has no coefficients: only its tuned parameters can be shown. */
function describeFlexible({ series }: Entry, index: number): Figures {
  const params = paramsOf(series, series.values)[index]
  return { params, coefficients: [], r2: null, logLoss: null, ...NO_SUMMARY, converged: true, notices: [] }
}

/** Fits the spec's one model on all rows, after tuning it if it has several candidates. */
export async function fit(executor: Executor, spec: CompareSpec): Promise<Fit> {
  const { table } = executor
  // Any large shape shows whether a default grid has a choice in it.
  const needsTuning = candidateCount(spec.models[0], { rows: 1000, terms: 100 }) > 1
  const plan = await planComparison(
    executor,
    { ...spec, validation: { ...spec.validation, nested: false } },
    needsTuning,
  )
  const [{ name }] = plan.entrants
  const context = contextFor(plan, [name])
  const tuned = needsTuning ? await tune(executor, context, [plan.folds], spec.validation.oneSe) : undefined
  const choice = tuned?.verdicts[0].choices[0] ?? { entry: 0, index: 0 }
  const { converged, notices, ...figures } =
    models[name].kind === 'linear'
      ? scoped(() => fitLinear(table, plan, context.entries, choice))
      : describeFlexible(context.entries[choice.entry], choice.index)
  return {
    model: name,
    response: plan.target.response,
    rows: plan.shape.rows,
    ...figures,
    notices: [
      ...leakNotices(findLeaks(table, plan.problem, plan.target, { copiesOnly: true }), spec.target),
      ...(converged && !tuned?.unconverged.size ? [] : [unconvergedNotice(name)]),
      ...notices,
      ...plan.notices,
    ],
  }
}
