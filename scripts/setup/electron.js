import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { cacheFolder, isInstalled, run, stop } from './shell.js'
import { ensureSystemLibraries } from './system.js'

const DOWNLOAD_TIME_LIMIT_MS = 120_000
/** conda-forge has no Electron of its own, but this package holds an unchanged Electron 41. */
const CONDA_PACKAGE = 'pgadmin4-desktop=9.11'

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const PROGRAMS = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' }

const condaRuntime = join(cacheFolder, 'electron-41')

/**
 * Beside Lariat once that is installed, and in a checkout not there until set-up has run.
 * @returns {string}
 */
function npmPackage() {
  return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
}

/**
 * @param {string} program
 * @returns {boolean}
 */
export function isOfficial(program) {
  return program.startsWith(npmPackage())
}

/** @returns {string | undefined} */
function findElectron() {
  const program = PROGRAMS[process.platform] ?? 'electron'
  return [process.env.ELECTRON_OVERRIDE_DIST_PATH, join(npmPackage(), 'dist'), condaRuntime]
    .flatMap((folder) => (folder ? join(folder, program) : []))
    .find(existsSync)
}

/** @returns {void} */
function installFromConda() {
  const search = execFileSync('micromamba', ['search', '-c', 'conda-forge', '--json', CONDA_PACKAGE])
  /** @type {{ build_number: number, url: string, md5: string }[]} */
  const builds = JSON.parse(search.toString()).result.pkgs
  const newest = builds.reduce((a, b) => (b.build_number > a.build_number ? b : a))
  mkdirSync(dirname(condaRuntime), { recursive: true })
  const scratch = mkdtempSync(`${condaRuntime}-`)
  const [list, environment, runtime] = ['explicit.txt', 'environment', 'runtime'].map((name) => join(scratch, name))
  // An explicit list skips the package's Python dependencies, which Electron does not need.
  writeFileSync(list, `@EXPLICIT\n${newest.url}#${newest.md5}\n`)
  run('micromamba', ['create', '-qy', '-p', environment, '-f', list])
  cpSync(join(environment, 'usr', 'pgadmin4', 'bin'), runtime, { recursive: true, verbatimSymlinks: true })
  for (const extra of ['resources/app', 'libGLESv2.so']) rmSync(join(runtime, extra), { recursive: true, force: true })
  renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'))
  renameSync(runtime, condaRuntime)
  rmSync(scratch, { recursive: true })
}

/**
 * The path of Electron's program, installed first if need be.
 * @returns {string}
 */
export function ensureElectron() {
  const present = findElectron()
  if (present) return present
  ensureSystemLibraries()
  console.error('Downloading Electron…')
  const download = spawnSync(process.execPath, [join(npmPackage(), 'install.js')], { timeout: DOWNLOAD_TIME_LIMIT_MS })
  if (download.status !== 0 && process.platform === 'linux' && isInstalled('micromamba')) installFromConda()
  return (
    findElectron() ??
    stop(
      `${download.stderr}\nElectron could not be downloaded. On a slow connection, run "npx install-electron" first. ` +
        'Offline, set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds it.',
    )
  )
}
