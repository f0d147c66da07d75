// Every npm script starts here, and first does whatever set-up is still missing.
import { dirname } from 'node:path'
import { packageForLinux } from './package/linux.js'
import { ensureBuild, tool } from './setup/build.js'
import { ensureDatabases } from './setup/databases.js'
import { ensureDependencies } from './setup/dependencies.js'
import { ensureElectron, isOfficial } from './setup/electron.js'
import { isRoot, root, run, stop } from './setup/shell.js'
import { ensureLibreOffice, ensureSystemLibraries, ensureTracer, withDisplay } from './setup/system.js'

const [task, ...args] = process.argv.slice(2)

ensureDependencies()
ensureSystemLibraries()
const electron = ensureElectron()
const node = process.execPath
// Chromium's sandbox refuses to start as root.
const rootFlags = isRoot ? ['--no-sandbox'] : []

/**
 * @param {string[]} command
 * @param {Record<string, string>} [env]
 * @returns {void}
 */
function show([program, ...rest], env) {
  run(program, rest, { stdio: 'inherit', env: { ...process.env, ELECTRON_EXEC_PATH: electron, ...env } })
}

/** @type {Record<string, (args: string[]) => void>} */
const checks = {
  format: () => show([node, tool('prettier'), '--check', '--cache', '.']),
  lint: () =>
    show([
      node,
      tool('eslint'),
      '--cache',
      '--cache-location',
      'node_modules/.cache/eslint/',
      '--max-warnings',
      '0',
      '.',
    ]),
  types: () => show([node, tool('vue-tsc'), '--noEmit']),
  imports: () => show([node, tool('dependency-cruiser', 'depcruise'), 'electron', 'renderer', 'shared']),
  unused: () => show([node, tool('knip'), '--no-progress']),
  unit(filters) {
    ensureBuild(electron)
    // On Electron's own Node: the runtime that users have, and the only one here that better-sqlite3 supports.
    show([electron, tool('vitest'), 'run', ...filters], { ELECTRON_RUN_AS_NODE: '1' })
  },
  e2e(filters) {
    ensureTracer()
    ensureBuild(electron)
    show(withDisplay([node, tool('@playwright/test', 'playwright'), 'test', ...filters]))
  },
}

/**
 * Run only by name, since they install large programs.
 * @type {typeof checks}
 */
const extraChecks = {
  office(filters) {
    ensureLibreOffice()
    checks.unit(['--config', 'test/office/vitest.config.ts', ...filters])
  },
  databases(filters) {
    Object.assign(process.env, ensureDatabases())
    checks.unit(['--config', 'test/databases/vitest.config.ts', ...filters])
  },
}

/** @type {Record<string, () => void>} */
const tasks = {
  build: () => ensureBuild(electron),
  start() {
    ensureBuild(electron)
    show([electron, root, ...rootFlags, ...args])
  },
  dev: () => show([node, tool('electron-vite'), 'dev', '--watch', '--', ...rootFlags, ...args]),
  package() {
    ensureBuild(electron)
    // electron-builder downloads the official Electron itself, for each processor.
    const runtime = isOfficial(electron) ? [] : [`--config.electronDist=${dirname(electron)}`]
    show([node, tool('electron-builder'), '--config', 'packaging/electron-builder.yml', ...runtime, ...args])
    if (process.platform === 'linux') packageForLinux()
  },
  kills() {
    process.env.LARIAT_KILLS = '200'
    checks.e2e(['crash'])
  },
  bench() {
    const [only, ...rest] = args
    const all = [
      'peers',
      'kinds',
      'scale',
      'import',
      'formulas',
      'ranking',
      'simulation',
      'models',
      'scoring',
      'reasons',
      'series',
      'window',
    ]
    if (only && !all.includes(only)) stop(`Choose one of: ${all.join(', ')}`)
    ensureBuild(electron)
    for (const name of only ? [only] : all)
      if (name === 'window') checks.e2e(['--config', 'test/bench/window', ...rest])
      else show(withDisplay([node, `test/bench/${name}.js`, ...rest]))
  },
  test() {
    const [only, ...filters] = args
    const known = { ...checks, ...extraChecks }
    if (only && !(only in known)) stop(`Choose one of: ${Object.keys(known).join(', ')}`)
    for (const name of only ? [only] : Object.keys(checks)) known[name](filters)
  },
}

tasks[task]()
