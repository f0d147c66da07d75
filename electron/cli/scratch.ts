// No signal is caught: a handler would wait for the fit or the import under way. Another process tidies up instead.
import { spawn } from 'node:child_process'
import { Socket } from 'node:net'
import { resolve } from 'node:path'
import { drafts } from '../storage/save'
import { makeScratch, removeQuietly } from '../storage/scratch'

const REMOVE_LISTED = `
  for (const path of fs.readFileSync(0, 'utf8').split('\\0').filter(Boolean))
    fs.rmSync(path, { recursive: true, force: true, maxRetries: 10 })`

/** Gives the means to list a path, which goes when this process ends and so closes the list. */
function startJanitor(): (path: string) => void {
  const [program, ...args] =
    process.platform === 'win32' ? [process.execPath, '-e', REMOVE_LISTED] : ['xargs', '-0', 'rm', '-rf', '--']
  // A pipe from scripts/lariat.js, which waits until nobody holds it. When that is killed, so is the command.
  const lifeline = Number(process.env.LARIAT_LIFELINE)
  const stdio = ['pipe', 'ignore', 'ignore', lifeline || 'ignore'] as const
  const janitor = spawn(program, args, { stdio: [...stdio], detached: true, windowsHide: true })
  if (lifeline)
    new Socket({ fd: lifeline })
      .on('error', () => undefined)
      .on('close', () => process.kill(process.pid, 'SIGKILL'))
      .resume()
      .unref()
  // Without a janitor, the next command sweeps up.
  janitor.on('error', () => undefined).unref()
  janitor.stdin?.on('error', () => undefined)
  return (path) => void janitor.stdin?.write(`${resolve(path)}\0`)
}

function startScratch(): string {
  const folder = makeScratch()
  const removeAtEnd = startJanitor()
  removeAtEnd(folder)
  drafts.on('begun', removeAtEnd)
  process.once('exit', () => removeQuietly(folder))
  return folder
}

let started: string | undefined

/** The command's one private folder, which goes with any unfinished output when it ends, however that comes about. */
export function scratchFolder(): string {
  return (started ??= startScratch())
}
