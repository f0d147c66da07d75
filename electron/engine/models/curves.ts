// A sum of one curve for each column and a few pairs. It sets its own penalties, so there is nothing to tune.
import type { Params } from '@shared/comparison'
import { Fault } from '@shared/fault'
import { findColumn, holdsWords } from '../compute/table'
import { COLUMN_WISHES } from '@shared/drivers/wishes'
import { fitCurves } from '../solvers/curves/fit'
import { mostRows, type Wishes } from '../solvers/curves/plan'
import { predictSum } from '../solvers/curves/sum'
import { curvesResponder } from './curves-responder'
import { frameModel } from './frame-model'
import type { Model } from './model'
import { stateOfSum, sumOfState } from './stored-curves'

/** Its own screening sees bends, so the frame's, which sees only straight lines, is left the very widest tables. */
const MOST_VALUES = 4_000_000
const FEWEST_COLUMNS = 600
const MOST_COLUMNS = 3000
const COLUMN_LISTS = [...COLUMN_WISHES]

/** A parameter holds one value, so a list of names is written as JSON, less its brackets. */
const writeNames = (names: (string | number)[]): string => JSON.stringify(names.map(String)).slice(1, -1)

function wishesOf(params: Params, names: string[]): Wishes {
  const [rising, falling, keep] = COLUMN_LISTS.map((list) =>
    (JSON.parse(`[${params[list] ?? ''}]`) as string[]).map((name) => names.indexOf(name)).filter((at) => at >= 0),
  )
  return {
    directions: new Map([...rising.map((at) => [at, 1] as const), ...falling.map((at) => [at, -1] as const)]),
    kept: new Set(keep),
    withoutPairs: params.pairs === 'off',
  }
}

const learned = frameModel({
  name: 'curves',
  takes: () => true,
  cost: 1,
  isReadable: true,
  parameters: [{ name: 'pairs', options: ['on', 'off'] }],
  columnLists: COLUMN_LISTS,
  checkColumns(grid, table) {
    const [rising, falling] = COLUMN_LISTS.map((list) => (grid[list] ?? []).map(String).map(findColumn(table)))
    for (const position of [...rising, ...falling]) {
      const column = table.columns[position]
      if (holdsWords(column)) throw new Fault('bad-option', 'fault.curves.noOrder', { column: column.name })
      if (rising.includes(position) && falling.includes(position))
        throw new Fault('bad-option', 'fault.curves.bothWays', { column: column.name })
    }
  },
  series(grid) {
    const lists = Object.fromEntries(
      COLUMN_LISTS.flatMap((list) => (grid[list]?.length ? [[list, writeNames(grid[list])]] : [])),
    )
    const choices = grid.pairs?.length ? [...new Set(grid.pairs)].sort().map((pairs) => ({ pairs })) : [{}]
    return choices.map((choice) => ({ fixed: { ...choice, ...lists }, parameter: null, values: [0] }))
  },
  mostColumns: (rows) => Math.max(FEWEST_COLUMNS, Math.min(MOST_COLUMNS, Math.floor(MOST_VALUES / rows))),
  mostRows,
  fit: (training, family, params, _seed, names) => stateOfSum(fitCurves(training, family, wishesOf(params, names))),
  predict: (state, frame) => predictSum(sumOfState(state, frame.columns), frame),
  columnsUsed: (state) => [
    ...new Set(sumOfState(state).effects.flatMap(({ axes }) => axes.map(({ column }) => column))),
  ],
})

export const curves: Model = { ...learned, restore: curvesResponder }
