// How often the default comparison recommends more than the truth calls for.
import { compare } from '@electron/engine/analyses/compare'
import { DEFAULT_MODELS, QUICK_MODELS } from '@shared/comparison'
import { executorOf, randomness, specOf } from '../../unit/engine/support'

const [TABLES, ROWS, WIDTH] = [200, 150, 5]

const recommending = (tables, slopes, name, isTooMuch, most) => async (seed) => {
  let count = 0
  for (let table = 0; table < TABLES; table++) {
    const { normal, times } = randomness(10_000 * seed + table)
    const columns = times(WIDTH, () => times(ROWS, normal))
    const y = times(ROWS, (row) => slopes.reduce((sum, slope, j) => sum + slope * columns[j][row], normal()))
    const data = { ...Object.fromEntries(columns.map((column, j) => [`x${j}`, column])), y }
    const { recommended } = await compare(executorOf(data), { ...specOf({ models: DEFAULT_MODELS }), forCharts: false })
    count += Number(recommended !== null && isTooMuch(recommended))
  }
  const share = (100 * count) / TABLES
  return {
    tables: `${TABLES} of ${tables}, ${ROWS} × ${WIDTH}`,
    figures: [{ name, result: `${share.toFixed(1)}%`, aim: `${most}% or less`, holds: share <= most }],
  }
}

export const experiments = [
  recommending('noise', [], 'A model is recommended', () => true, 5),
  recommending(
    'straight lines',
    [1, -0.6, 0.3],
    'One that bends is recommended',
    (model) => !QUICK_MODELS.includes(model),
    10,
  ),
]
