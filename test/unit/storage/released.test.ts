// A failure here is a broken promise to users of a release: mend the code or add a migration, never the fixtures.
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Sqlite from 'better-sqlite3'
import { unzipSync } from 'fflate'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { answer } from '@electron/services/registry'
import { Session } from '@electron/services/session'
import { readDocument } from '@electron/storage/documents'
import { FORMAT_VERSION } from '@electron/storage/format'
import { wordNotice } from '@shared/notice'
import { setLocale } from '@shared/wording/language'
import { bytesOf, contentsOf, newRowsOf, recordOf, RELEASED, scoredBy, whatIf } from '../../fixtures/released'
import { commandLine } from '../cli/support'

const { folder, json } = commandLine()
const USER_VERSION_AT = 60

afterEach(() => setLocale({ language: 'en', formats: 'en' }))

function put(name, bytes) {
  writeFileSync(join(folder, name), bytes)
  return join(folder, name)
}

/** The app without its window. */
function app(name) {
  const desktop = {
    askToSave: async () => 'discard',
    chooseDestination: async (_name, extension) => join(folder, `${name}-out.${extension}`),
  }
  const session = new Session(join(folder, name), desktop)
  const call = (name, input) => answer(name, input, { session, desktop, watch: {} })
  const choosing = (path, ...asked) => {
    desktop.chooseFile = async () => path
    return call(...asked)
  }
  return { session, call, choosing, open: (path) => choosing(path, 'project.open', { from: 'dialog' }) }
}

test('the fixtures are still the bytes that the release made', () => {
  const hash = createHash('sha256')
  for (const file of readdirSync('test/fixtures/format-1').sort())
    if (file !== 'README.md') hash.update(readFileSync(join('test/fixtures/format-1', file)))
  expect(hash.digest('hex')).toBe('77d91be2de8166872f4d246caa5672bf3b409b8818af4ede3df469af0f87a9fe')
})

test('the fixtures hold all 41 notices that format 1 can store', () => {
  const keys = RELEASED.map((name) => recordOf(name).notices).flatMap(({ data, runs }) => [
    data,
    ...Object.values(runs),
  ])
  expect(new Set(keys.flat()).size).toBe(41)
})

