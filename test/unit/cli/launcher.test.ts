// The launcher on Windows and macOS, with Node in the place of Electron.
import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { commandLine } from './support'

const { folder } = commandLine()

function on(platform, module, code, env = {}) {
  const script = `const setup = await import('${pathToFileURL(resolve(`scripts/setup/${module}.js`))}')
    Object.defineProperty(process, 'platform', { value: '${platform}' })
    ${code}`
  const options = { encoding: 'utf8', env: { ...process.env, ...env } }
  return spawnSync(process.execPath, ['--input-type=module', '-e', script], options)
}

test.each([
  ['win32', 'electron.exe'],
  ['darwin', 'Electron.app/Contents/MacOS/Electron'],
])('offline on %s, Electron is found as %s', (platform, program) => {
  const path = join(folder, platform, program)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, '')
  const env = { ELECTRON_OVERRIDE_DIST_PATH: join(folder, platform) }
  expect(on(platform, 'electron', 'console.log(setup.ensureElectron())', env).stdout.trim()).toBe(path)
})

test('on Windows, output reaches the console through Node, in whole characters', () => {
  const command = `const bytes = Buffer.from('R² é')
    fs.writeSync(1, bytes.subarray(0, 2))
    setTimeout(() => { fs.writeSync(1, bytes.subarray(2)); fs.writeSync(2, process.env.LARIAT_TERMINAL); process.exitCode = 2 }, 100)`
  const { stdout, stderr, status } = on(
    'win32',
    'launch',
    `const write = process.stdout.write.bind(process.stdout)
    process.stdout.write = (text) => write(String(text).toUpperCase())
    process.stderr.isTTY = true
    process.exitCode = await setup.launch(process.execPath, ['-e', ${JSON.stringify(command)}])`,
  )
  expect({ stdout, stderr, status }).toEqual({ stdout: 'R² É', stderr: '1', status: 2 })
})
