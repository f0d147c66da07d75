import { sum } from 'simple-statistics'
import { describePattern, isPatterned, patternOf } from '@shared/error-pattern'
import { missesOf } from '@shared/misses'
import { describeNotice, type Notice } from '@shared/notice'
import { inOrder, toneOf } from '@shared/notice-tone'
import { factsOf, isPlainModel } from '@shared/responses'
import { describeQuestion, explainQuestion, splitOf } from '@shared/split'
import { t } from '@shared/wording'
import { confusionAt } from '@shared/yes-no'
import type { Subject } from './subject'

const FEW_ROWS = 100
const FEW_FOUND = 0.25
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

function outliers({ result, model }: Subject): string | false {
  const { outOf, weights } = result.sample
  const squares = model.worst.slice(0, OUTLIERS.rows).map(({ actual, predicted }) => (actual - predicted) ** 2)
  const share = sum(squares) / (outOf * model.rmse ** 2)
  // The worst rows' weights are not kept, and the share would be wrong without them.
  const matter = !model.bands && !weights && outOf >= FEW_ROWS && share >= OUTLIERS.share
  return matter && t('caution.outliers', { rows: squares.length, share })
}

/** With a rare outcome, a model can rank rows well and still give nearly all of them the same answer. */
function idleThreshold({ model, threshold }: Subject): string | false {
  if (!model.bands) return false
  const { found, missed, falseAlarms, cleared } = confusionAt(model.bands, threshold)
  const [yeses, noes] = [found + missed, falseAlarms + cleared]
  const rarerFound = yeses < noes ? found / yeses : cleared / noes
  return rarerFound < FEW_FOUND && t('caution.threshold', { threshold, rows: Math.round(Math.min(yeses, noes)) })
}

/** What a reader must know before acting on the model, worst first. */
export function cautionsOf(subject: Subject): string[] {
  const { run, result, model, unit, data } = subject
  const warnings = noticesOf(subject).warnings.filter(
    ({ code, kind }) => (code !== 'no-signal' || !!kind) && code !== 'not-nested' && code !== 'hand-picked',
  )
  const split = splitOf(run.spec.validation, result.split)
  const dropped = data ? data.storedRows - data.dataset.rows : 0
  const pattern = factsOf(result.response).isChance ? null : patternOf(missesOf(result, model, unit))
  return [
    !result.recommended && t('caution.noSignal', { model: model.name }),
    !!result.advisedSplit && t('question.shuffled', { question: describeQuestion(result.advisedSplit) }),
    ...warnings.map(describeNotice),
    !data && t('caution.earlierData'),
    !result.nested && t('caution.notNested'),
    subject.handPicked && t('caution.handPicked'),
    dropped > 0 && t('caution.dropped', { rows: dropped }),
    result.rows < FEW_ROWS &&
      !warnings.some(({ code }) => code === 'few-rows') &&
      t('caution.fewRows', { rows: result.rows }),
    isPatterned(pattern) && describePattern(pattern).join(' '),
    outliers(subject),
    !!result.recommended && idleThreshold(subject),
    t('caution.cause'),
    split.kind !== 'random' &&
      `${t('question.sentence', { question: describeQuestion(split) })} ${explainQuestion(split)}`,
    t(split.kind === 'random' ? 'caution.likeThese.random' : 'caution.likeThese'),
  ].filter((caution) => caution !== false)
}
