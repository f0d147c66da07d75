// What page one opens with: the finding, and the chart that shows it.
import { gainsChart, worthChart } from '@shared/charts/decision'
import { driverChart } from '@shared/charts/driver'
import { predictionChart } from '@shared/charts/errors'
import { byDateChart, describeHeldOut, heldOutLines } from '@shared/charts/time/by-date'
import { measureOf } from '@shared/charts/time/frame'
import { describeDecision } from '@shared/decision-words'
import { scaleOf, titleOf } from '@shared/drivers'
import type { Driver } from '@shared/drivers/driver'
import { leadersAmong } from '@shared/drivers/leaders'
import { formatAmount } from '@shared/format'
import { missesOf } from '@shared/misses'
import { typicalMissOf } from '@shared/typical-miss'
import { baselinePhrase, describeLeaders, isFaint, roughly } from '@shared/verdict'
import { t } from '@shared/wording'
import { LONGEST_TITLE, type Figure } from './document'
import { namedColumns } from './named-columns'
import type { Subject } from './subject'

/** A curve shows more than a few bars do, so one is sought among so many of the first columns. */
const CHARTED_AMONG = 2

function leadingColumns(subject: Subject): string {
  const { result, model } = subject
  const named = namedColumns(subject).map(({ column, weight }) => ({ column, share: weight }))
  const leaders = leadersAmong(named)
  return leaders
    ? describeLeaders(result, model, leaders, LONGEST_TITLE)
    : t('report.finding.spread', { target: result.target, isFaint: String(isFaint(model, result.baseline)) })
}

/** Once the user has said what acting brings and costs, the decision is the finding. */
export function findingOf(subject: Subject): { title: string; lead: string } {
  const { result, model, unit, decision } = subject
  const { target } = result
  if (!result.recommended) {
    const baseline = baselinePhrase(result) ?? t('report.guess')
    return { title: t('report.finding.none', { target, baseline }), lead: t('caution.noSignal') }
  }
  const columns = leadingColumns(subject)
  if (!decision) {
    const { miss, isMedian } = typicalMissOf(model)
    return {
      title: columns,
      lead: t('report.lead', { miss: formatAmount(roughly(miss), unit), half: String(isMedian) }),
    }
  }
  const { headline } = describeDecision(decision, result)
  const [title, text] = decision.payoff ? [headline, columns] : [columns, headline]
  return { title, lead: t('report.sentence', { text }) }
}

/** Whom to act on: the worth of each cut if it is known, or else what each reaches. */
export function decisionFigures({ decision }: Subject): Figure[] {
  if (!decision) return []
  const gains = { title: t('report.gains'), detail: t('report.gains.detail'), chart: gainsChart(decision) }
  if (!decision.payoff) return [gains]
  return [
    { title: t('report.worth'), detail: t('report.worth.detail'), chart: worthChart(decision, decision.payoff) },
    gains,
  ]
}

function keyOf(driver: Driver): string[] {
  if (driver.kind !== 'curve') return []
  return [driver.lines[0].readings[0].band && t('report.band'), driver.spread && t('report.greyBars')].flatMap(
    (text) => text ?? [],
  )
}

/** For a run in time order. */
export function datedFigures({ result, model, unit }: Subject): Figure[] {
  const lines = heldOutLines(result, model)
  if (!lines) return []
  return [
    {
      title: t('report.predictions'),
      detail: describeHeldOut(lines),
      chart: byDateChart(lines, measureOf(result, unit)),
    },
  ]
}

export function leadingFigure(subject: Subject): Figure {
  const { result, model, unit, drivers, decision } = subject
  const first = namedColumns(subject)
    .slice(0, CHARTED_AMONG)
    .flatMap(({ driver }) => driver ?? [])
  const driver = first.find(({ kind }) => kind === 'curve') ?? first.at(0)
  if (drivers && driver && !decision?.payoff)
    return {
      title: titleOf(driver, LONGEST_TITLE),
      detail: [drivers.measure, ...keyOf(driver)].join(' '),
      chart: driverChart(driver, scaleOf([driver], drivers.scale.gauge)),
    }
  return (
    [...decisionFigures(subject), ...datedFigures(subject)].at(0) ?? {
      title: t('report.predictions'),
      detail: t('report.diagonal'),
      chart: predictionChart(missesOf(result, model, unit)),
    }
  )
}
