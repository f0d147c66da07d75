import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { cacheFolder, isInstalled, isRoot, run, stop } from './shell.js'
import { install } from './system.js'

/** For root, PostgreSQL runs as another user, who cannot look into root's home. */
const serversFolder = isRoot ? '/var/cache/lariat' : cacheFolder

/**
 * From conda-forge: Debian has MariaDB in MySQL's place, and its PostgreSQL starts a server of its own.
 * @param {string} name
 * @param {string[]} packages
 * @param {string[]} programs
 * @returns {string} the programs' folder
 */
function ensureServer(name, packages, programs) {
  const variable = `LARIAT_${name.toUpperCase()}`
  const folder = process.env[variable] ?? join(serversFolder, name, 'bin')
  if (programs.every((program) => existsSync(join(folder, program)))) return folder
  if (process.env[variable] || !isInstalled('micromamba'))
    stop(`Install micromamba, or set ${variable} to a folder that holds ${programs.join(', ')}.`)
  run('micromamba', ['create', '-qy', '-p', join(serversFolder, name), '-c', 'conda-forge', ...packages])
  return folder
}

/**
 * Installs the databases that are missing, and says where the servers' programs are.
 * @returns {Record<string, string>}
 */
export function ensureDatabases() {
  if (!isInstalled('sqlite3')) install(['sqlite3'])
  return {
    LARIAT_POSTGRESQL: ensureServer('postgresql', ['postgresql'], ['initdb', 'postgres', 'psql']),
    LARIAT_MYSQL: ensureServer('mysql', ['mysql-server', 'mysql-client'], ['mysqld', 'mysql']),
  }
}
