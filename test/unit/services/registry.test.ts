import { answer } from '@electron/services/registry'
import { expect, test } from 'vitest'

test.each([
  ['new.lariat', { data: { code: 'cancelled' } }],
  ['old.lariat', { message: 'unable to open database file' }],
])('a job that fails counts as cancelled only if its data was replaced: %s', async (fileAfter, expected) => {
  const session = { workingFile: 'old.lariat', project: { ref: {} } }
  const run = async () => {
    session.workingFile = fileAfter
    throw new Error('unable to open database file')
  }
  await expect(answer('compare.outcomes', 'y', { session, explorer: { run } })).rejects.toMatchObject(expected)
})
