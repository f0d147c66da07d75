import type { TargetChoice } from '@shared/comparison'
import type { Box, BoxPlots, FeatureView, Scatter, Shares } from '@shared/correlation'
import { inScaleOrder, type Scale } from '@shared/scales'
import { weightedQuantile } from '@shared/weighted'
import { BLANK_LEVEL } from '@shared/level'
import { range, sum } from '../../compute/arrays'
import type { Executor } from '../../compute/executor'
import { sortedOrder } from '../../compute/order'
import { samplePositions } from '../../compute/random'
import { families } from '../../families'
import { associationOf } from '../../matrix/association'
import { chooseColumns } from '../../matrix/columns'
import { gather, type Layout } from '../../matrix/layout'
import { CHECKED_ROWS, sampleLayout } from '../../matrix/sample'
import { momentsOf, summarise, type SummarisedColumn, type Summaries } from '../../matrix/summaries'
import { foldedRows } from '../../validation/folds'
import { splitFor, type Asked } from '../../validation/split'
import { correlationOf } from './correlation'
import { binsOf } from './curves'
import { allowanceOf, allowing } from './dependence'
import { FEWEST_ROWS_TO_RANK } from './rank'
import { pairsOn } from './shapes'
import { spearmanContext, spearmans } from './spearman'

export const MOST_POINTS = 3000
const MOST_BOXES = 30

function scatterOf(values: Float64Array, { targets, weights }: Layout, present: number): Scatter {
  const scatter: Scatter = { kind: 'scatter', x: [], y: [], ...(weights && { weights: [] }) }
  let [place, seen] = [-1, 0]
  for (const position of samplePositions(present, MOST_POINTS)) {
    while (seen <= position) if (!Number.isNaN(values[++place])) seen++
    scatter.x.push(values[place])
    scatter.y.push(targets[place])
    if (weights) scatter.weights?.push(weights[place])
  }
  return scatter
}

function boxOf(level: string, places: Int32Array, { targets, weights }: Layout): Box {
  const own = new Float64Array(places.length).map((_, i) => targets[places[i]])
  const order = sortedOrder(own)
  const sorted = own.map((_, i) => own[order[i]])
  const shares = sorted.map((_, i) => weights?.[places[order[i]]] ?? 1)
  const [q1, median, q3] = [0.25, 0.5, 0.75].map((share) => weightedQuantile(sorted, shares, share))
  const reach = 1.5 * (q3 - q1)
  const low = sorted.find((value) => value >= q1 - reach) ?? q1
  const high = sorted.findLast((value) => value <= q3 + reach) ?? q3
  const mean = sum(sorted.map((value, i) => value * shares[i])) / sum(shares)
  return { level, n: sorted.length, mean, low, q1, median, q3, high }
}

function boxPlotsOf(codes: Float64Array, layout: Layout, levels: readonly string[], scale?: Scale): BoxPlots {
  const counts = new Int32Array(levels.length)
  for (const code of codes) counts[code]++
  const present = [...counts.keys()].filter((level) => counts[level]).sort((a, b) => counts[b] - counts[a])
  const groups = new Map(present.slice(0, MOST_BOXES).map((level) => [level, new Int32Array(counts[level])]))
  codes.forEach((code, place) => {
    const group = groups.get(code)
    if (group) group[--counts[code]] = place
  })
  const boxes = [...groups].map(([level, places]) => boxOf(levels[level], places, layout))
  return {
    kind: 'boxes',
    boxes: inScaleOrder(
      boxes.sort((a, b) => a.median - b.median),
      scale,
      ({ level }) => level,
    ),
    levelCount: present.length,
  }
}

/** The share of yeses in the most frequent levels, rising. */
function sharesByLevel(
  summaries: Summaries,
  { cell }: SummarisedColumn,
  levels: readonly string[],
  scale?: Scale,
): Shares {
  const present = range(0, levels.length).flatMap((level) => {
    const { n, meanY } = momentsOf(summaries, cell + level, [0])
    return n ? { level: levels[level], n, share: meanY } : []
  })
  const shown = present.sort((a, b) => b.n - a.n).slice(0, MOST_BOXES)
  return {
    kind: 'shares',
    levels: inScaleOrder(
      shown.sort((a, b) => a.share - b.share),
      scale,
      ({ level }) => level,
    ),
    levelCount: present.length,
  }
}

export async function viewFeature(
  executor: Executor,
  { feature, validation, ...target }: TargetChoice & Asked & { feature: string },
): Promise<FeatureView> {
  const { table } = executor
  const chosen = chooseColumns(table, { ...target, features: [feature], exclude: [] }, FEWEST_ROWS_TO_RANK)
  const { layout } = foldedRows(executor, chosen.target)
  const {
    sources: [sources],
    summaries,
  } = await summarise(executor, layout, chosen.features, { stage: 'ranking', share: 0.3 })
  const [{ column, levels }] = sources
  const association = associationOf(summaries, sources[0], [0])
  const plain = correlationOf(feature, association)
  const allowance = allowanceOf(executor, layout, splitFor(executor, target, validation), column)
  const correlation = allowance ? allowing(plain, association, allowance) : plain
  const yesNo = families[chosen.target.response.kind].isBinary
  const names = levels === null ? [] : [...table.levels(column), BLANK_LEVEL]
  if (levels !== null && yesNo)
    return { correlation, picture: sharesByLevel(summaries, sources[0], names, table.columns[column].scale) }
  const values = gather(table, layout, column)
  if (levels !== null) {
    const codes = values.map((code) => (Number.isNaN(code) ? levels : code))
    return { correlation, picture: boxPlotsOf(codes, layout, names, table.columns[column].scale) }
  }
  ;[correlation.spearman] = spearmans(table, spearmanContext(layout), [column])
  if (!yesNo) return { correlation, picture: scatterOf(values, layout, correlation.n) }
  const bins = binsOf(pairsOn(table, sampleLayout(layout, 10 * CHECKED_ROWS), column))
  const points = bins.map(({ n, meanX, meanY, min, max }) => ({ n, x: meanX, share: meanY, from: min, to: max }))
  return { correlation, picture: { kind: 'rates', points } }
}
