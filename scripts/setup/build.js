import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { root, run } from './shell.js'
import { unlessStamped } from './stamp.js'

const sourceFolders = ['electron', 'renderer', 'shared', 'scripts']
const sourceFiles = [
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
  'packaging/icon.png',
  'tsconfig.json',
]

/**
 * The script behind a development tool's command.
 * @param {string} packageName
 * @param {string} [command]
 * @returns {string}
 */
export function tool(packageName, command = packageName) {
  const folder = join(root, 'node_modules', packageName)
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  return join(folder, typeof bin === 'string' ? bin : bin[command])
}

/**
 * @param {string} [electron] Also leaves the command's code cache, which only Electron can make.
 * @returns {void}
 */
export function ensureBuild(electron) {
  const inFolders = sourceFolders.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  )
  const state = createHash('sha256')
  for (const file of [...sourceFiles, ...inFolders]) state.update(`${file} ${statSync(join(root, file)).mtimeMs}\n`)
  const sources = state.digest('hex')
  unlessStamped(join(root, 'out', '.sources'), sources, () =>
    run(process.execPath, [tool('electron-vite'), 'build', '--logLevel', 'warn']),
  )
  if (!electron) return
  unlessStamped(join(root, 'out', 'main', '.cached'), sources + electron, () =>
    run(electron, [join(root, 'scripts', 'code-cache.js')], {
      stdio: ['ignore', 'ignore', 2],
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    }),
  )
}
