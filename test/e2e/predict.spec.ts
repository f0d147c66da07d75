import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { read, utils } from '@e965/xlsx'
import { expect, test } from './harness'
import { salesCsv } from './tables'

const FEATURES = ['<b>Visitors</b>', 'Rent']
const [header, ...lines] = salesCsv(200, FEATURES).split('\n')
const training = [header, ...lines.slice(0, 150)].join('\n')

async function reachPredict(lariat, path, target = 'Sales') {
  await lariat.open(path)
  await lariat.compare(target)
  await lariat.goTo('Predict')
  await lariat.tab('What if').click()
  await expect(lariat.headline).toContainText('in this case')
}

async function type(lariat, name, text) {
  await lariat.page.getByRole('spinbutton', { name, exact: true }).fill(text)
  await lariat.page.keyboard.press('Enter')
}

async function saveAs(lariat, button, folder, name) {
  await lariat.chooseInDialogs(join(folder, name))
  await lariat.button(button).click()
  await expect(lariat.page.getByText(`Saved as ${name}.`)).toBeVisible()
  return readFileSync(join(folder, name))
}

const numbersIn = async (locator) => (await locator.textContent()).match(/\d+(\.\d+)?/g).map(Number)

test('what if: the prediction, its range and the shares follow the controls', async ({ lariat, write }) => {
  const { page, headline } = lariat
  const expectAbout = (sales) =>
    expect.poll(async () => Math.abs((await numbersIn(headline))[0] - sales)).toBeLessThan(2)
  await reachPredict(lariat, write('shops.csv', training))
  const usual = await headline.textContent()
  await type(lariat, FEATURES[0], '8')
  await type(lariat, 'Rent', '4.5')
  await expectAbout(100 + 30 * 8 - 20 * 4.5)
  await expect(page.getByRole('region', { name: 'What moves this prediction' })).toContainText(
    /<b>Visitors<\/b>\s*\+\d\d/,
  )

  // The noise is even over ± 5.
  const range = page.getByText(/of such cases fall between/)
  const width = () => numbersIn(range).then(([, low, high]) => Math.round(high - low))
  expect(Math.abs((await width()) - 9)).toBeLessThan(2)
  await page.getByRole('combobox', { name: 'Range' }).selectOption('50% range')
  await expect.poll(async () => Math.abs((await width()) - 5)).toBeLessThan(2)

  await page.getByRole('slider', { name: 'Rent' }).press('End')
  await expect.poll(async () => (await numbersIn(headline))[0]).toBeLessThan(150)
  await type(lariat, 'Rent', '12')
  await expect(page.getByText('Rent: outside the training range')).toBeVisible()
  await lariat.button('Reset').click()
  await expect(headline).toHaveText(usual)
})

test('what if: a yes/no target gets a chance, by level too', async ({ lariat, write }) => {
  const rows = lines.map((line, row) => {
    const [sales, visitors] = line.split(',')
    return [Number(sales) + 150 * (row % 2) > 225 ? 'yes' : 'no', visitors, row % 2 ? 'Coast' : 'Inland']
  })
  await reachPredict(lariat, write('shops.csv', ['Thrives,Visitors,Place', ...rows].join('\n')), 'Thrives')
  const chance = async () => (await numbersIn(lariat.headline))[0]
  await lariat.page.getByRole('combobox', { name: 'Place' }).selectOption('Coast')
  await expect.poll(chance).toBeGreaterThan(70)
  await lariat.page.getByRole('combobox', { name: 'Place' }).selectOption('Inland')
  await expect.poll(chance).toBeLessThan(30)
  await expect(lariat.page.getByRole('combobox', { name: 'Range' })).toBeHidden()
})

test('a file is scored, tested and saved, after one that lacks the columns', async ({ lariat, write, folder }) => {
  const { page } = lariat
  await reachPredict(lariat, write('shops.csv', training))
  await lariat.tab('Score a file').click()
  await lariat.chooseInDialogs(write('wrong.csv', 'Any,Other\n1,2\n'))
  await lariat.button('Choose a file…').click()
  await expect(page.getByRole('alert')).toContainText('lacks 2 columns that the model uses: <b>Visitors</b> and Rent')

  const source = write('new.csv', [header.toUpperCase(), ...lines.slice(140), ',50,1'].join('\n'))
  await lariat.chooseInDialogs(source)
  await lariat.button('Choose a file…').click()
  await expect(page.getByText('61 rows of new.csv predicted')).toBeVisible()
  await expect(page.getByRole('alert')).toBeHidden()
  await expect(page.getByText(/On the 50 new rows that have Sales, the typical error \(RMSE\) is [23]/)).toBeVisible()
  await expect(page.getByText('10 rows are left out of the test')).toBeVisible()
  await expect(page.getByRole('row').last()).toContainText('outside the training range')
  await expect(page.getByText(/add up to [\d,]+, with a 90% range from/)).toBeVisible()
  await page.getByRole('combobox', { name: 'Totals by' }).selectOption('RENT')
  await expect(page.getByRole('table', { name: 'Totals by RENT' })).toBeVisible()

  for (const [button, name] of [
    ['Save as CSV…', 'scored.csv'],
    ['Save as Excel…', 'scored.xlsx'],
  ]) {
    const rows = utils.sheet_to_json(Object.values(read(await saveAs(lariat, button, folder, name)).Sheets)[0])
    expect(rows).toHaveLength(61)
    for (const row of rows.slice(0, 60)) expect(Math.abs(row['Predicted Sales'] - row.SALES)).toBeLessThan(7)
  }
  await lariat.chooseInDialogs(source)
  await lariat.button('Save as CSV…').click()
  await expect(page.getByRole('alert')).toContainText('new.csv is the file that is being read')
})

test('each export is saved, and the calculator opens on the case', async ({ lariat, write, folder }) => {
  await reachPredict(lariat, write('shops.csv', training))
  await type(lariat, FEATURES[0], '8')
  await type(lariat, 'Rent', '2')
  await lariat.tab('Report and exports').click()
  const { Calculator } = read(await saveAs(lariat, 'Save the calculator…', folder, 'model.xlsx')).Sheets
  expect([Calculator.A9.v, Calculator.B9.v, Calculator.B4.f]).toEqual([
    FEATURES[0],
    8,
    expect.stringContaining('Model'),
  ])
  expect(Math.abs(Calculator.B4.v - 300)).toBeLessThan(2)
  const { features } = JSON.parse(await saveAs(lariat, 'Save the JSON…', folder, 'model.json'))
  expect(features.map(({ slope }) => Math.round(slope))).toEqual([30, -20])
  expect(String(await saveAs(lariat, 'Save the SQL…', folder, 'model.sql'))).toContain(`${features[0].slope} * `)

  // On Linux the dialog adds no extension, and so has not asked.
  const mine = write('mine.sql', 'mine')
  await lariat.chooseInDialogs(join(folder, 'mine'))
  await lariat.answerPrompts('Cancel')
  await lariat.button('Save the SQL…').click()
  await expect.poll(() => lariat.prompts()).toHaveLength(1)
  expect(readFileSync(mine, 'utf8')).toBe('mine')
})
