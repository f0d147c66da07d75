import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { isInUse, OpenMark, sideFileOf } from '@electron/storage/side-files'

let folder, project
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'lariat-'))
  project = join(folder, 'a.lariat')
  writeFileSync(project, '')
})
afterEach(() => {
  vi.useRealTimers()
  rmSync(folder, { recursive: true })
})

test.each(['open', 'draft'])('another computer’s %s file holds one project, until it goes unrenewed', async (kind) => {
  writeFileSync(sideFileOf(project, kind).replace(/-[\da-f]{8}-(\d+-\d+\.)/, '-00000000-$1'), '')
  writeFileSync(join(folder, '.lariat-notes.draft'), '')
  expect([await isInUse(project), await isInUse(join(folder, 'b.lariat'))]).toEqual([true, false])
  vi.setSystemTime(Date.now() + 6 * 60_000)
  expect(await isInUse(project)).toBe(false)
  expect(readdirSync(folder).sort()).toEqual(['.lariat-notes.draft', 'a.lariat'])
})

test('a mark is no obstacle to its owner, comes back if it is removed, and goes with the project', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  const marks = () => readdirSync(folder).filter((name) => name.endsWith('.open'))
  const mark = new OpenMark()
  await mark.moveTo(project)
  expect(await isInUse(project)).toBe(false)
  rmSync(join(folder, marks()[0]))
  vi.advanceTimersByTime(60_000)
  await expect.poll(marks).toHaveLength(1)
  await mark.moveTo(null)
  expect([marks(), vi.getTimerCount()]).toEqual([[], 0])
})
