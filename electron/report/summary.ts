// Page one, for a manager.
import { titleOf } from '@shared/drivers'
import { formatMoment } from '@shared/format'
import { needsQuotes, shortName } from '@shared/long-names'
import { runName } from '@shared/run-facts'
import { describeFindings } from '@shared/time-words'
import { t } from '@shared/wording'
import { accuracyOf } from './accuracy'
import { cautionsOf } from './cautions'
import { LONGEST_TITLE, TEXT_HEIGHT, type Block } from './document'
import { effectsTable } from './drivers'
import { findingOf, leadingFigure } from './finding'
import { namedColumns } from './named-columns'
import { heightOf } from './page-fit'
import type { Subject } from './subject'

/** In pixels. The chart takes what the words leave, less a few lines that may break otherwise than was reckoned. */
const CHART = { least: 120, good: 160, most: 460 }
const SLACK = 30

function questionOf({ result: { target, response } }: Subject): string {
  const whole = shortName(target, 2 * LONGEST_TITLE)
  const name = needsQuotes(target) ? t('quote', { text: whole }) : whole
  return response.kind === 'yes-no'
    ? t('report.question.yesNo', { name, positive: response.positive })
    : t('report.question', { name })
}

function whatDrivesIt(subject: Subject): Block[] {
  const { result, model, drivers } = subject
  const heading: Block = { kind: 'heading', text: t('compare.tab.drivers') }
  if (!result.recommended) return [heading, { kind: 'text', text: t('report.columns.noSignal') }]
  const [named, findings] = [namedColumns(subject), describeFindings(result, model).join(' ')]
  if (!named.length) return [heading, { kind: 'text', text: findings || t('report.columns.none') }]
  // Both columns of a pair may be told by it.
  const told = named.filter(({ driver }, at) => !driver || named.findIndex((line) => line.driver === driver) === at)
  const lines = told.map((line) => ({ ...line, name: titleOf(line, LONGEST_TITLE) }))
  return [
    heading,
    effectsTable(lines, drivers?.scale.gauge.axis ?? t('drivers.words'), named[0].weight),
    ...(findings ? [{ kind: 'text', text: findings } as const] : []),
  ]
}

function colophonOf({ project, run, result, model }: Subject): Block {
  const { recommended } = result
  const made = formatMoment(new Date(run.madeAt), { withYear: true })
  const parts = [
    t('report.origin', { project, run: runName(run), rows: result.rows, made }),
    run.spec.weights && t('report.weighted', { weights: run.spec.weights }),
    t('report.unseen'),
    result.standing && recommended && t('standing.note'),
    recommended && recommended !== model.name
      ? t('report.notRecommended', { model: model.name, best: t(`model.${recommended}`) })
      : t('report.model', { model: model.name }),
  ]
  return { kind: 'colophon', text: parts.filter(Boolean).join(' ') }
}

const headed = (text: string, block: Block): Block[] => [{ kind: 'heading', text }, block]

/** What does not fit gives way in turn: the tiles, the run's note, the chart, and then the last cautions. */
export function summaryOf(subject: Subject): { pageOne: Block[]; overflow: Block[] } {
  const { title, lead } = findingOf(subject)
  const [drivers, cautions, figures] = [whatDrivesIt(subject), cautionsOf(subject), [leadingFigure(subject)]]
  const note = subject.run.note ? headed(t('report.note'), { kind: 'text', text: subject.run.note }) : []
  const [full, brief] = [false, true].map((isBrief) => accuracyOf(subject, isBrief))
  const page = (chart: Block[], accuracy: Block[], items: string[], end: Block[] = []): Block[] => [
    { kind: 'note', text: questionOf(subject) },
    { kind: 'title', text: title },
    { kind: 'lead', text: lead },
    ...chart,
    ...drivers,
    ...accuracy,
    ...headed(t('report.beware'), { kind: 'list', items }),
    ...end,
    colophonOf(subject),
  ]
  const roomOn = (blocks: Block[]): number => Math.floor(TEXT_HEIGHT - SLACK - heightOf(blocks))
  const chartOf = (height: number): Block[] => [{ kind: 'figures', figures, height }]

  for (const end of [note, []])
    for (const accuracy of [full, brief]) {
      const height = Math.min(CHART.most, roomOn(page(chartOf(0), accuracy, cautions, end)))
      if (height >= (accuracy === full ? CHART.good : CHART.least))
        return { pageOne: page(chartOf(height), accuracy, cautions, end), overflow: end.length ? [] : note }
    }
  const withCautions = (count: number): Block[] => {
    const more = count < cautions.length ? [t('caution.more', { count: cautions.length - count })] : []
    return page([], brief, [...cautions.slice(0, count), ...more])
  }
  let count = cautions.length
  while (count > 1 && roomOn(withCautions(count)) < 0) count--
  const items = cautions.slice(count)
  return {
    pageOne: withCautions(count),
    overflow: [...(items.length ? headed(t('report.beware.more'), { kind: 'list', items }) : []), ...note],
  }
}
