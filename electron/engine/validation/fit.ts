import type { CompareSpec } from '@shared/comparison'
import type { Coefficient, Fit } from '@shared/fit'
import { range, sum } from '../arrays'
import { describeTerms } from '../design/design'
import { unexplainedShare } from '../design/products'
import type { Scaling } from '../design/scaling'
import { trainingOn } from '../design/training'
import { finiteOrNull, fTest } from '../distributions'
import { scoped } from '../linalg/workspace'
import { models } from '../models'
import { inferenceFor, type Inference } from '../models/inference'
import { leastSquares } from '../models/solvers/least-squares'
import type { Team } from '../team'
import { setContest } from './contest'
import { collinearNotices, unconvergedNotice } from './notices'
import { finalModelOf, fitChoice } from './refit'
import { tune } from './tuning'

const INTERCEPT = '(Intercept)'
const UNTESTED = { standardError: null, pValue: null, vif: null }
const NO_SUMMARY = { adjustedR2: null, residualSd: null, fStatistic: null, aic: null, bic: null }

/** `coefficients` has the intercept, then every term. AIC and BIC are R's: the variance counts as a parameter. */
function withTests(
  coefficients: Coefficient[],
  { rows, terms, targetSd }: Scaling,
  { rank, residualSquares, unitVariances, interceptUnitVariance, vifs }: Inference,
): Pick<Fit, 'coefficients' | keyof typeof NO_SUMMARY> {
  const freedom = rows - rank - 1
  const variance = freedom ? residualSquares / freedom : NaN
  const tested = [...coefficients]
  const test = (index: number, unitVariance: number | null, vif: number | null): void => {
    if (unitVariance === null) return
    const { name, estimate } = coefficients[index]
    const pValue = fTest(estimate ** 2 / unitVariance, 1, residualSquares, freedom)
    tested[index] = { name, estimate, standardError: finiteOrNull(Math.sqrt(variance * unitVariance)), pValue, vif }
  }
  test(0, interceptUnitVariance, null)
  terms.forEach((term, j) => test(term + 1, unitVariances[j], vifs[j]))
  const totalSquares = rows * targetSd ** 2
  const deviance = freedom ? rows * (Math.log((2 * Math.PI * residualSquares) / rows) + 1) : NaN
  return {
    coefficients: tested,
    adjustedR2: finiteOrNull(1 - (variance * (rows - 1)) / totalSquares),
    residualSd: finiteOrNull(Math.sqrt(variance)),
    fStatistic: finiteOrNull((totalSquares - residualSquares) / rank / variance),
    aic: finiteOrNull(deviance + 2 * (rank + 2)),
    bic: finiteOrNull(deviance + Math.log(rows) * (rank + 2)),
  }
}

/** Fits the spec's one model on all rows, after tuning it if it has several candidates. */
export async function fit(team: Team, spec: CompareSpec): Promise<Fit> {
  const [{ name, grid }] = spec.models
  const needsTuning = sum(models[name].series(grid, false).map(({ planned }) => planned)) > 1
  const plain = { ...spec, validation: { ...spec.validation, nested: false } }
  const { problem, folds, entries, notices } = await setContest(team, plain, needsTuning)
  const tuned = needsTuning ? await tune(team, problem, entries, [folds]) : undefined
  const choice = tuned?.verdicts[0].choices[0] ?? { entry: 0, index: 0 }
  const { design } = problem
  const terms = describeTerms(team.table, design)

  return scoped(() => {
    const training = trainingOn(team.table, problem, range(0, design.layout.blocks))
    const { scaling } = training
    const ols = name === 'ols' ? leastSquares(training, true) : undefined
    const solutions = ols ?? fitChoice(training, entries, choice, 'reported')
    const inference = ols && inferenceFor(training, ols)
    const model = finalModelOf(design, scaling, solutions)
    const coefficients = [
      { name: INTERCEPT, estimate: model.intercept, ...UNTESTED },
      ...terms.map((term, index) => ({ name: term.name, estimate: model.estimates[index], ...UNTESTED })),
    ]
    const unexplained = inference
      ? inference.residualSquares / (scaling.rows * scaling.targetSd ** 2)
      : unexplainedShare(training.products, solutions.coefficients.data)
    const wasSelected = spec.top !== null && spec.top < design.features.length
    return {
      model: name,
      params: models[name].params(training, entries[choice.entry].series)[choice.index],
      rows: scaling.rows,
      r2: 1 - unexplained,
      ...(inference && !wasSelected ? withTests(coefficients, scaling, inference) : { coefficients, ...NO_SUMMARY }),
      notices: [
        ...(model.converged && !tuned?.unconverged.size ? [] : [unconvergedNotice(name)]),
        ...collinearNotices(model.dependences, terms),
        ...notices,
      ],
    }
  })
}
