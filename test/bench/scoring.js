// How long `lariat predict` takes, and in how much memory, beside merely reading the same file.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { lariat, megabytes, seconds, seed, shape, timeLariat, times } from './measure.js'
import { startTable } from './results-table.js'
import { table } from './tables.js'

const FEATURES = 10
const RUNS = [
  [100_000, 'ridge', 'csv'],
  [1_000_000, 'ridge', 'csv'],
  [100_000, 'ridge', 'xlsx'],
  [1_000_000, 'ridge', 'xlsx'],
  [100_000, 'cart', 'csv'],
  [100_000, 'knn', 'csv'],
]

const folder = mkdtempSync(join(tmpdir(), 'lariat-bench-'))
try {
  const project = join(folder, 'project.lariat')
  const training = table(2000, FEATURES, seed)
  await lariat('compare', training, '--target', 'y', '--models', 'ridge,cart,knn', '--save', project, '--force')
  const { addRow, save } = startTable('scoring', [
    'Table',
    'Model',
    'Written as',
    'Scoring',
    'Against reading alone',
    'Memory',
  ])
  const reading = new Map()
  for (const [rows, model, format] of RUNS) {
    const file = table(rows, FEATURES, seed)
    if (!reading.has(rows)) reading.set(rows, (await lariat('profile', file)).whole)
    const out = join(folder, `scored.${format}`)
    const scored = await timeLariat('predict', project, file, '--model', model, '--out', out, '--force')
    addRow(
      shape(rows, FEATURES),
      model,
      format,
      seconds(scored.whole),
      times(scored.whole / reading.get(rows)),
      megabytes(scored.megabytes),
    )
  }
  await save()
} finally {
  rmSync(folder, { recursive: true })
}
