// Runs the command from V8's code cache, where the build has left one: compiling is a fifth of a small job. Node's own
// cache is taken before a module runs, and so lacks every function that is compiled on its first call.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire, wrap } from 'node:module'
import { join } from 'node:path'
import { Script } from 'node:vm'

const folder = import.meta.dirname
const requireOther = createRequire(import.meta.filename)
const chunks = new Map<string, { script: Script; module: { exports: object } }>()

/** V8 itself sets aside the cache of another version. */
const cacheOf = (chunk: string): string => join(folder, `${chunk}.${process.platform}-${process.arch}.cache`)

function requireChunk(name: string): object {
  if (!name.startsWith('./')) return requireOther(name)
  const known = chunks.get(name)
  if (known) return known.module.exports
  const filename = join(folder, name)
  const cachedData = existsSync(cacheOf(name)) ? readFileSync(cacheOf(name)) : undefined
  const script = new Script(wrap(readFileSync(filename, 'utf8')), { filename, cachedData })
  const module = { exports: {} }
  chunks.set(name, { script, module })
  script.runInThisContext()(module.exports, requireChunk, module, filename, folder)
  return module.exports
}

/** For the build, once a command has run. */
export function saveCodeCache(): void {
  for (const [name, { script }] of chunks) writeFileSync(cacheOf(name), script.createCachedData())
}

requireChunk('./command.cjs')
