// Windows, sync clients and shared drives, as mocks of what they do.
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { readers, removeWorkingFile } from '@electron/services/session-files'
import { checkUndisturbed, checkWritable, isSameFile, replaceFile } from '@electron/storage/save'
import { stampOf } from '@electron/storage/stamp'
import { t } from '@shared/wording'

const system = await vi.hoisted(async () => {
  const { default: real } = await import('node:fs')
  const state = { refusals: 0, inode: undefined, held: undefined }
  const { rename } = real
  real.rename = (from, to, done) =>
    state.refusals-- > 0
      ? done(Object.assign(new Error(), { code: 'EPERM', syscall: 'rename' }))
      : rename(from, to, done)
  return state
})
vi.mock('node:fs/promises', async (original) => {
  const real = await original()
  const unlessHeld =
    (act) =>
    async (path, ...rest) => {
      if (path === system.held) throw Object.assign(new Error(), { code: 'EBUSY' })
      return act(path, ...rest)
    }
  const stat = async (...args) =>
    Object.assign(await real.stat(...args), system.inode === undefined ? {} : { ino: system.inode })
  return { ...real, stat, open: unlessHeld(real.open), rm: unlessHeld(real.rm) }
})

let folder, file
const { platform } = process
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'lariat-'))
  file = join(folder, 'a.xlsx')
  fs.writeFileSync(file, 'old')
  Object.defineProperty(process, 'platform', { value: 'win32' })
})
afterEach(() => {
  Object.defineProperty(process, 'platform', { value: platform })
  Object.assign(system, { refusals: 0, inode: undefined, held: undefined })
  readers.clear()
  vi.useRealTimers()
  fs.rmSync(folder, { recursive: true })
})
const save = () => replaceFile(file, async (draft) => fs.writeFileSync(draft, 'new'))
const messageOf = (work) =>
  work.then(
    () => 'no fault',
    ({ data }) => t(data.key, data.values),
  )

test('a save outlasts an antivirus that holds the draft', async () => {
  system.refusals = 3
  await save()
  expect([fs.readFileSync(file, 'utf8'), fs.readdirSync(folder), system.refusals]).toEqual(['new', ['a.xlsx'], -1])
})

test('a file that is open in Excel is left whole, and the message says to close it', async () => {
  system.refusals = Infinity
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true, advanceTimeDelta: 1 })
  const hurry = setInterval(() => vi.setSystemTime(Date.now() + 1000), 10)
  expect(await messageOf(save()).finally(() => clearInterval(hurry))).toMatch(/a\.xlsx is open .* Close it/)
  expect([fs.readFileSync(file, 'utf8'), fs.readdirSync(folder)]).toEqual(['old', ['a.xlsx']])
  system.held = file
  expect(await messageOf(checkWritable(file))).toMatch(/Close it/)
})

test('a rounded time is no change, and other contents of the same size and time are', async () => {
  const stamp = await stampOf(file)
  fs.utimesSync(file, 1e9, 1e9)
  expect(await messageOf(checkUndisturbed(file, stamp))).toBe('no fault')
  const rounded = await stampOf(file)
  fs.writeFileSync(file, 'odd')
  fs.utimesSync(file, 1e9, 1e9)
  expect(await messageOf(checkUndisturbed(file, rounded))).toMatch(/changed by someone else/)
})

test.each([0n, 2n ** 64n - 1n])(
  'where every file has the inode %s, files are told apart by their paths',
  async (inode) => {
    system.inode = inode
    const [other, link] = ['b.xlsx', 'link'].map((name) => join(folder, name))
    fs.writeFileSync(other, 'old')
    fs.symlinkSync(folder, link, 'junction')
    expect([await isSameFile(file, other), await isSameFile(file, join(link, 'a.xlsx'))]).toEqual([false, true])
  },
)

test('a working file goes once the processes that read it have let go', async () => {
  system.held = file
  readers.add(() => new Promise((resolve) => setTimeout(() => resolve((system.held = undefined)), 20)))
  await removeWorkingFile(file)
  await expect.poll(() => fs.existsSync(file)).toBe(false)
})
