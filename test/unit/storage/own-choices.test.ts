import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { migrate } from '@electron/storage/format'
import { listRuns } from '@electron/storage/runs'
import { bytesOf } from '../../fixtures/released'

test.each([
  [2, 2],
  [null, 8],
])('a released project that showed run %s hands its model to run %d, and its threshold to yes/no runs', (shown, id) => {
  const database = new Sqlite(bytesOf('shops'))
  database
    .prepare(
      `UPDATE settings SET json = json_set(json, '$.shownRun', json(?), '$.shownModel', 'ridge', '$.threshold', 0.3)`,
    )
    .run(JSON.stringify(shown))
  database.exec(`UPDATE runs SET result = json_set(result, '$.recipe.inputs[0].unit', '€') WHERE id = 1`)
  migrate(database)
  const runs = listRuns(database)
  expect(runs.filter(({ model }) => model)).toMatchObject([{ id, model: 'ridge' }])
  expect(runs.map(({ threshold }) => threshold)).toEqual(runs.map(({ auc }) => (auc === null ? undefined : 0.3)))
  expect(runs.some(({ threshold }) => threshold)).toBe(true)
  expect(runs[0].unit).toBe('€')
})
