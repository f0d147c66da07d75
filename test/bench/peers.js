// The four default models beside glmnet and scikit-learn, which micromamba installs from conda-forge.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { comparison, megabytes, seconds, seed, shape, startTable, time, times } from './measure.js'
import { cacheFolder, table } from './tables.js'

const SHAPES = [
  [500, 50],
  [200_000, 100],
  [5000, 1000],
  [200, 10_000],
]
const PACKAGES = ['r-glmnet', 'r-data.table', 'r-jsonlite', 'scikit-learn', 'pandas', 'pyarrow']

const tools = join(cacheFolder, 'peers')
if (!existsSync(tools)) execFileSync('micromamba', ['create', '-qyp', tools, '-c', 'conda-forge', ...PACKAGES])
const peer = (program, script, file) =>
  time([join(tools, 'bin', program), join(import.meta.dirname, 'peers', script), file])

const print = startTable(
  'Table',
  'glmnet',
  'scikit-learn',
  'Lariat',
  'Fit',
  'Whole command',
  'Error ratio',
  'Nested fit',
  'Memory',
)
for (const [rows, columns] of SHAPES) {
  const file = table(rows, columns, seed)
  const [ours, nested] = [await comparison(file, '--no-nested'), await comparison(file)]
  const peers = [await peer('Rscript', 'glmnet.R', file), await peer('python', 'scikit.py', file)]
  const ratio = (figure) => Math.min(...peers.map((run) => run[figure])) / ours[figure]
  print(
    shape(rows, columns),
    ...[...peers, ours].map(({ fit }) => seconds(fit)),
    times(ratio('fit')),
    times(ratio('whole')),
    (1 / ratio('bestRmse')).toFixed(3),
    `${seconds(nested.fit)} (${times(nested.fit / ours.fit)})`,
    megabytes(nested.megabytes),
  )
}
