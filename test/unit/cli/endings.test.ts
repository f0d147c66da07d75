import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { thisComputer } from '@electron/storage/side-files'
import { mixedData } from '../engine/support'
import { commandLine } from './support'

const { folder, json, run, write } = commandLine()
const [small, large] = [write('small.csv', mixedData(1)), write('large.csv', mixedData(1, 20_000, 20))]
const ENDLESS = ['compare', large, '--target', 'y', '--models', 'svr,neural-net', '--folds', '100', '--threads', '1']
const LAUNCHER = resolve('scripts/lariat.js')
const optionsFor = (temporary) => ({ cwd: folder, env: { ...process.env, TMPDIR: temporary, TEMP: temporary } })
const until = (check) => vi.waitFor(() => expect(check()).toBe(true), { timeout: 60_000, interval: 5 })
const holdsData = (temporary) => readdirSync(temporary, { recursive: true }).some((name) => name.endsWith('.lariat'))

describe.skipIf(process.platform === 'win32')('a command that is ended', () => {
  async function started(script, args = ENDLESS) {
    const temporary = mkdtempSync(join(folder, 'tmp'))
    const child = spawn(process.execPath, [script, ...args], { ...optionsFor(temporary), detached: true })
    await until(() => holdsData(temporary))
    return { child, temporary }
  }

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('by %s has left nothing when it exits', async (signal, status) => {
    const { child, temporary } = await started(LAUNCHER)
    process.kill(-child.pid, signal)
    expect([(await once(child, 'exit'))[0], readdirSync(temporary)]).toEqual([status, []])
  })

  test.runIf(process.platform === 'linux')(
    'by Ctrl-C waits for no handler, and by SIGKILL leaves nothing',
    async () => {
      const { child, temporary } = await started(resolve('out/main/cli.cjs'))
      const caught = BigInt(`0x${/SigCgt:\s*(\w+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1]}`)
      process.kill(-child.pid, 'SIGKILL')
      // Node catches SIGINT natively to reset the terminal, so SIGHUP is what shows a handler of ours.
      expect(caught & 1n).toBe(0n)
      await until(() => !readdirSync(temporary).length)
    },
  )

  test('through its launcher alone does not run on', async () => {
    const { child, temporary } = await started(LAUNCHER)
    child.kill('SIGKILL')
    await once(child, 'close')
    await until(() => !readdirSync(temporary).length)
  })

  test('while it writes leaves no draft', async () => {
    json('compare', small, '--target', 'y', '--features', 'x0', '--models', 'ols', '--save', 'p.lariat')
    writeFileSync(join(folder, 'many.csv'), `x0\n${'1.5\n'.repeat(1e6)}`)
    const out = mkdtempSync(join(folder, 'out'))
    const { child } = await started(LAUNCHER, ['predict', 'p.lariat', 'many.csv', '--out', join(out, 'scored.xlsx')])
    await until(() => readdirSync(out).length > 0)
    process.kill(-child.pid, 'SIGINT')
    await once(child, 'exit')
    expect(readdirSync(out)).toEqual([])
  })
})

test('the next command removes what a power cut left, and nothing that is in use', () => {
  const temporary = mkdtempSync(join(folder, 'tmp'))
  const gone = spawnSync(process.execPath, ['-e', '']).pid
  const [left, ...kept] = [`${thisComputer()}-${gone}`, `00000000-${gone}`, `${thisComputer()}-${process.pid}`].map(
    (owner) => `lariat-${owner}-abcdef`,
  )
  for (const name of [left, ...kept]) mkdirSync(join(temporary, name))
  spawnSync(process.execPath, [LAUNCHER, 'profile', small], optionsFor(temporary))
  expect(readdirSync(temporary).sort()).toEqual(kept.sort())
})

test('a temporary folder that cannot be written is named, with no stack trace', () => {
  const { status, stderr } = spawnSync(process.execPath, [LAUNCHER, 'profile', small], optionsFor(join(folder, small)))
  expect([status, String(stderr)]).toEqual([2, expect.stringMatching(/^Lariat cannot write .*small\.csv\. Set .*\n$/)])
})

test.each([
  ['compare', small, '--target', 'absent', '--save', 'no/folder.lariat'],
  ['predict', 'absent.lariat', small, '--out', 'no/folder.csv'],
  ['export', 'absent.lariat', '--out', 'no/folder.sql'],
  ['report', 'absent.lariat', '--out', 'no/folder.html'],
])('%s finds a bad folder before anything else', (...args) =>
  expect(json(...args).error.message).toContain('folder does not exist'),
)

test('a folder is refused as an output, even with --force', () => {
  mkdirSync(join(folder, 'taken.lariat'))
  const { error, models } = json('compare', small, '--target', 'y', '--save', 'taken.lariat', '--force')
  expect([error.message, models]).toEqual([expect.stringContaining('name of a folder'), undefined])
})

test('the scores are printed even if the folder goes during the fit', () => {
  const out = mkdtempSync(join(folder, 'out'))
  const preload = join(folder, 'unplug.cjs')
  writeFileSync(
    preload,
    `require('fs/promises').copyFile = async () => { throw Object.assign(new Error(), { code: 'ENOENT' }) }`,
  )
  const args = [
    '-r',
    preload,
    resolve('out/main/cli.cjs'),
    'compare',
    small,
    '--target',
    'y',
    '--save',
    join(out, 'p.lariat'),
  ]
  const { status, stdout } = spawnSync(process.execPath, [...args, '--json'], { cwd: folder })
  const { error, models } = JSON.parse(stdout)
  expect([status, error.code, readdirSync(out)]).toEqual([2, 'bad-option', []])
  expect(models).toEqual(json('compare', small, '--target', 'y').models)
})

test('the terminal and the report show the same scores and the same confusion table', () => {
  const x = Array.from({ length: 80 }, (_, row) => (row * 37) % 41)
  write('left.csv', { x, left: x.map((value, row) => (value > 25 !== (row % 40 === 0) ? 'yes' : 'no')) })
  const { stdout } = run('compare', 'left.csv', '--target', 'left', '--models', 'logistic', '--save', 'left.lariat')
  json('report', 'left.lariat', '--out', 'left.html')
  const report = readFileSync(join(folder, 'left.html'), 'utf8').replace(/(<[^>]*>|\s)+/g, ' ')
  const lines = stdout.split('\n').filter((line) => /\(recommended\)|^Guessing|^Was /.test(line))
  expect(lines).toHaveLength(4)
  for (const line of lines) expect(report).toContain(line.replace(/\s+/g, ' '))
  const counts = lines.slice(2).flatMap((line) => line.match(/\d+/g).map(Number))
  expect(counts.reduce((sum, count) => sum + count)).toBe(80)
})
