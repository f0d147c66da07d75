import { spawn } from 'node:child_process'
import { constants } from 'node:os'
import { clearLine, cursorTo } from 'node:readline'

/**
 * Runs the built command on Electron's own Node, and gives its exit status once it has tidied up.
 * @param {string} electron
 * @param {string[]} args
 * @returns {Promise<number>}
 */
export function launch(electron, args) {
  const { platform, stdout, stderr } = process
  // Electron writes raw UTF-8 to a Windows console, which shows it in its own code page. Node converts it.
  const isRelayed = platform === 'win32'
  const own = isRelayed ? { LARIAT_TERMINAL: stderr.isTTY ? '1' : '' } : { LARIAT_LIFELINE: '3' }
  const child = spawn(electron, args, {
    stdio: isRelayed ? ['inherit', 'pipe', 'pipe'] : ['inherit', 'inherit', 'inherit', 'pipe'],
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', ...own },
  })
  // Decoded here, since a piece may end in the middle of a character.
  child.stdout?.setEncoding('utf8').pipe(stdout.on('error', () => child.kill()))
  child.stderr?.setEncoding('utf8').pipe(stderr)
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']))
    process.on(signal, () => child.kill(signal))
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (status, signal) => {
      // The line of progress.
      if (signal && stderr.isTTY) cursorTo(stderr, 0, undefined, () => clearLine(stderr, 1))
      resolve(signal ? 128 + constants.signals[signal] : (status ?? 1))
    })
  })
}
