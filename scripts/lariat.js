#!/usr/bin/env node
// The `lariat` command: hands over to the built one, on Electron's own Node.
import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { constants } from 'node:os'
import { join } from 'node:path'
import { ensureElectron } from './setup/electron.js'
import { root, run } from './setup/shell.js'

const command = join(root, 'out', 'main', 'cli.cjs')
if (!existsSync(command)) run(process.execPath, [join(root, 'scripts', 'run.js'), 'build'])

const child = spawn(ensureElectron(), [command, ...process.argv.slice(2)], {
  stdio: 'inherit',
  env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
})
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) process.on(signal, () => child.kill(signal))
child.on('exit', (status, signal) => process.exit(signal ? 128 + constants.signals[signal] : status))