describe.each(RELEASED)('%s', (name) => {
  const { session, call, choosing, open } = app(name)
  const [record, expected] = [recordOf(name), recordOf(name, expect)]
  const written = (extension) => readFileSync(join(folder, `${name}-out.${extension}`))
  beforeAll(() => open(put(`${name}.lariat`, bytesOf(name))))
  afterAll(() => session.close())

  async function expectSamePredictions() {
    const file = await choosing(newRowsOf(name), 'predict.chooseFile')
    for (const [at, model] of record.predictions.entries()) {
      const now = { scored: await scoredBy(call, model, file), whatIf: await whatIf(call, model) }
      const { scored, whatIf: oneCase } = expected.predictions[at]
      expect(now, `${model.model} of run ${model.run}`).toEqual({ scored, whatIf: oneCase })
    }
  }

  test('opens whole, with nothing to save', async () => {
    expect(await contentsOf(call)).toEqual(expected.contents)
    expect((await call('project.current')).status.changed).toBe(false)
  })

  test.each(['en', 'fr'])('every stored notice is worded in full in %s', async (language) => {
    setLocale({ language, formats: language })
    const lists = [[readDocument(session.project.database, 'dataset').notices, record.notices.data]]
    for (const [id, keys] of Object.entries(record.notices.runs))
      lists.push([(await call('compare.result', Number(id))).notices, keys])
    for (const [notices, keys] of lists) {
      expect(notices).toHaveLength(keys.length)
      for (const notice of notices) expect(wordNotice(notice)).not.toMatch(/[{}]|undefined|NaN/)
    }
  })

  if (record.predictions.length) {
    test('each model predicts the same numbers', expectSamePredictions)

    test('the command predicts them too', () => {
      const { run, model, scored } = record.predictions.at(-1)
      const { predictions } = json('predict', `${name}.lariat`, newRowsOf(name), '--model', model, '--level', '0.9')
      expect(predictions, `run ${run}`).toHaveLength(scored.length)
      expect(predictions.map(({ value, low, high }) => [value, low, high])).toEqual(expected.predictions.at(-1).scored)
    })

    test('each linear model is exported', async () => {
      for (const { run, model, inputs } of record.predictions.filter(({ exports }) => exports)) {
        const asked = { run, model, level: 0.9 }
        const values = (await call('predict.form', asked)).controls.map(({ name }) => inputs[name])
        for (const format of ['xlsx', 'sql', 'json']) await call('predict.export', { ...asked, format, values })
        expect(Object.keys(unzipSync(written('xlsx')))).toContain('xl/workbook.xml')
        expect(String(written('sql'))).toContain('SELECT')
        expect(JSON.parse(written('json'))).toMatchObject({ model })
      }
    })

    test('each run has its report', async () => {
      const { settings } = await call('project.current')
      for (const { id, target } of record.contents.runs) {
        await call('project.setSettings', { ...settings, shownRun: id })
        await call('report.save', 'html')
        expect(String(written('html'))).toContain(target)
        expect(String(written('html'))).not.toContain('cannot show')
      }
      await call('project.setSettings', settings)
    })
  }

  test('saved in today’s format and opened again, it is the same', async () => {
    await call('project.save', { askWhere: true })
    await call('project.close')
    expect(written('lariat').readInt32BE(USER_VERSION_AT)).toBe(FORMAT_VERSION)
    expect(readFileSync(join(folder, `${name}.lariat`)).equals(bytesOf(name))).toBe(true)
    await open(join(folder, `${name}-out.lariat`))
    expect(await contentsOf(call)).toEqual(expected.contents)
    await expectSamePredictions()
  })
})

test('unsaved work that the release left behind is recovered', async () => {
  const crashed = app('crashed')
  await crashed.open(put('crashed.lariat', bytesOf('shops')))
  await crashed.call('runs.label', { id: 1, name: 'Lost', note: '' })
  const { file, database } = crashed.session.project
  database.close()
  // The working copy as the release would leave it: in format 1, and changed since it was sealed.
  writeFileSync(file, bytesOf('shops'))
  new Sqlite(file).exec(`UPDATE runs SET summary = json_set(summary, '$.name', 'Unsaved') WHERE id = 1`).close()

  const { session, call } = app('crashed')
  const [{ id }] = (await call('project.start')).recoverable
  await call('project.open', { from: 'recovery', id })
  const { contents } = recordOf('shops', expect)
  contents.runs[0].name = 'Unsaved'
  expect(await contentsOf(call)).toEqual(contents)
  expect(session.project.database.pragma('user_version', { simple: true })).toBe(FORMAT_VERSION)
  await session.close()
})

test('a notice that this version cannot word refuses neither the project nor its report', async () => {
  const { session, call, open } = app('unknown')
  await open(put('unknown.lariat', bytesOf('long')))
  const odd = JSON.stringify([
    { code: 'from-elsewhere', columns: ['Column 1'] },
    { code: 'sampled', columns: [], values: { renamed: 3 } },
  ])
  session.project.database.prepare(`UPDATE runs SET result = json_set(result, '$.notices', json(?))`).run(odd)
  await call('project.save', { askWhere: true })
  await call('project.close')
  await open(join(folder, 'unknown-out.lariat'))
  await call('report.save', 'html')
  const report = readFileSync(join(folder, 'unknown-out.html'), 'utf8')
  expect(report).toContain('a remark about Column 1 that this version of Lariat cannot show (from-elsewhere)')
  expect(report).toContain('a remark that this version of Lariat cannot show (sampled)')
  await session.close()
})
