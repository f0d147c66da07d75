import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { FIGURES, figuresOf, PROJECT } from '../fixtures/figures'
import { bytesOf, contentsOf, newRowsOf, recordOf, scoredBy } from '../fixtures/released'
import { expect, test } from './harness'

/** Predictions are worked out again, and processors round differently. */
const closely = (_key, value) =>
  typeof value === 'number' && !Number.isInteger(value) ? expect.closeTo(value, 8) : value

// `npm run fixture` renews this file, in the format that is in development.
test('the stored project opens with its figures, and without refitting', async ({ lariat, write }) => {
  await lariat.open(write('stored.lariat', readFileSync(PROJECT)))
  await expect(lariat.page.getByRole('table', { name: 'Scores' })).toBeVisible()
  expect(await figuresOf(lariat)).toMatchObject(JSON.parse(readFileSync(FIGURES, 'utf8'), closely))
  await expect(lariat.headline).toContainText(/drives? Sales/)
  await lariat.goTo('Predict')
  await expect(lariat.headline).toContainText('Sales should come to')
  await expect(lariat.page.getByText('Saved', { exact: true })).toBeVisible()
})

test('a project of the first release opens on its run, and predicts the same', async ({ lariat, write }) => {
  const call = (name, input?) => lariat.call(name, input)
  const [record, expected] = [recordOf('shops'), recordOf('shops', expect)]
  await lariat.open(write('shops.lariat', bytesOf('shops')))
  await expect(lariat.page.getByRole('table', { name: 'Scores' })).toBeVisible()
  await expect(lariat.headline).toContainText(/drives? Sales/)
  expect(await contentsOf(call)).toEqual(expected.contents)
  await lariat.goTo('Predict')
  await expect(lariat.headline).toContainText('Sales should come to')
  await lariat.chooseInDialogs(newRowsOf('shops'))
  const file = await call('predict.chooseFile')
  for (const at of [0, -1])
    expect(await scoredBy(call, record.predictions.at(at), file)).toEqual(expected.predictions.at(at).scored)
  await expect(lariat.page.getByText('Saved', { exact: true })).toBeVisible()
})

test('a notice that this version cannot word is shown by its code', async ({ lariat, write, folder }) => {
  await lariat.open(write('long.lariat', bytesOf('long')))
  await lariat.page.getByRole('table', { name: 'Scores' }).waitFor()
  const working = join(folder, 'user-data', 'working')
  const copy = readdirSync(working, { recursive: true }).find((name) => name.endsWith('.lariat'))
  // The second is known, but lacks the value that its message needs.
  const notices = ['from-elsewhere', 'leak'].map((code) => ({ code, columns: ['Column 1'] }))
  await lariat.app.evaluate(
    (_, [file, notices]) => {
      const database = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(file)
      database.prepare(`UPDATE runs SET result = json_set(result, '$.notices', json(?))`).run(notices)
      database.close()
    },
    [join(working, copy), JSON.stringify(notices)],
  )
  await lariat.chooseInDialogs(join(folder, 'odd.lariat'))
  await lariat.call('project.save', { askWhere: true })
  await lariat.open(write('again.lariat', readFileSync(join(folder, 'odd.lariat'))))
  await expect(lariat.page.getByText('about Column 1 that this version of Lariat cannot show (leak)')).toBeVisible()
  await expect(lariat.page.getByRole('table', { name: 'Scores' })).toBeVisible()
})
