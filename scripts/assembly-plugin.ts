import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Plugin } from 'vite'

const QUERY = '?assembly'
const CACHE = join('node_modules', '.cache', 'assembly')
// Shared memory, though each thread has its own: growing it then leaves existing typed arrays valid.
const FLAGS = `-O3 --noAssert --runtime stub --enable simd,relaxed-simd,threads --importMemory --sharedMemory
  --initialMemory 1 --maximumMemory 65536`.split(/\s+/)

async function compile(entry: string, output: string): Promise<void> {
  const { main } = await import('assemblyscript/asc')
  const partial = `${output}.${process.pid}.wasm`
  mkdirSync(dirname(output), { recursive: true })
  const { error, stderr } = await main([entry, '--outFile', partial, ...FLAGS])
  if (error) throw new Error(stderr.toString())
  renameSync(partial, output)
}

/** Makes `import base64 from './assembly/index.ts?assembly'` give that AssemblyScript folder as WebAssembly. */
export function assemblyScript(): Plugin {
  return {
    name: 'assembly-script',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(QUERY)) return null
      const entry = id.slice(0, -QUERY.length)
      const hash = createHash('sha256').update(FLAGS.join())
      for (const file of readdirSync(dirname(entry)).map((name) => join(dirname(entry), name))) {
        this.addWatchFile(file)
        hash.update(readFileSync(file))
      }
      const output = join(CACHE, `${hash.digest('hex')}.wasm`)
      if (!existsSync(output)) await compile(entry, output)
      return `export default '${readFileSync(output, 'base64')}'`
    },
  }
}
