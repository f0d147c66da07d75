// Each model beside its counterpart in R or scikit-learn, on the same five folds and grid and on one thread; then all
// models, nested and on every core, on the New sites example. Names given as arguments narrow it: models.js knn svr
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runnerImport } from 'vite'
import { ensureElectron } from '../../scripts/setup/electron.js'
import { inTurns, lariat, lariatCommand, seconds, seed, shape, startTable, timeOnce, times } from './measure.js'
import { peer } from './peers/run.js'
import { cacheFolder, withFolds } from './tables.js'

const FOLDS = 5
const FEATURES = 50
const ONE_THREAD = { OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' }
const TWICE = join(import.meta.dirname, 'twice.js')
const lastLine = (output) => JSON.parse(output.trim().split('\n').at(-1))
const upTo = (most) => Array.from({ length: most }, (_, i) => i + 1)
const falling = (first, last) => upTo(100).map((i) => 10 ** (first + ((last - first) * (i - 1)) / 99))
const LINEAR = ['ols', 'ridge', 'lasso', 'elastic-net', 'pcr', 'pls', 'lars', 'stepwise']
const FLEXIBLE = ['knn', 'cart', 'svr', 'neural-net']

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

async function measure(file, { model, yesNo, grid, twice }) {
  const args = [
    ...['compare', file, '--target', yesNo ? 'high' : 'y', '--exclude', yesNo ? 'y' : 'high', '--models', model],
    ...['--fold-column', 'fold', '--no-nested', '--threads', '1'],
    ...Object.entries(grid).flatMap(([name, values]) => ['--param', `${name}=${values}`]),
  ]
  const { seconds, models } = await timeOnce(lariatCommand(args))
  const second =
    twice && (await timeOnce([ensureElectron(), TWICE, ...args, '--json'], lastLine, { ELECTRON_RUN_AS_NODE: '1' }))
  return { fit: seconds.fit, again: second?.seconds?.fit, error: yesNo ? models[0].logLoss : models[0].rmse }
}

async function newSitesFile() {
  const alias = { '@shared': join(import.meta.dirname, '..', '..', 'shared') }
  const { module } = await runnerImport(join(import.meta.dirname, '../../electron/examples/new-sites.ts'), {
    resolve: { alias },
  })
  const { target, rows } = module.newSites()
  const file = join(cacheFolder, 'new-sites.tsv')
  writeFileSync(file, rows.map((row) => row.join('\t')).join('\n'))
  return [file, '--target', target]
}

const print = startTable(
  'Table',
  'Model',
  'Peer',
  'Peer’s fit',
  'Lariat’s fit',
  'Speed',
  'Speed, second fit',
  'Error ratio',
)
for (const rows of chosen.length ? [500, 20_000] : []) {
  const file = withFolds(rows, FEATURES, seed, FOLDS)
  for (const each of chosen) {
    // A small linear fit is mostly warming up, in R too.
    const contest = { ...each, twice: rows === 500 && Boolean(each.against) }
    const { model, yesNo, against } = contest
    const command = peer(against ? 'models.R' : 'models.py', file, JSON.stringify(contest))
    const [theirs, ours] = await inTurns(
      rows === 500 ? 7 : 3,
      () => timeOnce(command, JSON.parse, ONE_THREAD),
      () => measure(file, contest),
    )
    print(
      shape(rows, FEATURES),
      yesNo ? `${model} (yes/no)` : model,
      against ?? 'scikit-learn',
      ...[theirs, ours].map(({ fit }) => seconds(fit)),
      times(theirs.fit / ours.fit),
      contest.twice ? times(theirs.again / ours.again) : '',
      (ours.error / theirs.error).toFixed(3),
    )
  }
}

const example = await newSitesFile()
const printNested = startTable('New sites, nested', 'Fit')
for (const [name, models] of Object.entries({ 'Linear models': LINEAR, 'All models': [...LINEAR, ...FLEXIBLE] }))
  printNested(name, seconds((await lariat('compare', ...example, '--models', models.join())).seconds.fit))
