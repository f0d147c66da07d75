import { readFileSync } from 'node:fs'
import { FIGURES, figuresOf, PROJECT } from '../fixtures/figures'
import { expect, test } from './harness'

/** Predictions are worked out again, and processors round differently. */
const closely = (_key, value) =>
  typeof value === 'number' && !Number.isInteger(value) ? expect.closeTo(value, 8) : value

// Until a format is released, `npm run fixture` renews the file. From then on, a failure here calls for a migration.
test('the stored project opens with its figures, and without refitting', async ({ lariat, write }) => {
  await lariat.open(write('stored.lariat', readFileSync(PROJECT)))
  await expect(lariat.page.getByRole('table', { name: 'Scores' })).toBeVisible()
  expect(await figuresOf(lariat)).toMatchObject(JSON.parse(readFileSync(FIGURES, 'utf8'), closely))
  await expect(lariat.headline).toContainText('predicts Sales')
  await lariat.goTo('Predict')
  await expect(lariat.headline).toContainText('Sales should come to')
  await expect(lariat.page.getByText('Saved', { exact: true })).toBeVisible()
})
