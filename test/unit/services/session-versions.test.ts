import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { DataVersions } from '@electron/services/session-versions'
import { fileOf } from '../reading/read'

test('the oldest tables make room, and the last stays whatever its size', async () => {
  const versions = new DataVersions(10)
  const files = [4, 4, 4, 30].map((bytes) => fileOf('x'.repeat(bytes)))
  const kept = () => files.map((file) => versions.has(file) && existsSync(file))
  for (const file of files.slice(0, 3)) await versions.keep(file)
  expect([existsSync(files[0]), ...kept()]).toEqual([false, false, true, true, false])
  await versions.keep(files[3])
  expect(kept()).toEqual([false, false, false, true])
})
