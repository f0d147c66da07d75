import type { FeatureChoice } from '@shared/comparison'
import type { RankedFeature, Ranking } from '@shared/correlation'
import { Fault } from '@shared/fault'
import { spans } from '../../compute/arrays'
import type { Executor, Phase } from '../../compute/executor'
import { findColumn } from '../../compute/table'
import { families } from '../../families'
import { associationOf } from '../../matrix/association'
import { chooseColumns } from '../../matrix/columns'
import { gather } from '../../matrix/layout'
import { CHECKED_ROWS, sampleLayout } from '../../matrix/sample'
import { momentsOf } from '../../matrix/summaries'
import { survey } from '../../matrix/survey'
import { twinsOn } from '../../selection/twins'
import { foldedRows } from '../../validation/folds'
import { reservedBy, splitFor, type Asked } from '../../validation/split'
import { leaksInSurvey } from '../leaks/find'
import { judgeLeaks } from '../leaks/set-aside'
import { partials } from '../partial'
import { tellingBlanks } from './blanks'
import { correlationOf, qValues } from './correlation'
import { allowances, allowing, dependentPValue, factAllowances, luckAllowing } from './dependence'
import { luckOf } from './luck'
import { dependenceNotice, factNotices, rankingNotices } from './ranking-notices'
import { checkShapes } from './shapes'
import { spearmanContext, spearmans } from './spearman'

/** Two points always lie on a line. */
export const FEWEST_ROWS_TO_RANK = 3

const phase = (share: number): Phase => ({ stage: 'ranking', share })

export async function rank(
  executor: Executor,
  choice: FeatureChoice & Asked & { spearman: boolean; controls?: string[] },
): Promise<Ranking> {
  const { table } = executor
  const { target } = choice
  const split = splitFor(executor, choice, choice.validation)
  const chosen = chooseColumns(table, choice, FEWEST_ROWS_TO_RANK, split.automatic ? reservedBy(split) : null)
  const controls = [...new Set(choice.controls?.map(findColumn(table)))]
  for (const { name, type } of controls.map((column) => table.columns[column]))
    if (name === target || type === 'text') throw new Fault('bad-option', 'fault.control', { column: name })
  const { layout } = foldedRows(executor, chosen.target)
  const { found, sources, notices } = await survey(executor, layout, chosen, phase(choice.spearman ? 0.1 : 0.6))
  const associations = found.features.map((source) => associationOf(found.summaries, source, [0]))
  const ranked = found.features.map(({ column }) => column)
  const worth = await allowances(executor, layout, split, ranked, phase(0.2))
  const facts = factAllowances(table, layout, split, ranked)
  const factCount = facts.filter(Boolean).length
  const luck = worth ? luckAllowing(associations, worth) : await luckOf(executor, found, associations, phase(0.1))
  const ofBlanks = (column: number): number =>
    dependentPValue(
      table,
      layout,
      split,
      gather(table, layout, column).map((value) => Number(Number.isNaN(value))),
    )
  const telling = tellingBlanks(found.summaries, sources, worth ? ofBlanks : undefined)
  const features = found.features.map((source, j): RankedFeature => {
    const plain = correlationOf(table.columns[source.column].name, associations[j])
    const [fact, allowance] = [facts[j], worth?.[j] ?? facts[j]]
    const correlation = allowance ? allowing(plain, associations[j], allowance) : plain
    const byRows = 'lines' in luck ? luck.lines[j] : luck.lineFor(associations[j])
    const own = fact ? Math.max(byRows, luckAllowing([associations[j]], [fact], factCount).line) : byRows
    const blanks = fact ? null : telling[j]
    const beyondLuck = !!blanks || (correlation.pValue !== null && correlation.strength > own)
    const strength = Math.max(correlation.strength, blanks?.strength ?? 0)
    return { ...correlation, strength, blanks, luck: own, beyondLuck, partial: null, curve: null, odd: null }
  })
  qValues(features.map(({ pValue }) => pValue)).forEach((qValue, index) => (features[index].qValue = qValue))

  const numbers = found.features.flatMap(({ column, levels }, j) =>
    levels === null
      ? {
          column,
          own: features[j],
          moments: associations[j].moments,
          repeats: worth?.[j].repeats ?? 1,
          isFact: !!facts[j],
        }
      : [],
  )
  const batches = spans(numbers.length, 8 * executor.threads).map((span) => numbers.slice(...span))
  const sample = sampleLayout(layout, CHECKED_ROWS)
  const { min, max } = momentsOf(found.summaries, found.target.cell, [0])
  const shapes = await executor.map(
    checkShapes,
    { layout, sample, targetRange: families[found.family].isBinary ? null : [min, max], tried: numbers.length },
    batches.map((batch) => batch.map(({ own, ...input }) => ({ ...input, luck: own.luck }))),
    phase(0.3),
  )
  const origins = new Set(
    table.columns.flatMap(({ madeFrom, type }) => (type === 'number' && madeFrom?.length === 1 ? madeFrom : [])),
  )
  shapes.flat().forEach(({ curve, odd }, index) => {
    const { name, madeFrom } = table.columns[numbers[index].column]
    const treated = origins.has(name) || madeFrom?.length === 1
    // A curve through a few levels' means is only their differences.
    const { own, isFact } = numbers[index]
    Object.assign(own, { odd, curve: curve && !isFact ? { ...curve, treated } : null })
  })
  if (worth) notices.push(dependenceNotice(split))
  notices.push(
    ...factNotices(
      features,
      facts.map((fact) => (fact ? table.columns[fact.owner] : null)),
    ),
  )
  const [groups] = await twinsOn(executor, { ...found, layout: sample }, [[0]], phase(0.2))
  const twins = groups.map((group) => group.map((index) => features[index].name))

  const columns = batches.map((batch) => batch.map(({ column }) => column))
  if (controls.length)
    (await executor.map(partials, { layout, controls }, columns, phase(0.3)))
      .flat()
      .forEach(({ partial }, index) => (numbers[index].own.partial = partial))
  const ranks = choice.spearman ? spearmanContext(layout) : null
  if (ranks)
    (await executor.map(spearmans, ranks, columns, phase(1)))
      .flat()
      .forEach((spearman, index) => (numbers[index].own.spearman = spearman))

  const leaks = judgeLeaks(table, leaksInSurvey(table, found, chosen.target, split), found.features, choice)
  features.sort((a, b) => b.strength - a.strength)
  return {
    target,
    response: chosen.target.response,
    split,
    rows: layout.targets.length,
    luckLine: luck.line,
    features,
    twins,
    sampled: { checks: sample.targets.length, spearman: ranks?.layout.targets.length ?? 0 },
    notices: [...leaks.notices, ...rankingNotices(features, twins, target), ...notices],
  }
}
