import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root, run } from './shell.js'
import { unlessStamped } from './stamp.js'

/** @returns {void} */
export function ensureDependencies() {
  const lock = createHash('sha256').update(readFileSync(join(root, 'package-lock.json')))
  unlessStamped(join(root, 'node_modules', '.lariat-lock'), lock.digest('hex'), () => {
    // `install` only mends what differs, where `ci` would start again from nothing.
    const command = existsSync(join(root, 'node_modules')) ? ['install', '--no-save'] : ['ci']
    // No dependency needs its install script: better-sqlite3 ships its binaries.
    run('npm', [...command, '--include=dev', '--ignore-scripts', '--loglevel=error'], {
      shell: process.platform === 'win32',
    })
  })
}
