import { driverChart } from '@shared/charts/driver'
import { importanceChart } from '@shared/charts/importance'
import { markedName, scaleOf, titleOf, type Drivers } from '@shared/drivers'
import type { Driver } from '@shared/drivers/driver'
import { modelEffects } from '@shared/effects'
import { formatRate } from '@shared/format'
import { t } from '@shared/wording'
import { LONGEST_TITLE, type Block, type Table } from './document'
import type { Subject } from './subject'

const MOST_CHARTS = 8
const MOST_IN_WORDS = 10
const ACROSS = 2
/** In pixels: a curve's height, and what bars need for each level and besides. */
const HEIGHT = { curve: 200, level: 26, frame: 44 }
/** A longer name gets a wider column. */
const SHORT_NAME = 30

/** Columns with their weights, as bars against the `heaviest`, and their effects in words. */
export function effectsTable(
  lines: { name: string; weight: number; words: string }[],
  heading: string,
  heaviest: number,
): Table {
  const width = lines.some(({ name }) => name.length > SHORT_NAME) ? 36 : 25
  return {
    kind: 'table',
    columns: [
      { heading: t('ranking.column'), width },
      { heading: t('report.weight'), width: 10 },
      { heading, width: 90 - width },
    ],
    rows: lines.map(({ name, weight, words }) => [name, { bar: weight / heaviest }, words]),
  }
}

const nameOf = (driver: Driver): string => markedName({ ...driver, name: titleOf(driver, LONGEST_TITLE) })

function heightOf(driver: Driver): number {
  if (driver.kind === 'curve') return HEIGHT.curve
  return Math.min(HEIGHT.curve, HEIGHT.frame + HEIGHT.level * driver.levels.length * driver.lines.length)
}

/** The strongest drivers' charts, on one scale, and the next ones in words. */
function driverBlocks({ drivers, count, scale: { gauge }, caption }: Drivers): Block[] {
  const findings = drivers.filter(({ isSlight }) => !isSlight)
  // A weak chart alone in the last row would be the largest of all.
  const charted = findings.slice(
    0,
    Math.min(MOST_CHARTS, findings.length - (findings.length > 1 ? findings.length % ACROSS : 0)),
  )
  const worded = findings.slice(charted.length, charted.length + MOST_IN_WORDS)
  const scale = scaleOf(charted, gauge)
  const rows = [...Map.groupBy(charted, (_, at) => Math.floor(at / ACROSS)).values()].map((row): Block => ({
    kind: 'figures',
    figures: row.map((driver) => ({
      title: `${nameOf(driver)} (${formatRate(driver.share)})`,
      detail: driver.sentence,
      chart: driverChart(driver, scale),
    })),
    height: Math.max(...row.map(heightOf)),
  }))
  const lines = worded.map((driver) => ({
    name: `${nameOf(driver)} (${formatRate(driver.share)})`,
    weight: driver.share,
    words: driver.sentence,
  }))
  const left = count - charted.length - worded.length
  const key = [t('driver.key'), t('driver.key.share'), ...(left ? [t('driver.weaker', { count: left })] : [])]
  return [
    { kind: 'text', text: caption },
    { kind: 'note', text: key.join(' ') },
    ...rows,
    ...(lines.length
      ? [
          { kind: 'heading', text: t('report.further') } as const,
          effectsTable(lines, gauge.axis, Math.max(...findings.map(({ share }) => share))),
        ]
      : []),
  ]
}

export function driversSection({ result, model, drivers }: Subject): Block[] {
  const section: Block = { kind: 'section', text: t('compare.tab.drivers') }
  if (!result.recommended || !model.featureCount) return []
  const effects = drivers?.drivers.length ? driverBlocks(drivers) : []
  if (model.kind === 'linear') {
    const terms = modelEffects(result, model).unsized.map(({ name }) => name)
    return [
      section,
      ...effects,
      ...(terms.length ? [{ kind: 'note', text: t('report.unsized', { terms }) } as const] : []),
    ]
  }
  if (effects.length) return [section, ...effects]
  const title = t('importance.title', { model: model.name })
  const figure = { title, detail: t('importance.detail'), chart: importanceChart(model.importance) }
  return model.importance.length ? [section, { kind: 'figures', figures: [figure] }] : []
}
