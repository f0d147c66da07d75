// Each database runs from a temporary folder. The servers listen on a socket in it, and on no network.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync } from 'node:fs'
import { join } from 'node:path'
import { vi } from 'vitest'

const isRoot = process.getuid() === 0
/** No setting of the user's may lead a client to another server. */
const env = { PATH: process.env.PATH, LANG: 'C.UTF-8' }
const run = (program, args, options) =>
  execFileSync(program, args, { env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28, ...options })
const quote = (text, mark) => mark + text.replaceAll(mark, mark + mark) + mark
const standard = { name: (name) => quote(name, '"'), text: (text) => quote(text, "'") }

async function serve(server, query) {
  const stop = async () => void (server.kill('SIGTERM') && (await once(server, 'exit')))
  try {
    await vi.waitFor(() => query('SELECT 1'), { timeout: 90_000, interval: 200 })
  } catch (error) {
    await stop()
    throw error
  }
  return { query, stop }
}

export const SERVERS = {
  sqlite: {
    ...standard,
    types: { number: 'REAL', date: 'TEXT', category: 'TEXT' },
    start: (folder) => ({
      query: (input) => run('sqlite3', ['-bail', '-init', '/dev/null', join(folder, 'test.db')], { input }),
      stop() {},
    }),
  },

  postgresql: {
    ...standard,
    types: { number: 'DOUBLE PRECISION', date: 'TIMESTAMP', category: 'VARCHAR(400)' },
    start(folder) {
      const program = (name) => join(process.env.LARIAT_POSTGRESQL, name)
      // PostgreSQL refuses to run as root.
      const user = isRoot ? { uid: 65_534, gid: 65_534 } : {}
      if (isRoot) chownSync(folder, user.uid, user.gid)
      const options = { ...user, env, cwd: folder }
      run(program('initdb'), ['-D', 'data', '-U', 'lariat', '-A', 'trust', '-E', 'UTF8', '--locale=C', '-N'], options)
      const settings = ['listen_addresses=', 'fsync=off', 'DateStyle=SQL, DMY'].flatMap((setting) => ['-c', setting])
      const server = spawn(program('postgres'), ['-D', 'data', '-k', folder, ...settings], {
        ...options,
        stdio: 'ignore',
      })
      const client = ['-XqAt', '-v', 'ON_ERROR_STOP=1', '-h', folder, '-U', 'lariat', 'postgres']
      return serve(server, (input) => run(program('psql'), client, { input }))
    },
  },

  mysql: {
    name: (name) => quote(name, '`'),
    text: (text) => quote(text.replaceAll('\\', '\\\\'), "'"),
    types: { number: 'DOUBLE', date: 'DATETIME', category: 'VARCHAR(400)' },
    async start(folder) {
      const program = (name) => join(process.env.LARIAT_MYSQL, name)
      const own = ['--no-defaults', `--socket=${join(folder, 'socket')}`]
      const settings = [...own, `--datadir=${join(folder, 'data')}`, ...(isRoot ? ['--user=root'] : [])]
      run(program('mysqld'), [...settings, '--initialize-insecure'])
      const quiet = ['--skip-networking', '--mysqlx=OFF', '--skip-log-bin', '--performance-schema=OFF']
      const server = spawn(program('mysqld'), [...settings, ...quiet], { env, stdio: 'ignore' })
      const client = [...own, '--protocol=SOCKET', '-uroot', '-BN', '--default-character-set=utf8mb4']
      const query = (sql) => run(program('mysql'), client, { input: `CREATE DATABASE IF NOT EXISTS t; USE t;\n${sql}` })
      return serve(server, query)
    },
  },
}
