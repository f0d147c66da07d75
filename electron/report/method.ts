import { coefficientRows, describeFit, figuresIn, formatCoefficient } from '@shared/coefficient-table'
import type { LinearResult, Term } from '@shared/comparison'
import { describeSmearing, effectsByColumn, modelEffects, nameOf, responseName } from '@shared/effects'
import { formatNumber } from '@shared/format'
import { levelName } from '@shared/level'
import { needsQuotes } from '@shared/long-names'
import { describeNotice } from '@shared/notice'
import { describeStep } from '@shared/preparation'
import { factsOf } from '@shared/responses'
import { describeChoice, describeParams, describeSplit, describeTarget, runName } from '@shared/run-facts'
import { describeQuestion, explainQuestion, splitOf } from '@shared/split'
import { describeFindings, describePeriods } from '@shared/time-words'
import { t } from '@shared/wording'
import { version } from '../../package.json'
import { noticesOf } from './cautions'
import type { Block } from './document'
import { numberColumn } from './evidence'
import type { Subject } from './subject'
import { tuningFigures } from './tuning'

/** More terms with no estimate than this are counted instead of listed. */
const MOST_DASHES = 10
/** About ten pages. The JSON export holds a model of any size. */
const MOST_LISTED = 400

const PENALTIES = { rmse: 'method.penalty', logLoss: 'method.penalty.yesNo', deviance: 'method.penalty.count' } as const

function describeData({ data }: Subject): string {
  if (!data) return t('method.data.earlier')
  const { reading, storedRows, steps } = data
  const { file, sheet, options } = reading
  return [
    t(sheet === null ? 'method.data' : 'method.data.sheet', { file, sheet: sheet ?? '', rows: storedRows }),
    ...(options.missing?.length ? [t('method.data.missing', { words: options.missing })] : []),
    ...(options.types ?? []).map(({ column, type }) => t('method.data.type', { column, type })),
    ...steps.map(describeStep),
  ].join('\n')
}

function settings(subject: Subject): Block {
  const { run, result } = subject
  const { response } = result
  const offered = [...new Set(result.terms.map(({ column }) => column))]
  const names = offered.slice(0, MOST_LISTED).join(offered.some(needsQuotes) ? '\n' : ', ')
  const split = splitOf(run.spec.validation, result.split)
  const remarks = noticesOf(subject).remarks.map(describeNotice)
  const rows = [
    [t('facts.data'), describeData(subject)],
    [
      t('facts.target'),
      describeTarget({ ...run.spec, positive: response.kind === 'yes-no' ? response.positive : null }),
    ],
    [t('facts.columns'), describeChoice(run.spec)],
    [t('method.offered'), t('method.offered.names', { names, more: Math.max(0, offered.length - MOST_LISTED) })],
    [t('question.label'), t('method.question', { question: describeQuestion(split), why: explainQuestion(split) })],
    [t('facts.split'), describeSplit({ ...run.spec.validation, folds: result.folds }, result.split)],
    ...(remarks.length ? [[t('method.remarks'), remarks.join('\n')]] : []),
  ]
  const columns = [
    { heading: t('method.setting'), width: 18 },
    { heading: t('errors.group'), width: 82 },
  ]
  return { kind: 'table', columns, rows }
}

function models({ run, result }: Subject): Block {
  const rows = result.models.map((model) => {
    const name = t(`model.${model.name}`)
    if (model.skipped !== null) return [name, t('method.skipped', { skipped: model.skipped }), '–']
    const given = describeParams(run.spec.models.find((asked) => asked.name === model.name)?.grid ?? {})
    const tried = model.curve.length > 1 ? [t('method.tried', { count: model.curve.length }), ...given] : []
    return [
      name,
      [t(`term.model.${model.name}`), ...tried, ...describeFindings(result, model)].join(' '),
      describeParams(model.params).join('\n') || '–',
    ]
  })
  const columns = [
    { heading: t('score.model'), width: 19 },
    { heading: t('method.what'), width: 58 },
    { heading: t('method.chosen'), width: 23 },
  ]
  return { kind: 'table', columns, rows }
}

