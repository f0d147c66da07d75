import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { importFile } from '@electron/services/import'
import { answer } from '@electron/services/registry'
import { Session } from '@electron/services/session'
import { compareSpecOf, defaultSettings } from '@shared/settings'
import { setLocale } from '@shared/wording/language'

let folder, desktop, session

const call = (name, input) => answer(name, input, { session, desktop, watch: {} })
const workingFiles = () => readdirSync(join(folder, 'working'))
const chooseTarget = () => call('project.setSettings', { ...defaultSettings, target: 'y' })
const run = {
  madeAt: '',
  dataKey: 'k',
  spec: compareSpecOf(defaultSettings, 'y'),
  result: {
    rows: 3,
    models: [],
    recommended: null,
    baseline: { logLoss: null, logLossSe: null, auc: null, rmse: 1, r2: 0 },
  },
}

function write(name, content) {
  writeFileSync(join(folder, name), content)
  return join(folder, name)
}

function open(path) {
  desktop.chooseFile = async () => path
  return call('project.open', { from: 'dialog' })
}

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'lariat-'))
  desktop = { askToSave: vi.fn(async () => 'discard'), chooseDestination: async () => join(folder, 'kept.lariat') }
  session = new Session(folder, desktop)
  await open(write('shops.csv', 'x,y\n3,2\n1,4\n8,7\n'))
})

afterEach(async () => {
  desktop.askToSave = async () => 'discard'
  await session.close()
  rmSync(folder, { recursive: true })
})

test('looking around is not unsaved work, and a choice is', async () => {
  expect((await call('project.setSettings', { ...defaultSettings, step: 'explore' })).changed).toBe(false)
  expect((await chooseTarget()).changed).toBe(true)
})

test('a failed open leaves the project as it was, and no file behind', async () => {
  await chooseTarget()
  const before = [session.view(), workingFiles()]
  await expect(open(write('empty.csv', ''))).rejects.toThrow('empty.csv')
  await expect(open(write('fake.lariat', 'x,y'))).rejects.toThrow('fake.lariat')
  expect([session.view(), workingFiles()]).toEqual(before)
})

test('backing out of the Save dialog keeps the project open', async () => {
  await chooseTarget()
  Object.assign(desktop, { askToSave: async () => 'save', chooseDestination: async () => null })
  expect(await session.close()).toBe(false)
  expect(session.view().status.changed).toBe(true)
})

test('a save that fails leaves the work unsaved, and open', async () => {
  await chooseTarget()
  Object.assign(desktop, {
    askToSave: async () => 'save',
    chooseDestination: async () => join(folder, 'no', 'a.lariat'),
  })
  await expect(session.close()).rejects.toThrow('cannotSave')
  expect(session.view().status).toEqual({ name: 'shops', path: null, changed: true })
})

test('changes reach the saved file only when it is saved again', async () => {
  const { path } = await call('project.save', { askWhere: false })
  const saved = readFileSync(path)
  await chooseTarget()
  await session.close()
  expect(readFileSync(path).equals(saved)).toBe(true)
  expect(workingFiles()).toEqual([])
  expect((await call('project.start')).recent).toEqual([{ name: 'kept', path }])
})

test('other data inherits the settings and the runs', async () => {
  await chooseTarget()
  await session.keepRun(session.project.id, run)
  const before = session.view()
  const source = write('next.csv', 'x,y\n5,2\n1,4\n8,7\n2,2\n')
  const after = await session.replaceData((into) => importFile({ source, options: {}, into }), {})
  expect(after).toMatchObject({ id: before.id, settings: before.settings, runs: before.runs, dataset: { rows: 4 } })
  await session.close()
  expect(workingFiles()).toEqual([])
})

test('earlier data comes back with the runs as they now are', async () => {
  const { version, dataset } = session.view()
  await session.keepRun(session.project.id, run)
  await call('data.reread', { headerRow: 0 })
  await call('runs.delete', 1)
  await session.keepRun(session.project.id, run)
  const back = await call('data.restore', { version, choices: { ...defaultSettings, target: 'x' } })
  expect(back).toMatchObject({ version, dataset, settings: { target: 'x' }, runs: [{ id: 2 }] })
  await expect(call('data.restore', { version: '../shops.csv', choices: defaultSettings })).rejects.toThrow('cancelled')
})

test('a run that ends after its project was closed is not put in the next one', async () => {
  const { id } = session.project
  await call('project.open', { from: 'example', name: 'new-sites' })
  await expect(session.keepRun(id, run)).rejects.toThrow('cancelled')
  expect(session.view().runs).toEqual([])
})

test('a save or other data that was meant for one project does not land in the next', async () => {
  const openAnother = () => call('project.open', { from: 'example', name: 'sunglasses' })
  desktop.chooseDestination = () => openAnother().then(() => join(folder, 'kept.lariat'))
  await expect(session.save(true)).rejects.toThrow('cancelled')
  expect(readdirSync(folder)).not.toContain('kept.lariat')

  const { rows } = session.project.dataset
  const fill = (into) => openAnother().then(() => importFile({ source: join(folder, 'shops.csv'), options: {}, into }))
  await expect(session.replaceData(fill, {})).rejects.toThrow('cancelled')
  expect(session.project.dataset.rows).toBe(rows)
})

test('work that a crash left unsaved stays on offer, whatever else is done, until it is recovered', async () => {
  await chooseTarget()
  session.project.database.close()
  session = new Session(folder, desktop)
  await open(write('other.csv', 'x,y\n1,2\n3,5\n'))
  await chooseTarget()
  await session.close()

  session = new Session(folder, desktop)
  const { recoverable } = await call('project.start')
  expect(recoverable).toMatchObject([{ name: 'shops' }])
  const recovered = await call('project.open', { from: 'recovery', id: recoverable[0].id })
  expect(recovered).toMatchObject({ settings: { target: 'y' }, dataset: { rows: 3 }, status: { changed: true } })
  await session.close()
  expect([(await call('project.start')).recoverable, workingFiles()]).toEqual([[], []])
})

test.each([
  ['fr', `"'=1+1";-0,25;;"'-1+2"`],
  ['en', `"'=1+1",-0.25,,"'-1+2"`],
])('a table is saved as a spreadsheet in %s reads it', async (language, expected) => {
  setLocale({ language, formats: language })
  desktop.chooseDestination = async () => join(folder, 'verdicts.csv')
  await call('screen.save', { title: '', rows: [['=1+1', -0.25, null, '-1+2']] })
  expect(readFileSync(join(folder, 'verdicts.csv'), 'utf8')).toBe(`\ufeff${expected}`)
})

test.each([' =1+1', '\tname', '\rname', '=1;=2'])('%j is saved as text, in quotes', async (cell) => {
  desktop.chooseDestination = async () => join(folder, 'verdicts.csv')
  await call('screen.save', { title: '', rows: [[cell]] })
  expect(readFileSync(join(folder, 'verdicts.csv'), 'utf8')).toBe(`\ufeff"'${cell}"`)
})

test('the window cannot open a path that the user did not choose, or make a call that is not in the table', async () => {
  expect(await call('project.open', { from: 'recent', path: join(folder, 'shops.csv') })).toBeNull()
  await expect(call('constructor')).rejects.toThrow('Unknown call')
  await expect(call('project.setSettings', { target: 3 })).rejects.toThrow('Invalid input')
})
