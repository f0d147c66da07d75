import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { migrate } from '@electron/storage/format'
import { listRuns } from '@electron/storage/runs'
import { readSettings } from '@electron/storage/settings'
import { DEFAULT_MODELS, QUICK_MODELS } from '@shared/comparison'
import { changedInputs } from '@shared/staleness'
import { bytesOf } from '../../fixtures/released'

const FOUR = QUICK_MODELS.map((name) => ({ name, grid: {} }))

/** A released project whose settings and first run have these models. */
function opened(models) {
  const database = new Sqlite(bytesOf('shops'))
  const json = JSON.stringify(models)
  database.prepare(`UPDATE settings SET json = json_set(json, '$.models', json(?))`).run(json)
  database.prepare(`UPDATE runs SET summary = json_set(summary, '$.spec.models', json(?)) WHERE id = 1`).run(json)
  migrate(database)
  return { models: readSettings(database).models, run: listRuns(database)[0] }
}

test('a project that kept the four default models gets the new ones, and its run stays current', () => {
  const { models, run } = opened(FOUR)
  const changesWith = (now) => changedInputs(run, { dataKey: run.dataKey, spec: { ...run.spec, models: now } })
  expect(models.map(({ name }) => name)).toEqual(DEFAULT_MODELS)
  expect(run.spec.models).toEqual(FOUR)
  expect(changesWith(models)).toEqual([])
  expect(changesWith(models.slice(1))).toEqual(['models'])
})

test.each([[FOUR.slice(1)], [FOUR.with(1, { name: 'ridge', grid: { lambda: [1] } })]])(
  'a choice of the user’s own stays',
  (own) => expect(opened(own).models).toEqual(own),
)
