import type { CompareSpec } from '@shared/comparison'
import type { Fit } from '@shared/fit'
import { range, sum } from '../arrays'
import { unexplainedShare } from '../design/products'
import { trainingOn } from '../design/training'
import { scoped } from '../linalg/workspace'
import { candidateCount, models } from '../models'
import { NO_SUMMARY, withTests } from '../models/inference'
import { paramsOf } from '../models/model'
import type { Table } from '../table'
import type { Team } from '../team'
import { contextFor, setContest, type Contest } from './contest'
import { collinearNotices, separationNotices, unconvergedNotice } from './notices'
import { finalModelOf, fitChoice, paramsOn } from './refit'
import type { Entry } from './trials'
import { tune, type Choice } from './tuning'

const UNTESTED = { standardError: null, pValue: null, vif: null }

type Figures = Omit<Fit, 'model' | 'response' | 'rows'> & { converged: boolean }

function fitLinear(table: Table, { problem, terms }: Contest, entries: Entry[], choice: Choice): Figures {
  const { design, top } = problem
  const blocks = range(0, design.layout.blocks)
  const training = trainingOn(table, problem, blocks, design.yesNo ? blocks : [])
  const solutions = fitChoice(training, entries, choice, 'reported')
  const { information } = solutions
  const { intercept, estimates, separation, dependences, converged } = finalModelOf(design, training.scaling, solutions)
  const isUnbounded = (term: number): boolean => Boolean(separation?.complete || separation?.terms.includes(term))
  const coefficients = [
    { name: '(Intercept)', estimate: separation ? null : intercept, ...UNTESTED },
    ...terms.map(({ name }, term) => ({ name, estimate: isUnbounded(term) ? null : estimates[term], ...UNTESTED })),
  ]
  const wasSelected = top !== null && top < design.features.length
  return {
    params: paramsOn(training, entries[choice.entry])[choice.index],
    r2: design.yesNo
      ? null
      : 1 - (information?.loss ?? unexplainedShare(training.products, solutions.coefficients.data)),
    logLoss: design.yesNo ? sum(training.losses(solutions).map(([loss]) => loss)) / training.scaling.rows : null,
    ...(information && !wasSelected
      ? withTests(coefficients, training.scaling, information)
      : { coefficients, ...NO_SUMMARY }),
    converged,
    notices: [...separationNotices(separation, terms), ...collinearNotices(dependences, terms)],
  }
}

/** A flexible model has no coefficients: only its tuned parameters can be shown. */
function describeFlexible({ series }: Entry, index: number): Figures {
  const params = paramsOf(series, series.values)[index]
  return { params, coefficients: [], r2: null, logLoss: null, ...NO_SUMMARY, converged: true, notices: [] }
}

/** Fits the spec's one model on all rows, after tuning it if it has several candidates. */
export async function fit(team: Team, spec: CompareSpec): Promise<Fit> {
  const { table } = team
  // Any large shape shows whether a default grid has a choice in it.
  const needsTuning = candidateCount(spec.models[0], { rows: 1000, terms: 100 }) > 1
  const contest = await setContest(team, { ...spec, validation: { ...spec.validation, nested: false } }, needsTuning)
  const [{ name }] = contest.entrants
  const context = contextFor(contest, [name])
  const tuned = needsTuning ? await tune(team, context, [contest.folds], spec.validation.oneSe) : undefined
  const choice = tuned?.verdicts[0].choices[0] ?? { entry: 0, index: 0 }
  const { converged, notices, ...figures } =
    models[name].kind === 'linear'
      ? scoped(() => fitLinear(table, contest, context.entries, choice))
      : describeFlexible(context.entries[choice.entry], choice.index)
  return {
    model: name,
    response: contest.target.response,
    rows: contest.shape.rows,
    ...figures,
    notices: [
      ...(converged && !tuned?.unconverged.size ? [] : [unconvergedNotice(name)]),
      ...notices,
      ...contest.notices,
    ],
  }
}
