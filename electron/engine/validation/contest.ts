import type { CompareSpec, ModelName } from '@shared/comparison'
import { Fault } from '@shared/fault'
import type { Notice } from '@shared/notice'
import { range } from '../arrays'
import { chooseColumns } from '../design/columns'
import { layOut } from '../design/layout'
import { setProblem } from '../design/problem'
import { scalingFor } from '../design/scaling'
import type { Problem } from '../design/training'
import { checkGrid, models } from '../models'
import type { Team } from '../team'
import { foldingFor, type Fold } from './folds'
import type { Entry } from './trials'

/** With nothing to tune, a fit needs no folds; but a line through three points says nothing. */
const FEWEST_ROWS_TO_FIT = 4

/** The rows, folds and candidates of a comparison or a fit. */
export interface Contest {
  problem: Problem
  folds: Fold[]
  /** The models that can run, in the user's order. */
  names: ModelName[]
  entries: Entry[]
  notices: Notice[]
}

export async function setContest(team: Team, spec: CompareSpec, crossValidated: boolean): Promise<Contest> {
  const { table } = team
  const { validation, top } = spec
  spec.models.forEach(checkGrid)
  const reserved = validation.by === 'random' ? null : validation.column
  const chosen = chooseColumns(table, spec, crossValidated ? undefined : FEWEST_ROWS_TO_FIT, reserved)
  const folding = crossValidated ? foldingFor(table, chosen.target, validation) : undefined
  const layout = layOut(table, chosen.target, folding?.blocks, folding?.blockOf)
  if (layout.targets.every((target) => target === 0 || target === 1))
    throw new Fault('bad-target', 'fault.target.yesNo', { column: spec.target })

  const { problem, notices } = await setProblem(team, layout, chosen, top)
  const folds = folding?.folds ?? []
  const [whole, ...parts] = [range(0, layout.blocks), ...folds.map((fold) => fold.training)].map((blocks) => {
    const { rows, width } = scalingFor(problem.design, blocks, top)
    return { rows, terms: width }
  })
  const cramped = [...parts, whole].find(({ rows, terms }) => terms >= rows)
  const choices = new Map(spec.models.map(({ name, grid }) => [name, grid]))
  const names = [...choices.keys()].filter((name) => !(cramped && models[name].needsMoreRowsThanColumns))
  if (cramped && !names.length) throw new Fault('wide', 'fault.wide', cramped)
  if (cramped && names.length < choices.size) notices.push({ code: 'wide', columns: [], values: cramped })

  const entries = names.flatMap((model) =>
    models[model].series(choices.get(model) ?? {}, whole.terms >= whole.rows).map((series) => ({ model, series })),
  )
  return { problem, folds, names, entries, notices }
}
