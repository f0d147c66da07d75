// Each model beside its counterpart in R or scikit-learn, on the same five folds and grid and on one thread.
// Names given as arguments narrow it, and leave the docs as they are: models.js knn svr
import { inTurns, lariatCommand, seconds, seed, timeOnce, times } from './measure.js'
import { peer } from './peers/run.js'
import { startTable } from './results-table.js'
import { withFolds } from './tables.js'

const FOLDS = 5
const ROWS = 20_000
const FEATURES = 50
const ONE_THREAD = { OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' }
const upTo = (most) => Array.from({ length: most }, (_, i) => i + 1)
const falling = (first, last) => upTo(100).map((i) => 10 ** (first + ((last - first) * (i - 1)) / 99))

/** `rows` holds the sizes of the samples that Lariat tunes and fits on, to which the peer is held too. */
const contests = [
  { model: 'ols', against: 'lm', grid: {} },
  { model: 'ridge', against: 'glmnet', grid: { lambda: falling(3, -3) } },
  { model: 'lasso', against: 'glmnet', grid: { lambda: falling(0.5, -3) } },
  { model: 'elastic-net', against: 'glmnet', grid: { lambda: falling(0.5, -3), alpha: [0.25, 0.5, 0.75] } },
  { model: 'pcr', against: 'pls', grid: { components: upTo(FEATURES) } },
  { model: 'pls', against: 'pls', grid: { components: upTo(20) } },
  { model: 'lars', against: 'lars', grid: { steps: upTo(FEATURES) } },
  { model: 'stepwise', against: 'step', grid: { criterion: ['bic'] } },
  { model: 'logistic', yesNo: true, against: 'glm', grid: {} },
  { model: 'ridge', yesNo: true, against: 'glmnet', grid: { lambda: falling(2, -3) } },
  { model: 'lasso', yesNo: true, against: 'glmnet', grid: { lambda: falling(-0.5, -3.5) } },
  { model: 'elastic-net', yesNo: true, against: 'glmnet', grid: { lambda: falling(-0.5, -3.5), alpha: [0.25, 0.75] } },
  { model: 'knn', grid: { k: [3, 5, 10, 20, 50] }, rows: [10_000, 10_000] },
  { model: 'cart', grid: { maxDepth: [2, 4, 6], minLeaf: [10] }, rows: [10_000, 50_000] },
  { model: 'svr', grid: { cost: [1, 10], epsilon: [0.1], gamma: [0.002, 0.02] }, rows: [1500, 3000] },
  { model: 'neural-net', grid: { hidden: [6, 18], decay: [0.003] }, rows: [3000, 20_000] },
]
const asked = process.argv.slice(2)
const chosen = contests.filter(({ model }) => !asked.length || asked.includes(model))

async function measure(file, { model, yesNo, grid }) {
  const args = [
    ...['compare', file, '--target', yesNo ? 'high' : 'y', '--exclude', yesNo ? 'y' : 'high', '--models', model],
    ...['--fold-column', 'fold', '--no-nested', '--threads', '1'],
    ...Object.entries(grid).flatMap(([name, values]) => ['--param', `${name}=${values}`]),
  ]
  const { seconds, models } = await timeOnce(lariatCommand(args))
  return { fit: seconds.fit, error: yesNo ? models[0].logLoss : models[0].rmse }
}

const { addRow, save } = startTable('models', ['Model', 'Peer', 'Peer’s fit', 'Lariat’s fit', 'Speed', 'Error ratio'])
const file = withFolds(ROWS, FEATURES, seed, FOLDS)
for (const contest of chosen) {
  const { model, yesNo, against } = contest
  const command = peer(against ? 'models.R' : 'models.py', file, JSON.stringify(contest))
  const [theirs, ours] = await inTurns(
    3,
    () => timeOnce(command, JSON.parse, ONE_THREAD),
    () => measure(file, contest),
  )
  addRow(
    yesNo ? `${model} (yes/no)` : model,
    against ?? 'scikit-learn',
    ...[theirs, ours].map(({ fit }) => seconds(fit)),
    times(theirs.fit / ours.fit),
    (ours.error / theirs.error).toFixed(3),
  )
}
if (!asked.length) await save()
