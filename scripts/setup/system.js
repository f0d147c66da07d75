import { spawnSync } from 'node:child_process'
import { isInstalled, isRoot, run, stop } from './shell.js'

/** The Debian package behind each library that Electron links to and a bare system lacks. */
const libraryPackages = {
  'libgtk-3.so.0': 'libgtk-3-0',
  'libnss3.so': 'libnss3',
  'libasound.so.2': 'libasound2',
  'libgbm.so.1': 'libgbm1',
}

/**
 * @param {string[]} packages
 * @returns {void}
 */
export function install(packages) {
  if (!packages.length) return
  if (!isInstalled('apt-get')) stop(`Install your system's equivalent of these Debian packages: ${packages.join(' ')}`)
  if (!isRoot) stop(`Some system packages are missing. Run this once:\n  sudo apt-get install ${packages.join(' ')}`)
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  run('apt-get', ['update', '-qq'], { env })
  run('apt-get', ['install', '-qqy', '--no-install-recommends', ...packages], { env })
}

/** @returns {void} */
export function ensureSystemLibraries() {
  if (process.platform !== 'linux') return
  const known = spawnSync('/sbin/ldconfig', ['-p'], { encoding: 'utf8', maxBuffer: 1 << 24 }).stdout
  if (known)
    install(Object.entries(libraryPackages).flatMap(([library, name]) => (known.includes(library) ? [] : name)))
}

/** @returns {void} */
export function ensureLibreOffice() {
  if (!isInstalled('soffice')) install(['libreoffice-calc'])
}

/**
 * The offline test watches system calls where it can.
 * @returns {void}
 */
export function ensureTracer() {
  if (process.platform === 'linux' && isRoot && isInstalled('apt-get') && !isInstalled('strace')) install(['strace'])
}

/**
 * The command, under a virtual display if the machine has no real one.
 * @param {string[]} command
 * @returns {string[]}
 */
export function withDisplay(command) {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return command
  if (!isInstalled('xvfb-run') || !isInstalled('xauth')) install(['xvfb', 'xauth'])
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1200x24', ...command]
}
