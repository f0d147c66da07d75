// How often screening and Curves are right, on seeded tables whose truth is known. Exits with 1 if a figure misses its aim.
import { runnerImport } from 'vite'
import { ensureElectron } from '../../scripts/setup/electron.js'
import { run } from '../../scripts/setup/shell.js'
import { seed } from './measure.js'
import { startTable } from './results-table.js'

/** The docs' tables to renew; all, if none is named. */
const asked = process.argv.slice(2)

if (process.versions.electron) {
  const config = (await runnerImport('./vitest.config.ts')).module.default
  const load = async (file) => (await runnerImport(`./test/bench/simulation/${file}.ts`, config)).module
  const byTable = {
    simulation: [...(await load('experiments')).experiments, ...(await load('curves')).curvesExperiments],
    dependence: (await load('dependence')).experiments,
    segments: (await load('segments')).experiments,
    time: (await load('time')).experiments,
    recommendation: (await load('recommendation')).experiments,
  }
  for (const [table, experiments] of Object.entries(byTable)) {
    if (asked.length && !asked.includes(table)) continue
    const { addRow, save } = startTable(table, ['Tables', 'Figure', 'Result', 'Aim'])
    for (const experiment of experiments) {
      const { tables, figures } = await experiment(seed)
      for (const { name, result, aim, holds } of figures) {
        addRow(tables, name, result, holds ? aim : `${aim}: MISSED`)
        if (!holds) process.exitCode = 1
      }
    }
    await save()
  }
} else {
  // The engine needs Electron's Node.
  run(ensureElectron(), [import.meta.filename, ...asked], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  })
}
