import { spawnSync } from 'node:child_process'
import { homedir } from 'node:os'
import { join } from 'node:path'

export const root = join(import.meta.dirname, '..', '..')
export const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'lariat')
export const isRoot = process.getuid?.() === 0

/**
 * Runs a program in the project's folder, and ends this one if it fails. Its output goes to standard error unless
 * `options` says otherwise, so that set-up never spoils a command's JSON.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: ['inherit', 2, 2], ...options })
  if (error) stop(`${program}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/**
 * @param {string} program
 * @returns {boolean}
 */
export function isInstalled(program) {
  return !spawnSync(program, ['--help'], { stdio: 'ignore' }).error
}

/**
 * @param {string} reason
 * @returns {never}
 */
export function stop(reason) {
  console.error(reason)
  process.exit(1)
}
