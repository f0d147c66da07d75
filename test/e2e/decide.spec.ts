import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { read, utils } from '@e965/xlsx'
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { expect, test } from './harness'

function customers(seed, count, columns) {
  const generator = xoroshiro128plus(seed)
  generator.jump()
  const uniform = () => uniformFloat64(generator)
  const rows = Array.from({ length: count }, (_, row) => {
    const [Calls, Plan, Age] = [Math.floor(6 * uniform()), uniform() < 0.5 ? 'Monthly' : 'Yearly', 25 + 40 * uniform()]
    const score = 0.7 * Calls + (Plan === 'Monthly' ? 1 : -1) - 0.06 * Age
    const Left = uniform() < 1 / (1 + Math.exp(-score)) ? 'yes' : 'no'
    return { Customer: `C-${seed}-${row}`, Calls, Plan, Age: Math.round(Age), Left }
  })
  return [columns, ...rows.map((row) => columns.map((name) => row[name]))].join('\n')
}

test('from a table of customers who left to a saved list of whom to call', async ({ lariat, write, folder }) => {
  const { page, headline } = lariat
  await lariat.open(write('past.csv', customers(1, 800, ['Customer', 'Calls', 'Plan', 'Age', 'Left'])))
  await lariat.compare('Left')
  await lariat.goTo('Predict')
  await expect(headline).toContainText(/The likeliest \d+% hold \d+% of the rows where Left is yes/)

  const type = async (name, text) => {
    await page.getByRole('spinbutton', { name }).fill(text)
    await page.keyboard.press('Enter')
  }
  await type('Reaching a yes brings', '120')
  await type('Acting on anyone costs', '450')
  await expect(page.getByRole('alert')).toContainText('never pays')
  await type('Acting on anyone costs', '45')
  const rule = page.getByText('from a chance of 37.5%')
  await expect(rule).toBeVisible()
  await expect(headline).toContainText(/^Act on the likeliest/)

  const line = page.getByRole('slider', { name: 'Share of rows to act on' }).first()
  const { x, y, width } = await line.boundingBox()
  await page.mouse.move(x + 0.3 * width, y + 20)
  await page.mouse.down()
  await page.mouse.move(x + 0.5 * width, y + 20, { steps: 4 })
  await page.mouse.up()
  await expect(headline).toContainText(/likeliest (49|50|51)%/)
  await lariat.menu('undo')
  await expect(rule).toBeVisible()
  await line.press('PageDown')
  await expect(rule).toBeHidden()
  await lariat.button(/^Back to \d+%/).click()
  await expect(rule).toBeVisible()

  await lariat.chooseInDialogs(write('now.csv', customers(2, 400, ['Customer', 'Calls', 'Plan'])))
  await lariat.button('Choose a file…').click()
  await expect(page.getByRole('heading', { name: 'now.csv lacks Age' })).toBeVisible()
  await lariat.button('Use its usual value').click()
  await expect(page.getByText('every row takes the usual value')).toBeVisible()
  await lariat.button('Refit instead…').click()
  await lariat.button('Refit without it').click()
  await expect(page.getByRole('row').nth(1)).toContainText(/Calls: 5 \(\+\d+ points\); Plan: Monthly \(\+\d+ points\)/)
  await expect(page.getByText('usual value')).toBeHidden()
  await expect(rule).toBeVisible()

  await lariat.chooseInDialogs(join(folder, 'list.xlsx'))
  await lariat.button('Save the list…').click()
  await expect(page.getByText('Saved as list.xlsx.')).toBeVisible()
  const rows = utils.sheet_to_json(read(readFileSync(join(folder, 'list.xlsx'))).Sheets.Predictions)
  const chances = rows.map((row) => row['Probability that Left is yes'])
  expect(new Set(rows.map(({ Customer }) => Customer)).size).toBe(400)
  expect(chances).toEqual(chances.toSorted((a, b) => b - a))
  expect(rows.map((row) => row['Call (yes from 37.5%)'])).toEqual(chances.map((one) => (one >= 0.375 ? 'yes' : 'no')))
  await expect(page.getByRole('row').nth(1)).toContainText(rows[0].Customer)
  await expect(page.getByRole('row').nth(1)).toContainText(rows[0]['Main reasons'])
  await expect(page.getByText(`Act on ${chances.filter((one) => one >= 0.375).length} of the 400 rows`)).toBeVisible()
})
