import { defaultValidation } from '@shared/comparison'
import { nameOfTask, runTask } from '@electron/engine/analyses/tasks'
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

export function randomness(seed) {
  const generator = xoroshiro128plus(seed)
  generator.jump()
  const uniform = () => uniformFloat64(generator)
  const normal = () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform())
  return { uniform, normal, times: (count, make) => Array.from({ length: count }, (_, i) => make(i)) }
}

/** A table from arrays by column name: numbers or words, with null for a blank. */
export function tableOf(data, chunkRows = 37) {
  const stored = Object.entries(data).map(([name, cells]) => {
    const present = cells.filter((cell) => cell !== null)
    const levels = typeof present[0] === 'string' ? [...new Set(present)] : null
    const values = Float64Array.from(cells, (cell) => (cell === null ? NaN : levels ? levels.indexOf(cell) : cell))
    const figure = (reduce) => (levels || !present.length ? null : present.reduce(reduce))
    const column = {
      name,
      type: levels ? 'category' : 'number',
      missing: cells.length - present.length,
      min: figure((a, b) => Math.min(a, b)),
      max: figure((a, b) => Math.max(a, b)),
      mean: figure((a, b) => a + b) / present.length,
      levelCount: levels?.length ?? null,
      identifier: false,
      unit: null,
    }
    return { column, levels, values }
  })
  const rows = stored[0].values.length
  return {
    columns: stored.map(({ column }) => column),
    chunkSizes: Array.from({ length: Math.ceil(rows / chunkRows) }, (_, i) =>
      Math.min(chunkRows, rows - i * chunkRows),
    ),
    read: (column, chunk) => stored[column].values.subarray(chunk * chunkRows, (chunk + 1) * chunkRows),
    levels: (column) => stored[column].levels,
  }
}

/** Runs every task on this thread, on copies, as if each had been sent to another. */
export function executorOf(data, { chunkRows, ...overrides } = {}) {
  const table = tableOf(data, chunkRows)
  return {
    table,
    threads: 1,
    cache: new Map(),
    freeBytes: 8e9,
    map: async (task, context, inputs) =>
      inputs.map((input) => structuredClone(runTask(nameOfTask(task), table, context, input))),
    ...overrides,
  }
}

const LINEAR_MODELS = ['ols', 'ridge', 'lasso', 'elastic-net']

export function specOf({ models = LINEAR_MODELS, grid = {}, validation = {}, ...rest } = {}) {
  const gridOf = (name) =>
    name === 'elastic-net' ? grid : name === 'ridge' || name === 'lasso' ? { lambda: grid.lambda ?? [] } : {}
  return {
    target: 'y',
    positive: null,
    logTarget: false,
    features: null,
    exclude: [],
    top: null,
    topBy: 'correlation',
    oneOfTwins: false,
    models: models.map((name) => ({ name, grid: gridOf(name) })),
    validation: { ...defaultValidation, ...validation },
    ...rest,
  }
}

export const BY_FOLD_COLUMN = { by: 'column', column: 'fold' }

/** Correlated numbers, some with blanks, a category with blanks, a target that depends on them, and five folds. */
export function mixedData(seed, rows = 80, numbers = 5) {
  const { uniform, normal, times } = randomness(seed)
  const common = times(rows, normal)
  const data = {}
  const y = times(rows, normal)
  for (let j = 0; j < numbers; j++) {
    const values = common.map((value) => 0.6 * value + normal())
    if (j < 3) values.forEach((value, i) => (y[i] += value * (j - 1.3)))
    data[`x${j}`] = values.map((value) => (j % 3 === 1 && uniform() < 0.15 ? null : 10 * j + value * (j + 1)))
  }
  const shop = times(rows, () => ['north', 'south', 'east', null][Math.floor(4 * uniform() ** 1.3)])
  shop.forEach((level, i) => (y[i] += level === 'south' ? 1.5 : 0))
  return { ...data, shop, y, fold: times(rows, (i) => i % 5) }
}

export function relativeGap(actual, expected) {
  return Math.abs(actual - expected) / Math.max(Math.abs(expected), 1e-300)
}

/** Small enough to have been worked out in R. */
export const SMALL_TABLE = {
  x: [1, 2, 2, 4, 5, 7, 7, 9, null, 12],
  g: ['a', 'a', 'b', 'a', 'b', 'c', 'c', 'b', null, 'c'],
  z: [5, 3, 8, 1, 9, 2, 7, 4, 6, 3],
  y: [2.1, 2.9, 3.4, 3.4, 6, 6.5, 9.1, 8, 5, 13],
}

/** The rows that have every number. */
export function completeRowsOf(data) {
  const numbers = Object.values(data).filter((cells) => !cells.some((cell) => typeof cell === 'string'))
  const isComplete = (_, row) => numbers.every((cells) => cells[row] !== null)
  return Object.fromEntries(Object.entries(data).map(([name, cells]) => [name, cells.filter(isComplete)]))
}
