// The four default models beside glmnet and scikit-learn.
import { comparison, megabytes, seconds, seed, shape, time, times } from './measure.js'
import { peer } from './peers/run.js'
import { startTable } from './results-table.js'
import { table, withFolds } from './tables.js'

const SHAPES = [
  [500, 50],
  [200_000, 100],
  [5000, 1000],
  [200, 10_000],
]

const { addRow, save } = startTable('peers', [
  'Table',
  'glmnet',
  'scikit-learn',
  'Lariat',
  'Fit',
  'Whole command',
  'Error ratio',
  'Nested fit',
  'Memory',
])
for (const [rows, columns] of SHAPES) {
  const file = table(rows, columns, seed)
  const [ours, nested] = [await comparison(file, '--no-nested'), await comparison(file)]
  const peers = [await time(peer('glmnet.R', file)), await time(peer('scikit.py', file))]
  // On 500 rows, another shuffle alone moves the error by 1%.
  const sameFolds = ['--no-nested', '--fold-column', 'fold', '--exclude', 'high']
  ours.bestRmse = (await comparison(withFolds(rows, columns, seed, 10), ...sameFolds)).bestRmse
  const ratio = (figure) => Math.min(...peers.map((run) => run[figure])) / ours[figure]
  addRow(
    shape(rows, columns),
    ...[...peers, ours].map(({ fit }) => seconds(fit)),
    times(ratio('fit')),
    times(ratio('whole')),
    (1 / ratio('bestRmse')).toFixed(3),
    `${seconds(nested.fit)} (${times(nested.fit / ours.fit)})`,
    megabytes(nested.megabytes),
  )
}
await save()
