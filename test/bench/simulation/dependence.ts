import { compare } from '@electron/engine/analyses/compare'
import { fit } from '@electron/engine/analyses/fit'
import { rank } from '@electron/engine/analyses/ranking/rank'
import { screen } from '@electron/engine/analyses/screening/screen'
import { splitFor } from '@electron/engine/validation/split'
import { DEFAULT_MODELS } from '@shared/comparison'
import { keptBy } from '@shared/screening'
import { executorWith, groups, houses, walks, without } from '../../unit/engine/dependent-tables'
import { specOf } from '../../unit/engine/support'

const TABLES = 200

const atMost = (limit) => ({ aim: `${limit}% or less`, holds: (share) => share <= limit / 100 })
const atLeast = (limit) => ({ aim: `${limit}% or more`, holds: (share) => share >= limit / 100 })
const recommends = async (executor) =>
  (await compare(executor, { ...specOf({ models: DEFAULT_MODELS }), forCharts: false })).recommended !== null
const kept = async (executor) => keptBy(await screen(executor, specOf()))
const beyondLuck = async (executor) =>
  (await rank(executor, { ...specOf(), spearman: false })).features.flatMap((own) => (own.beyondLuck ? own.name : []))
const isRejected = async (executor) =>
  (await fit(executor, specOf({ models: ['ols'], features: ['x0', 'x1'] }))).coefficients[1].pValue < 0.05

const FALSE_FINDINGS = [
  { name: 'A model is recommended', ...atMost(10), of: recommends },
  { name: 'Some column is kept', ...atMost(10), of: async (executor) => (await kept(executor)).length > 0 },
  {
    name: 'Some column is beyond luck',
    ...atMost(10),
    of: async (executor) => (await beyondLuck(executor)).length > 0,
  },
]
const FALSE_P = { name: 'OLS gives one given column p < 0.05', aim: '–', holds: () => true, of: isRejected }

function experiment(tables, make, measures) {
  return async (seed) => {
    const figures = []
    for (const { name, aim, holds, of } of measures) {
      let found = 0
      for (let i = 0; i < TABLES; i++) found += Number(await of(executorWith(make(10_000 * seed + i))))
      const result = `${((100 * found) / TABLES).toFixed(1)}%`
      figures.push({ name, result, aim, holds: holds(found / TABLES) })
    }
    return { tables, figures }
  }
}

/** The first walk's steps add to the target's. */
function linkedWalks(seed) {
  const data = walks(seed)
  return { ...data, y: data.y.map((value, i) => value + 0.5 * data.x0[i]) }
}

export const experiments = [
  experiment('Unrelated random walks', walks, [...FALSE_FINDINGS, FALSE_P]),
  experiment('The same, with drift', (seed) => walks(seed, { drift: 0.5 }), [...FALSE_FINDINGS, FALSE_P]),
  experiment('Noise facts about groups', groups, [...FALSE_FINDINGS, FALSE_P]),
  experiment('The same, with no key', (seed) => without(groups(seed), 'k'), FALSE_FINDINGS),
  experiment('Independent rows', houses, [
    {
      name: 'The folds are not shuffled',
      ...atMost(5),
      of: (executor) => splitFor(executor, specOf()).kind !== 'random',
    },
  ]),
  experiment('Walks, one of them a cause', linkedWalks, [
    { name: 'It is beyond luck', ...atLeast(70), of: async (executor) => (await beyondLuck(executor)).includes('x0') },
  ]),
  experiment('Groups, one fact a cause', (seed) => groups(seed, { effect: 1 }), [
    { name: 'It is kept', ...atLeast(90), of: async (executor) => (await kept(executor)).includes('x0') },
  ]),
]
