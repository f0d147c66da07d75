// Tiny, very tall and very wide tables on the command line. The tallest takes 9 GB of disk.
import { comparison, lariat, megabytes, seconds, seed, shape } from './measure.js'
import { startTable } from './results-table.js'
import { table } from './tables.js'

const { addRow, save } = startTable('scale', ['Table', 'Command', 'Import', 'Fit', 'Whole command', 'Memory'])
const row = (sizes, command, run) =>
  addRow(
    shape(...sizes),
    command,
    ...[run.import, run.fit, run.whole].map((value) => (value ? seconds(value) : '')),
    megabytes(run.megabytes),
  )

row([10, 3], 'profile', await lariat('profile', table(10, 3, seed)))
for (const sizes of [
  [1_000_000, 50],
  [10_000_000, 50],
  [2000, 10_000],
  [500, 50_000],
]) {
  const file = table(...sizes, seed)
  row(sizes, 'correlate', await lariat('correlate', file, '--target', 'y'))
  row(sizes, 'compare, straight lines', await comparison(file))
  row(sizes, 'compare, Curves and trees', await comparison(file, '--models', 'curves,boosting'))
}
await save()
