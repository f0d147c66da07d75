import { sum } from 'simple-statistics'
import { patternOf } from '@shared/error-pattern'
import { formatAmount, formatNumber, formatThreshold } from '@shared/format'
import { missesOf, missWithin } from '@shared/misses'
import { describeNotice, type Notice } from '@shared/notice'
import { inOrder, toneOf } from '@shared/notice-tone'
import { factsOf, isPlainModel } from '@shared/responses'
import { describeQuestion, splitOf } from '@shared/split'
import { typicalMissOf } from '@shared/typical-miss'
import { roughly } from '@shared/verdict'
import { t } from '@shared/wording'
import { confusionAt } from '@shared/yes-no'
import type { Subject } from './subject'

const FEW_ROWS = 100
const FEW_FOUND = 0.25
/** The misses that are quoted as far off are one in so many. */
const FAR_OFF = 50
const OUTLIERS = { rows: 3, share: 0.25 }

/** The notices of the run and of its data: those that bear on trusting this model, and the others. */
export function noticesOf({ result, model, data }: Subject): { warnings: Notice[]; remarks: Notice[] } {
  const all = inOrder([...result.notices, ...(data?.dataset.notices ?? [])])
  const bears = (notice: Notice): boolean => {
    if (notice.code === 'separation') return !notice.kind || isPlainModel(model.name)
    if (notice.values?.model !== undefined) return notice.values.model === model.name
    return toneOf(notice) === 'warning'
  }
  // Exact ties between columns only touch the unpenalised fit.
  const told = all.filter(({ code }) => code !== 'collinear' || isPlainModel(model.name))
  return { warnings: told.filter(bears), remarks: told.filter((notice) => !bears(notice)) }
}

function outliers({ result, model, unit }: Subject): string | false {
  const { outOf, weights } = result.sample
  const squares = model.worst.slice(0, OUTLIERS.rows).map(({ actual, predicted }) => (actual - predicted) ** 2)
  // The worst rows' weights are not kept, and their share would be wrong without them.
  const fewMakeMuch = !weights && sum(squares) >= OUTLIERS.share * outOf * model.rmse ** 2
  if (model.bands || outOf < FEW_ROWS || !(fewMakeMuch || typicalMissOf(model).isMedian)) return false
  const miss = missWithin(missesOf(result, model, unit), 1 - 1 / FAR_OFF)
  return t('caution.outliers', { rows: FAR_OFF, miss: formatAmount(roughly(miss), unit) })
}

function patterns({ result, model, unit }: Subject): string[] {
  const pattern = factsOf(result.response).isChance ? null : patternOf(missesOf(result, model, unit))
  const { bend, funnel } = pattern ?? {}
  const times = funnel && formatNumber(Math.max(funnel, 1 / funnel), 2)
  return [
    ...(bend ? [t('caution.bend', { bend })] : []),
    ...(funnel && times ? [t('caution.funnel', { times, widens: String(funnel > 1) })] : []),
  ]
}

/** With a rare outcome, a model can rank rows well and still give nearly all of them the same answer. */
function idleThreshold({ model, threshold, decision }: Subject): string | false {
  if (!model.bands || decision?.payoff) return false
  const { found, missed, falseAlarms, cleared } = confusionAt(model.bands, threshold)
  const [yeses, noes] = [found + missed, falseAlarms + cleared]
  const rarerFound = yeses < noes ? found / yeses : cleared / noes
  return (
    rarerFound < FEW_FOUND &&
    t('caution.threshold', { threshold: formatThreshold(threshold), rows: Math.round(Math.min(yeses, noes)) })
  )
}

/** What a reader must know before acting on the model, worst first. */
export function cautionsOf(subject: Subject): string[] {
  const { run, result, data } = subject
  const warnings = noticesOf(subject).warnings.filter(
    ({ code, kind }) => (code !== 'no-signal' || !!kind) && code !== 'not-nested' && code !== 'hand-picked',
  )
  const split = splitOf(run.spec.validation, result.split)
  const dropped = data ? data.storedRows - data.dataset.rows : 0
  return [
    !!result.advisedSplit && t('question.shuffled', { question: describeQuestion(result.advisedSplit) }),
    ...warnings.map((notice) =>
      notice.code === 'separation' && notice.kind
        ? t('caution.unsized', { columns: notice.columns })
        : describeNotice(notice),
    ),
    !data && t('caution.earlierData'),
    !result.nested && t('caution.notNested'),
    subject.handPicked && t('caution.handPicked'),
    dropped > 0 && t('caution.dropped', { rows: dropped }),
    result.rows < FEW_ROWS &&
      !warnings.some(({ code }) => code === 'few-rows') &&
      t('caution.fewRows', { rows: result.rows }),
    ...patterns(subject),
    outliers(subject),
    !!result.recommended && idleThreshold(subject),
    t('caution.cause'),
    split.kind === 'random'
      ? t('caution.likeThese.random')
      : t('caution.likeThese', { question: describeQuestion(split) }),
  ].filter((caution) => caution !== false)
}
