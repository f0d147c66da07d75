// How often screening and Curves are right, on seeded tables whose truth is known. Exits with 1 if a figure misses its aim.
import { runnerImport } from 'vite'
import { ensureElectron } from '../../scripts/setup/electron.js'
import { run } from '../../scripts/setup/shell.js'
import { seed } from './measure.js'
import { startTable } from './results-table.js'

if (process.versions.electron) {
  const config = (await runnerImport('./vitest.config.ts')).module.default
  const { experiments } = (await runnerImport('./test/bench/simulation/experiments.ts', config)).module
  const { curvesExperiments } = (await runnerImport('./test/bench/simulation/curves.ts', config)).module
  const { addRow, save } = startTable('simulation', ['Tables', 'Figure', 'Result', 'Aim'])
  for (const experiment of [...experiments, ...curvesExperiments]) {
    const { tables, figures } = await experiment(seed)
    for (const { name, result, aim, holds } of figures) {
      addRow(tables, name, result, holds ? aim : `${aim}: MISSED`)
      if (!holds) process.exitCode = 1
    }
  }
  await save()
} else {
  // The engine needs Electron's Node.
  run(ensureElectron(), [import.meta.filename], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  })
}
