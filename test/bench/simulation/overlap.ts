import { screen } from '@electron/engine/analyses/screening/screen'
import { executorOf, randomness, specOf } from '../../unit/engine/support'

const TABLES = 200

/** Five columns of equal effect, which explain half of the variance, beside five of noise. */
export async function overlapping(seed) {
  let dismissed = 0
  for (let table = 0; table < TABLES; table++) {
    const { normal, times } = randomness(10_000 * seed + table)
    const common = times(200, normal)
    const x = times(10, (j) =>
      common.map((value) => (j < 5 ? Math.sqrt(0.85) * value + Math.sqrt(0.15) * normal() : normal())),
    )
    const y = common.map((_, i) => x.slice(0, 5).reduce((total, own) => total + own[i], Math.sqrt(22) * normal()))
    const data = { ...Object.fromEntries(x.map((values, j) => [`x${j}`, values])), y }
    const { columns } = await screen(executorOf(data, { chunkRows: 200 }), specOf())
    dismissed += Number(columns.some(({ name, verdict }) => Number(name.slice(1)) < 5 && verdict === 'adds-nothing'))
  }
  const result = `${((100 * dismissed) / TABLES).toFixed(1)}%`
  return {
    tables: '200 with 5 true columns that correlate at 0.85, 200 × 10',
    figures: [{ name: 'One of them “adds nothing”', result, aim: '5% or less', holds: dismissed <= 0.05 * TABLES }],
  }
}