function procedure({ run, result, model }: Subject): Block {
  const { deciding, missesAreRatios } = factsOf(result.response)
  const { weights } = run.spec
  const isInTime = splitOf(run.spec.validation, result.split).kind === 'time'
  const isPenalised = result.models.some((model) => model.skipped === null && 'lambda' in model.params)
  const items = [
    t('method.design'),
    missesAreRatios &&
      [t('method.log'), ...(model.smearing ? describeSmearing(model) : [t('method.log.plain')])].join(' '),
    deciding === 'deviance' && t('method.count'),
    weights !== undefined && t('method.weights', { weights }),
    run.spec.oneOfTwins && t('method.oneOfTwins'),
    run.spec.top !== null &&
      t(run.spec.topBy === 'correlation' ? 'method.top' : `method.top.${run.spec.topBy}`, { top: run.spec.top }),
    t(isInTime ? 'method.folds.time' : 'method.folds'),
    isInTime && !!result.baseline.rule && t('method.baseline.time'),
    !!result.time &&
      !!result.split?.ahead &&
      t('method.ahead', { periods: describePeriods(result.time.clock, result.split.ahead) }),
    result.models.some((own) => 'findings' in own) && t('method.timeSeries'),
    t(result.nested ? 'method.nested' : 'method.notNested'),
    isPenalised && t(PENALTIES[deciding]),
    t('method.recommendation'),
  ]
  return { kind: 'list', items: items.filter((item) => item !== false) }
}

function withReference(term: Term): string {
  if (term.reference === null) return nameOf(term)
  return t('method.against', { term: nameOf(term), reference: levelName(term.reference) })
}

function coefficientTable(
  { result }: Subject,
  model: LinearResult,
): { table: Block; count: number; unlisted?: number } {
  if (model.tests) {
    const all = coefficientRows(result, model, model.tests)
    const figures = figuresIn(all)
    const named = all.map((row, at) => (at ? { ...row, name: withReference(result.terms[at - 1]) } : row))
    const known = named.filter(({ estimate }, at) => !at || estimate !== null)
    const listed = named.length - known.length > MOST_DASHES ? known : named
    const rows = listed
      .slice(0, 1 + MOST_LISTED)
      .map((row) => [row.name, ...figures.map((figure) => formatCoefficient(row, figure))])
    const columns = figures.map((figure) =>
      numberColumn(t(`tests.${figure}`), figure === 'pValue' || figure === 'vif' ? 9 : 13),
    )
    return {
      table: { kind: 'table', columns: [{ heading: t('tests.term'), width: 36 }, ...columns], rows },
      count: listed.length - 1,
      unlisted: named.length - listed.length,
    }
  }
  const { sized, unsized } = modelEffects(result, model)
  const effects = [...sized, ...unsized]
  // The strongest, with each column's levels together.
  const rows = effectsByColumn(effects.slice(0, MOST_LISTED))
    .flatMap((column) => column.effects)
    .map(({ term, estimate }) => [
      withReference(term),
      formatNumber(estimate, 6),
      term.level === null ? formatNumber(term.mean, 6) : '',
    ])
  const columns = [
    { heading: t('tests.term'), width: 60 },
    numberColumn(t('tests.estimate'), 20),
    numberColumn(t('method.blank'), 20),
  ]
  const intercept = [t('figure.intercept'), formatNumber(model.intercept, 6), '']
  return { table: { kind: 'table', columns, rows: [intercept, ...rows] }, count: effects.length }
}

/** A run whose baseline has no rule is from before tests allowed for its folds. */
function testsKey({ result: { split, baseline } }: Subject): 'method.tests' | `method.tests.${'group' | 'time'}` {
  return baseline.rule && (split?.kind === 'group' || split?.kind === 'time')
    ? `method.tests.${split.kind}`
    : 'method.tests'
}

function coefficients(subject: Subject, model: LinearResult): Block[] {
  const { table, count, unlisted } = coefficientTable(subject, model)
  const notes = [
    ...(model.tests ? [describeFit(model.tests).join(' · '), t(testsKey(subject))] : []),
    ...(unlisted ? [t('method.unlisted', { count: unlisted })] : []),
    ...(count > MOST_LISTED ? [t('method.cut', { shown: MOST_LISTED, count })] : []),
  ]
  return [
    { kind: 'section', text: t('method.coefficients', { model: model.name }) },
    { kind: 'text', text: t('method.equation', { response: responseName(subject.result) }) },
    ...notes.map((text): Block => ({ kind: 'note', text })),
    table,
  ]
}

/** Enough to do the analysis again, in Lariat or elsewhere. */
export function methodOf(subject: Subject): Block[] {
  const { project, run, model } = subject
  const figures = tuningFigures(subject)
  return [
    { kind: 'section', text: t('method.title') },
    { kind: 'text', text: t('method.redo', { version, project, run: runName(run) }) },
    settings(subject),
    { kind: 'heading', text: t('facts.models') },
    models(subject),
    ...(figures.length ? [{ kind: 'heading', text: t('method.tuning', { model: model.name }) } as const] : []),
    ...figures.map((row): Block => ({ kind: 'figures', figures: row })),
    { kind: 'heading', text: t('method.procedure') },
    procedure(subject),
    ...(model.kind === 'linear' ? coefficients(subject, model) : []),
  ]
}
