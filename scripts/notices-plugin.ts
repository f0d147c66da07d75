import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { Plugin } from 'vite'

const OUTPUT = join('out', 'THIRD-PARTY-NOTICES.txt')
const HEADING = `Lariat includes the software below, each under its own licence. Its source is in the npm package of that name
and version. The notices of Electron and Chromium come with them, in LICENSE.electron.txt and LICENSES.chromium.html.`
/** Shipped, but never seen by the bundler: a native module, and the runtime inside the kernels. */
const UNBUNDLED = ['better-sqlite3', 'assemblyscript'].map((name) => resolve('node_modules', name))

interface Manifest {
  name: string
  version: string
  license?: string
  dependencies?: Record<string, string>
}

const manifestOf = (folder: string): Manifest => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))

function noticesOf(folders: string[]): string[] {
  const packagesByText = new Map<string, string[]>()
  for (const folder of folders) {
    const { name, version, license } = manifestOf(folder)
    const text = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && /^(licen[cs]e|notice|copying)/i.test(entry.name))
      .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim())
      .join('\n\n')
    if (!license && !text) throw new Error(`${name} states no licence`)
    packagesByText.set(text, [...(packagesByText.get(text) ?? []), `${name} ${version} (${license ?? 'see below'})`])
  }
  return [...packagesByText].map(([text, packages]) => `${packages.join('\n')}\n\n${text}`)
}

/** Writes the licence and NOTICE files of every package in the builds that share this plugin. */
export function thirdPartyNotices(): Plugin {
  const folders = new Set<string>()
  // With its dependencies, which a package may have bundled into itself.
  function add(folder: string): void {
    if (folders.has(folder)) return
    folders.add(folder)
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) {
      const found = [join(folder, 'node_modules', name), resolve('node_modules', name)].find(existsSync)
      if (found && !name.startsWith('@types/')) add(found)
    }
  }
  return {
    name: 'third-party-notices',
    apply: 'build',
    writeBundle() {
      for (const id of this.getModuleIds()) {
        const folder = /^[^\0].*node_modules[\\/](@[^\\/]+[\\/])?[^\\/.][^\\/]*/.exec(id)?.[0]
        if (folder) add(resolve(folder))
      }
      const notices = noticesOf([...new Set([...UNBUNDLED, ...folders])].sort())
      mkdirSync(dirname(OUTPUT), { recursive: true })
      writeFileSync(OUTPUT, `${[HEADING, ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`)
    },
  }
}
