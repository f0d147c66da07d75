import { Fault } from '@shared/fault'
import type { Notice } from '@shared/notice'
import { range } from '../compute/arrays'
import type { Executor, Phase } from '../compute/executor'
import type { Family } from '../families/family'
import type { ChosenColumns } from './columns'
import type { Layout } from './layout'
import { momentsOf, RESPONSE, summarise, type SummarisedColumn, type Summaries } from './summaries'

/** What one pass over the rows finds: enough to rank the features, and to lay out the design. */
export interface Survey {
  layout: Layout
  summaries: Summaries
  target: SummarisedColumn
  family: Family['kind']
  /** The first source of each column. */
  features: SummarisedColumn[]
}

function isConstant(summaries: Summaries, { cell, levels }: SummarisedColumn): boolean {
  const blocks = range(0, summaries.blocks)
  if (levels !== null) return range(cell, cell + levels + 1).filter((i) => momentsOf(summaries, i, blocks).n).length < 2
  const { min, max } = momentsOf(summaries, cell, blocks)
  return !(min < max)
}

export async function survey(
  executor: Executor,
  layout: Layout,
  chosen: ChosenColumns,
  phase: Phase,
): Promise<{ found: Survey; sources: SummarisedColumn[][]; notices: Notice[] }> {
  const { sources, summaries } = await summarise(executor, layout, [RESPONSE, ...chosen.features], phase)
  const [[target], ...candidates] = sources
  const nameOf = ({ column }: { column: number }): string => executor.table.columns[column].name
  const constants = new Set(candidates.filter((own) => own.every((source) => isConstant(summaries, source))))
  if (constants.size === candidates.length)
    throw new Fault('no-data', 'fault.noFeatures', { column: nameOf(chosen.target) })

  const kept = chosen.named ? candidates : candidates.filter((own) => !constants.has(own))
  const notices = [...chosen.notices]
  if (constants.size) notices.push({ code: 'constant', columns: [...constants].map(([source]) => nameOf(source)) })
  const found = {
    layout,
    summaries,
    target,
    family: chosen.target.response.kind,
    features: kept.map(([first]) => first),
  }
  // A column's blanks may all lie in rows without a target.
  const varying = kept.map((own) => own.filter((source, place) => !place || !isConstant(summaries, source)))
  return { found, sources: varying, notices }
}
