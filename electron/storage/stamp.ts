import { stat } from 'node:fs/promises'

/** Differs once a file has been written again. Null where there is no file. */
export type Stamp = string | null

export async function stampOf(path: string): Promise<Stamp> {
  const stats = await stat(path, { bigint: true }).catch(() => undefined)
  return stats ? `${stats.size} ${stats.mtimeNs}` : null
}
