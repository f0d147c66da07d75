#!/usr/bin/env node
// The `lariat` command: hands over to the built one, on Electron's own Node.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ensureElectron } from './setup/electron.js'
import { launch } from './setup/launch.js'
import { root, run } from './setup/shell.js'

const command = join(root, 'out', 'main', 'cli.cjs')
if (!existsSync(command)) run(process.execPath, [join(root, 'scripts', 'run.js'), 'build'])

process.exitCode = await launch(ensureElectron(), [command, ...process.argv.slice(2)])
