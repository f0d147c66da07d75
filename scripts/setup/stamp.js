import { existsSync, readFileSync, writeFileSync } from 'node:fs'

/**
 * Does `work` unless the stamp file shows that it was last done for the same `inputs`.
 * @param {string} stampFile
 * @param {string} inputs
 * @param {() => void} work
 * @returns {void}
 */
export function unlessStamped(stampFile, inputs, work) {
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === inputs) return
  work()
  writeFileSync(stampFile, inputs)
}
