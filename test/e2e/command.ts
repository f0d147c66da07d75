import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { root } from '../../scripts/setup/shell.js'

/** The answer of the `lariat` command. */
export function command(...args: string[]) {
  const script = join(root, 'scripts', 'lariat.js')
  return json(spawn(process.execPath, [script, ...args, '--json'], { stdio: ['ignore', 'pipe', 'inherit'] }).stdout)
}
