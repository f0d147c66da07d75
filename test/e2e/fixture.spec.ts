import { readFileSync } from 'node:fs'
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
  await expect(lariat.headline).toContainText('predicts Sales')
  await lariat.goTo('Predict')
  await expect(lariat.headline).toContainText('Sales should come to')
  await expect(lariat.page.getByText('Saved', { exact: true })).toBeVisible()
})

test('a project of the first release opens on its run, and predicts the same', async ({ lariat, write }) => {
  const call = (name, input?) => lariat.call(name, input)
  const [record, expected] = [recordOf('shops'), recordOf('shops', expect)]
  await lariat.open(write('shops.lariat', bytesOf('shops')))
  await expect(lariat.page.getByRole('table', { name: 'Scores' })).toBeVisible()
  await expect(lariat.headline).toContainText('predicts Sales')
  expect(await contentsOf(call)).toEqual(expected.contents)
  await lariat.goTo('Predict')
  await expect(lariat.headline).toContainText('Sales should come to')
  await lariat.chooseInDialogs(newRowsOf('shops'))
  const file = await call('predict.chooseFile')
  for (const at of [0, -1])
    expect(await scoredBy(call, record.predictions.at(at), file)).toEqual(expected.predictions.at(at).scored)
  await expect(lariat.page.getByText('Saved', { exact: true })).toBeVisible()
})
