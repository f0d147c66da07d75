// The default comparison of 1,000 weekly series. Exits with 1 if it takes over a minute or 1 GB.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { lariatCommand, megabytes, seconds, seed, timeOnce } from './measure.js'
import { startTable } from './results-table.js'

const [SERIES, WEEKS] = [1000, 150]
const generator = xoroshiro128plus(seed)
const around = (size) => size * (2 * uniformFloat64(generator) - 1)

function linesOf(store) {
  let [level, stock] = [5 + around(2), 0]
  return Array.from({ length: WEEKS }, (_, week) => {
    const [promotion, advert] = [Number(around(1) > 0.6), 1 + around(1)]
    ;[level, stock] = [level + around(0.03), advert + 0.5 * stock]
    const sales = Math.exp(level + 0.2 * promotion + 0.1 * stock + 0.2 * Math.sin(week / 8.305) + around(0.08))
    const date = new Date(Date.UTC(2021, 0, 4 + 7 * week)).toISOString().slice(0, 10)
    return [`S${store}`, date, promotion, ...[advert, around(1), sales].map((value) => value.toFixed(3))].join()
  })
}

const folder = mkdtempSync(join(tmpdir(), 'lariat-bench-'))
try {
  const file = join(folder, 'stores.csv')
  const lines = Array.from({ length: SERIES }, (_, store) => linesOf(store)).flat()
  writeFileSync(file, ['Store,Date,Promotion,Advert,Idle,Sales', ...lines].join('\n'))
  const run = await timeOnce(lariatCommand(['compare', file, '--target', 'Sales']))
  const { addRow, save } = startTable('series', ['Table', 'Whole command', 'Memory', 'Recommended', 'RMSE', 'Baseline'])
  const errors = [run.models.find(({ name }) => name === run.recommended), run.baseline].map(({ rmse }) =>
    rmse.toFixed(1),
  )
  addRow('1,000 series of 150 weeks', seconds(run.whole), megabytes(run.megabytes), run.recommended, ...errors)
  if (run.whole > 60 || run.megabytes > 1024) process.exitCode = 1
  await save()
} finally {
  rmSync(folder, { recursive: true })
}
