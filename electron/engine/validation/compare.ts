import type { CompareSpec, Comparison, Score, ScoredModel } from '@shared/comparison'
import { describeTerms } from '../design/design'
import { momentsOf } from '../design/summaries'
import type { Team } from '../team'
import { range } from '../arrays'
import { setContest } from './contest'
import { collinearNotices, unconvergedNotice } from './notices'
import { scoreOutOfFold, type Errors } from './out-of-fold'
import { pool } from './pooling'
import { recommend } from './recommendation'
import { tune } from './tuning'

/** Scores each model on rows that played no part in making it, then refits it on all rows. */
export async function compare(team: Team, spec: CompareSpec): Promise<Comparison> {
  const { nested } = spec.validation
  const { problem, folds, names, entries, notices } = await setContest(team, spec, true)
  const { design } = problem
  const context = { problem, entries }

  const inner = nested ? folds.map((fold) => fold.inner) : []
  const { verdicts, unconverged } = await tune(team, problem, entries, [folds, ...inner])
  const [overall, ...byFold] = verdicts
  const foldFits = await team.map(
    'fitFold',
    context,
    folds.map((fold, k) => ({ blocks: fold.training, choices: (nested ? byFold[k] : overall).choices })),
    { stage: 'fitting', share: 0.5 },
  )
  const finals = await team.map(
    'fitFinal',
    context,
    overall.choices.map((choice) => ({ choice, length: overall.errors[choice.entry][0].length })),
    { stage: 'fitting', share: 0.4 },
  )
  const scored = await scoreOutOfFold(team, design, new Map(folds.map((fold, k) => [fold.tested, foldFits[k]])))

  const targetOn = (blocks: number[]): { n: number; xx: number } =>
    momentsOf(design.summaries, design.target.cell, blocks)
  const sizes = folds.map(({ tested }) => targetOn([tested]).n)
  const target = targetOn(folds.map(({ tested }) => tested))
  const foldErrorsOf = ({ squared }: Errors): number[] => folds.map(({ tested }, k) => squared[tested] / sizes[k])
  const scoreOf = (errors: Errors): Score => {
    const { mean, se } = pool(foldErrorsOf(errors), sizes)
    const rmse = Math.sqrt(mean)
    const r2 = target.xx ? 1 - (mean * target.n) / target.xx : 0
    return { rmse, rmseSe: rmse && se / (2 * rmse), mae: errors.absolute / target.n, r2 }
  }
  const curvePoint = (foldErrors: number[]): { mse: number; se: number } => {
    const { mean, se } = pool(foldErrors, sizes)
    return { mse: mean, se }
  }

  const baseline = scored.errors[names.length]
  const contenders = finals.map(({ featureCount }, m) => ({ featureCount, foldErrors: foldErrorsOf(scored.errors[m]) }))
  const { ties, recommended } = recommend(contenders, foldErrorsOf(baseline), sizes)

  const results = finals.map(({ paramsByEntry, featureCount, intercept, estimates, path }, m): ScoredModel => {
    const params = paramsByEntry[overall.choices[m].entry][overall.choices[m].index]
    const curve = overall.errors.flatMap((bySplit, entry) =>
      paramsByEntry[entry].slice(0, bySplit[0].length).map((candidate, index) => ({
        params: candidate,
        ...curvePoint(bySplit.map((errors, k) => errors[index] / sizes[k])),
      })),
    )
    return {
      name: names[m],
      skipped: null,
      ...scoreOf(scored.errors[m]),
      params,
      curve: curve.length ? curve : [{ params, ...curvePoint(contenders[m].foldErrors) }],
      tiesWithBest: ties[m],
      featureCount,
      intercept,
      estimates: Array.from(estimates),
      path,
      predicted: scored.errors[m].sampled,
    }
  })

  const terms = describeTerms(team.table, design)
  const converged = (m: number): boolean => finals[m].converged && foldFits.every((fits) => fits.converged[m])
  const whole = targetOn(range(0, design.layout.blocks))
  const wasTuned = results.some(({ curve }) => curve.length > 1)
  return {
    target: spec.target,
    targetSd: Math.sqrt(whole.xx / whole.n),
    rows: whole.n,
    folds: folds.length,
    nested,
    featureCount: design.features.length,
    terms,
    models: [...new Set(spec.models.map(({ name }) => name))].map(
      (name) => results[names.indexOf(name)] ?? { name, skipped: 'wide' },
    ),
    baseline: scoreOf(baseline),
    recommended: recommended === null ? null : names[recommended],
    sample: { rows: scored.rows, actual: scored.actual, outOf: target.n },
    notices: [
      ...(recommended === null ? [{ code: 'no-signal' as const, columns: [spec.target] }] : []),
      ...(wasTuned && !nested ? [{ code: 'not-nested' as const, columns: [] }] : []),
      ...names.filter((name, m) => unconverged.has(name) || !converged(m)).map(unconvergedNotice),
      ...finals.flatMap(({ dependences }) => collinearNotices(dependences, terms)),
      ...notices,
    ],
  }
}
