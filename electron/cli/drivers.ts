import type { Comparison, ScoredModel } from '@shared/comparison'
import type { Column } from '@shared/dataset'
import { driversOf, markedName } from '@shared/drivers'
import { formatRate } from '@shared/format'
import { scoredModels } from '@shared/verdict'
import { t } from '@shared/wording'
import type { Report } from './output'

const SHOWN = 8

export function effectsJson({ effects }: Comparison, { name }: ScoredModel): object[] | undefined {
  return effects?.[name]?.tables.map(({ axes, importance }) => ({
    columns: axes.map(({ column }) => column),
    importance,
  }))
}

/** Of the recommended model. */
export function driversText(comparison: Comparison, columns: Column[]): ReturnType<Report['text']> {
  const model = scoredModels(comparison).find(({ name }) => name === comparison.recommended)
  const byName = new Map(columns.map((column) => [column.name, column]))
  const found = model && driversOf(comparison, model, (name) => byName.get(name))
  if (!model || !found?.drivers.length) return []
  const rows = found.drivers
    .slice(0, SHOWN)
    .map((driver) => [markedName(driver), formatRate(driver.share), driver.sentence])
  return [
    `${t('driver.title', { model: model.name })}. ${found.caption}`,
    [[t('cli.heading.column'), t('driver.share'), t('drivers.words')], ...rows],
    found.count > SHOWN ? t('driver.weaker', { count: found.count - SHOWN }) : '',
  ]
}
