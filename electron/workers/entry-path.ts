import { join } from 'node:path'

/** Where the build puts `NAME.entry.ts` of this folder. */
export function entryPath(name: string): string {
  return join(import.meta.dirname, `${name}.cjs`)
}
