import { existsSync } from 'node:fs'
import { extname } from 'node:path'
import { Fault } from '@shared/fault'

/** The command line cannot ask before it replaces a file, so it takes `--force` as the answer. */
export function refuseToReplace(file: string, force: boolean | undefined): void {
  if (!force && existsSync(file)) throw new Fault('bad-option', 'cli.fault.exists', { file })
}

/** Which of `formats` a file's extension names. */
export function formatOf<Format extends string>(file: string, formats: readonly Format[]): Format {
  const format = formats.find((name) => extname(file).toLowerCase() === `.${name}`)
  if (format) return format
  throw new Fault('bad-option', 'cli.fault.format', { file, formats: formats.map((name) => `.${name}`) })
}
