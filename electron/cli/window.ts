import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join, resolve } from 'node:path'

/** Starts this same Electron again, as the app. */
export async function openWindow(file: string | undefined): Promise<void> {
  const app = join(import.meta.dirname, '..', '..')
  // Chromium's sandbox refuses to start as root.
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const child = spawn(process.execPath, [app, ...flags, ...(file === undefined ? [] : [resolve(file)])], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  })
  const [status] = await once(child, 'exit')
  process.exitCode = status ?? 1
}
