import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { createDatabase } from '@electron/storage/database'
import { addRun, copyRuns, deleteRun, labelRun, listRuns } from '@electron/storage/runs'
import { specOf } from '../engine/support'

const folder = mkdtempSync(join(tmpdir(), 'lariat-'))
afterAll(() => rmSync(folder, { recursive: true }))

const baseline = { logLoss: null, auc: null, rmse: 1, r2: 0 }
const run = { madeAt: '', dataKey: 'k', spec: specOf(), result: { rows: 3, models: [], recommended: null, baseline } }

test('a label changes nothing else of a run', () => {
  const database = createDatabase(':memory:')
  const added = addRun(database, run)
  const label = { name: `it's "{mine}"`, note: 'two\nlines' }
  labelRun(database, added.id, label)
  expect(listRuns(database)).toEqual([{ ...added, ...label }])
})

test('a figure that JSON cannot hold never makes the runs unreadable', () => {
  const database = createDatabase(':memory:')
  const scoring = (figures) => ({ ...run, result: { ...run.result, baseline: { ...baseline, ...figures } } })
  for (const figure of [Infinity, NaN]) expect(() => addRun(database, scoring({ r2: figure }))).toThrow(RangeError)
  expect(listRuns(database)).toEqual([])
})

test('a deleted run leaves no trace but its id, which is not used again even with other data', async () => {
  const file = join(folder, 'first')
  const first = createDatabase(file)
  addRun(first, run)
  const { id } = addRun(first, { ...run, result: { ...run.result, target: 'salary'.repeat(20_000) } })
  labelRun(first, id, { name: 'Confidential', note: '' })
  labelRun(first, id, { name: 'Confidential', note: 'longer than before' })
  deleteRun(first, id)
  first.close()
  expect(readFileSync(file, 'latin1').match(/salary|Confidential/)?.[0]).toBeUndefined()

  const second = createDatabase(':memory:')
  await copyRuns(second, file)
  addRun(second, run)
  expect(listRuns(second).map((kept) => kept.id)).toEqual([1, 3])
})
