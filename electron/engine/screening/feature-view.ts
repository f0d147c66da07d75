import type { TargetChoice } from '@shared/comparison'
import type { Box, BoxPlots, FeatureView, Scatter } from '@shared/correlation'
import { sum } from '../arrays'
import { chooseColumns } from '../design/columns'
import { gather, layOut } from '../design/layout'
import { summarise } from '../design/summaries'
import { quantile } from '../order'
import { samplePositions } from '../random'
import type { Team } from '../team'
import { correlationOf } from './correlation'
import { FEWEST_ROWS_TO_RANK } from './rank'
import { spearmanContext, spearmans } from './spearman'

const MOST_POINTS = 3000
const MOST_BOXES = 30

function scatterOf(values: Float64Array, targets: Float64Array, present: number): Scatter {
  const scatter: Scatter = { kind: 'scatter', x: [], y: [] }
  let [place, seen] = [-1, 0]
  for (const position of samplePositions(present, MOST_POINTS)) {
    while (seen <= position) if (!Number.isNaN(values[++place])) seen++
    scatter.x.push(values[place])
    scatter.y.push(targets[place])
  }
  return scatter
}

function boxOf(level: string, targets: Float64Array): Box {
  const sorted = targets.sort()
  const [q1, median, q3] = [0.25, 0.5, 0.75].map((share) => quantile(sorted, share))
  const reach = 1.5 * (q3 - q1)
  const low = sorted.find((value) => value >= q1 - reach) ?? q1
  const high = sorted.findLast((value) => value <= q3 + reach) ?? q3
  return { level, n: sorted.length, mean: sum(sorted) / sorted.length, low, q1, median, q3, high }
}

function boxPlotsOf(codes: Float64Array, targets: Float64Array, levels: readonly string[]): BoxPlots {
  const counts = new Int32Array(levels.length)
  for (const code of codes) if (!Number.isNaN(code)) counts[code]++
  const present = [...counts.keys()].filter((level) => counts[level]).sort((a, b) => counts[b] - counts[a])
  const groups = new Map(present.slice(0, MOST_BOXES).map((level) => [level, new Float64Array(counts[level])]))
  codes.forEach((code, place) => {
    const group = groups.get(code)
    if (group) group[--counts[code]] = targets[place]
  })
  const boxes = [...groups].map(([level, group]) => boxOf(levels[level], group)).sort((a, b) => a.median - b.median)
  return { kind: 'boxes', boxes, levelCount: present.length }
}

export async function viewFeature(
  team: Team,
  { target, positive, feature }: TargetChoice & { feature: string },
): Promise<FeatureView> {
  const { table } = team
  const chosen = chooseColumns(table, { target, positive, features: [feature], exclude: [] }, FEWEST_ROWS_TO_RANK)
  const layout = layOut(table, chosen.target)
  const { sources, summaries } = await summarise(team, layout, chosen.features, { stage: 'ranking', share: 0.3 })
  const [{ column, levels }] = sources
  const correlation = correlationOf(feature, summaries, sources[0])
  const values = gather(table, layout, column)
  if (levels !== null) return { correlation, picture: boxPlotsOf(values, layout.targets, table.levels(column)) }
  const [spearman] = spearmans(table, spearmanContext(layout), [column])
  return { correlation: { ...correlation, spearman }, picture: scatterOf(values, layout.targets, correlation.n) }
}
