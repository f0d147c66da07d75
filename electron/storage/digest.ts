import { createHash } from 'node:crypto'

/** A short key that differs whenever the parts do. */
export function digest(parts: unknown): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32)
}
