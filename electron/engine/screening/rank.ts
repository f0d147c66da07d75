import type { FeatureChoice } from '@shared/comparison'
import type { Ranking } from '@shared/correlation'
import { spans } from '../arrays'
import { chooseColumns } from '../design/columns'
import { layOut } from '../design/layout'
import { survey } from '../design/survey'
import type { Team } from '../team'
import { correlationOf, qValues } from './correlation'
import { spearmanContext } from './spearman'

/** Two points always lie on a line. */
export const FEWEST_ROWS_TO_RANK = 3

export async function rank(team: Team, choice: FeatureChoice & { spearman: boolean }): Promise<Ranking> {
  const { table } = team
  const chosen = chooseColumns(table, choice, FEWEST_ROWS_TO_RANK)
  const layout = layOut(table, chosen.target)
  const { found, notices } = await survey(team, layout, chosen, { stage: 'ranking', share: choice.spearman ? 0.1 : 1 })
  const features = found.features.map((source) =>
    correlationOf(table.columns[source.column].name, found.summaries, source),
  )
  qValues(features.map(({ pValue }) => pValue)).forEach((qValue, index) => (features[index].qValue = qValue))
  if (choice.spearman) {
    const columns = found.features.flatMap(({ column, levels }) => (levels === null ? column : []))
    const batches = spans(columns.length, 8 * team.threads).map((span) => columns.slice(...span))
    const values = (
      await team.map('spearmans', spearmanContext(layout), batches, { stage: 'ranking', share: 1 })
    ).flat()
    features.filter(({ kind }) => kind === 'number').forEach((feature, index) => (feature.spearman = values[index]))
  }
  features.sort((a, b) => b.strength - a.strength)
  return { target: choice.target, response: chosen.target.response, rows: layout.targets.length, features, notices }
}
