import { existsSync } from 'node:fs'
import { extname } from 'node:path'
import { Fault } from '@shared/fault'
import { checkWritable, refuseInputs } from '../storage/save'

/**
 * Refuses, before any work is done, an output that could not be written or is one of the `inputs`. The command line
 * cannot ask before it replaces a file, so it takes `--force` as the answer.
 */
export async function checkOutput(file: string, force: boolean | undefined, inputs: string[] = []): Promise<void> {
  await refuseInputs(file, inputs)
  if (!force && existsSync(file)) throw new Fault('bad-option', 'cli.fault.exists', { file })
  await checkWritable(file)
}

/** Which of `formats` a file's extension names. */
export function formatOf<Format extends string>(file: string, formats: readonly Format[]): Format {
  const format = formats.find((name) => extname(file).toLowerCase() === `.${name}`)
  if (format) return format
  throw new Fault('bad-option', 'cli.fault.format', { file, formats: formats.map((name) => `.${name}`) })
}
