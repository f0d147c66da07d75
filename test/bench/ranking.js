// The ranking with all its checks, and the verdicts. `--tall` adds 10,000,000 rows, which take 9 GB of disk.
// The command also gives every column's Spearman correlation, which the window works out for one column at a time.
import { lariat, megabytes, seconds, seed, shape } from './measure.js'
import { startTable } from './results-table.js'
import { table } from './tables.js'

const SHAPES = [[200_000, 100], [200, 10_000], ...(process.argv.includes('--tall') ? [[10_000_000, 50]] : [])]

const { addRow, save } = startTable('ranking', [
  'Table',
  'Ranking with all checks',
  'Memory',
  'Verdicts, and how few will do',
  'Memory',
])
for (const sizes of SHAPES) {
  const file = table(...sizes, seed)
  const cells = []
  for (const command of ['correlate', 'screen']) {
    const run = await lariat(command, file, '--target', 'y')
    cells.push(seconds(run.seconds.fit), megabytes(run.megabytes))
  }
  addRow(shape(...sizes), ...cells)
}
if (!process.argv.includes('--tall')) await save()
