import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { join, resolve } from 'node:path'

/** Starts this same Electron again, as the app. */
export function startApp(args: string[], stdio: 'inherit' | 'ignore'): ChildProcess {
  const app = join(import.meta.dirname, '..', '..')
  // A packaged Electron finds its own app, and would take this for a file to open.
  const named = app.endsWith('.asar') ? [] : [app]
  // Chromium's sandbox refuses to start as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  return spawn(process.execPath, [...named, ...flags, ...args], {
    stdio,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  })
}

export async function openWindow(file: string | undefined): Promise<void> {
  const [status] = await once(startApp(file === undefined ? [] : [resolve(file)], 'inherit'), 'exit')
  process.exitCode = status ?? 1
}
