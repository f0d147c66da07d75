// How much longer `lariat predict` takes when it gives each row its reasons.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { inTurns, lariatCommand, seconds, seed, timeOnce, times } from './measure.js'
import { startTable } from './results-table.js'
import { table } from './tables.js'

const [ROWS, FEATURES, ROUNDS] = [1_000_000, 10, 3]
const MODELS = { ridge: 'Ridge', curves: 'Curves', boosting: 'Boosted trees' }
const MOST_TIMES = 2

const folder = mkdtempSync(join(tmpdir(), 'lariat-bench-'))
try {
  const project = join(folder, 'project.lariat')
  const models = Object.keys(MODELS).join()
  await timeOnce(
    lariatCommand(['compare', table(10_000, FEATURES, seed), '--target', 'y', '--models', models, '--save', project]),
  )
  const { addRow, save } = startTable('reasons', ['Model', 'Scoring', 'With three reasons', 'Ratio'])
  const scoring =
    (/** @type {string[]} */ ...options) =>
    async () => {
      const args = [
        'predict',
        project,
        table(ROWS, FEATURES, seed),
        '--out',
        join(folder, 'scored.csv'),
        '--force',
        ...options,
      ]
      const { whole } = await timeOnce(lariatCommand(args).slice(0, -1), () => ({}))
      return { fit: whole }
    }
  for (const [model, label] of Object.entries(MODELS)) {
    const [plain, reasoned] = await inTurns(
      ROUNDS,
      scoring('--model', model),
      scoring('--model', model, '--reasons', '3'),
    )
    addRow(label, seconds(plain.fit), seconds(reasoned.fit), times(reasoned.fit / plain.fit))
    if (reasoned.fit > MOST_TIMES * plain.fit) process.exitCode = 1
  }
  await save()
} finally {
  rmSync(folder, { recursive: true })
}
