import type { TargetChoice } from '@shared/comparison'
import type { HeatMap } from '@shared/correlation'
import { agnes } from 'ml-hclust'
import { finiteOrNull } from '../../compute/distributions'
import type { Executor } from '../../compute/executor'
import { holdsWords } from '../../compute/table'
import { chooseColumns } from '../../matrix/columns'
import { layOut } from '../../matrix/layout'
import { correlationsBetween } from '../../selection/between-features'
import { FEWEST_ROWS_TO_RANK } from './rank'

export async function heatMap(executor: Executor, choice: TargetChoice & { features: string[] }): Promise<HeatMap> {
  const { table } = executor
  const chosen = chooseColumns(table, { ...choice, exclude: [] }, FEWEST_ROWS_TO_RANK)
  const columns = chosen.features.filter((column) => !holdsWords(table.columns[column]))
  const between = await correlationsBetween(executor, layOut(table, chosen.target), columns, {
    stage: 'ranking',
    share: 1,
  })
  const r = columns.map((_, a) => columns.map((_, b) => between(a, b).r))
  const distances = r.map((row) => row.map((value) => 1 - Math.abs(value || 0)))
  const order =
    columns.length > 2 ? agnes(distances, { method: 'average', isDistanceMatrix: true }).indices() : [...columns.keys()]
  return {
    names: order.map((j) => table.columns[columns[j]].name),
    r: order.map((a) => order.map((b) => finiteOrNull(r[a][b]))),
  }
}
