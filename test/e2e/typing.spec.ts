import { expect, test } from './harness'
import { shopsCsv } from './tables'

async function type({ page }, name, text) {
  await page.getByRole('spinbutton', { name, exact: true }).fill(text)
  await page.keyboard.press('Enter')
}

async function reachPredict(lariat) {
  await lariat.compare('Sales')
  await lariat.goTo('Predict')
  await type(lariat, 'Rent', '0')
}

/** Sales is about 100 + 30 × Visitors when Rent is 0. */
async function expectVisitors({ headline }, visitors) {
  const sales = async () => Number((await headline.textContent()).replace(/,(?=\d{3})/g, '').match(/\d+/))
  await expect.poll(async () => Math.abs((await sales()) / (100 + 30 * visitors) - 1)).toBeLessThan(0.03)
}

test('What if takes a decimal comma in English', async ({ launch, write }) => {
  const lariat = await launch(write('shops.csv', shopsCsv))
  await reachPredict(lariat)
  await type(lariat, 'Visitors', '2,5')
  await expectVisitors(lariat, 2.5)
  await lariat.page.keyboard.press('ArrowUp')
  await expect(lariat.page.getByRole('spinbutton', { name: 'Visitors' })).toHaveValue('2.6')
})

test('What if takes a decimal point in French', async ({ launch, write }) => {
  const lariat = await launch(write('shops.csv', shopsCsv))
  await reachPredict(lariat)
  await lariat.call('desktop.setLanguage', 'fr')
  await expect(lariat.tab('Simuler un cas')).toBeVisible()
  await type(lariat, 'Visitors', '2.5')
  await expectVisitors(lariat, 2.5)
  await expect(lariat.page.getByRole('spinbutton', { name: 'Visitors' })).toHaveValue('2,5')
})

test('1,250 is asked about, and what is no number changes nothing', async ({ launch, write }) => {
  const lariat = await launch(write('shops.csv', shopsCsv))
  await reachPredict(lariat)
  await type(lariat, 'Visitors', '1,250')
  await expect(lariat.page.getByRole('alert').getByRole('button')).toHaveText(['1.25', '1250'])
  await lariat.button('1.25').click()
  await expectVisitors(lariat, 1.25)
  await type(lariat, 'Visitors', '3..5')
  await expect(lariat.page.getByRole('alert')).toHaveText('Type a number.')
  await expectVisitors(lariat, 1.25)
})

test('Prepare takes a decimal comma, and adds no step while a number is in doubt', async ({ launch, write }) => {
  const lariat = await launch(write('sizes.csv', 'size,price\n1.5,4\n2.4,9\n2.6,3\n7,5\n30,8\n'))
  await lariat.tab('Prepare').click()
  await lariat.page.getByLabel('Value').pressSequentially('2,5')
  await lariat.button('Leave them out').click()
  await expect(lariat.headline).toHaveText('sizes.csv holds 3 rows and 2 columns')
  await lariat.page.getByLabel('Value').fill('7,125')
  await lariat.page.keyboard.press('Enter')
  await lariat.button('7.125').click()
  await lariat.button('Leave them out').click()
  await expect(lariat.page.getByRole('listitem')).toHaveText([/size < 2\.5/, /size < 7\.125/])
})

test('a grid of penalties takes a decimal comma', async ({ launch, write }) => {
  const lariat = await launch(write('shops.csv', shopsCsv))
  await lariat.compare('Sales')
  await lariat.button('Add a model').click()
  await lariat.button('Settings of Lasso').click()
  const grid = lariat.page.getByRole('group', { name: 'Lasso' }).getByLabel('Penalty λ')
  await grid.fill('0,5 7')
  await grid.press('Enter')
  const lasso = async () => (await lariat.call('project.current')).settings.models.find(({ name }) => name === 'lasso')
  await expect.poll(async () => (await lasso()).grid).toEqual({ lambda: [0.5, 7] })
})

test('a copied table has the decimal mark that the window shows', async ({ launch, write }) => {
  const lariat = await launch(write('shops.csv', shopsCsv))
  await lariat.compare('Sales')
  await lariat.call('desktop.setLanguage', 'fr')
  await lariat.page
    .getByRole('table')
    .getByRole('button', { name: /^Copier/ })
    .click()
  await expect.poll(() => lariat.app.evaluate(({ clipboard }) => clipboard.readText())).toMatch(/Lasso\t\d+,\d+\t/)
})

test('a double click on the main button goes one step', async ({ launch, write }) => {
  const lariat = await launch(write('shops.csv', shopsCsv))
  const { page } = lariat
  await lariat.chooseTarget('Sales')
  const { x, y, width, height } = await page.getByRole('main').getByRole('button', { name: 'Explore' }).boundingBox()
  await page.mouse.click(x + width - 20, y + height / 2)
  await expect(page.getByRole('main').locator('header').getByRole('button').last()).toBeEnabled()
  await expect(lariat.headline).toContainText('move with Sales')
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  expect((await lariat.call('project.current')).settings.step).toBe('explore')
})

test('recovered work is discarded only after a question', async ({ launch, write }) => {
  const first = await launch(write('shops.csv', shopsCsv))
  await first.compare('Sales')
  await first.kill()
  const lariat = await launch()
  await lariat.button(/^Discard them/).click()
  await lariat.button('Keep them').click()
  expect((await lariat.call('project.start')).recoverable).toHaveLength(1)
  await lariat.button(/^Discard them/).click()
  await lariat.button('Discard for good').click()
  await expect(lariat.button('Recover them')).toBeHidden()
  expect((await lariat.call('project.start')).recoverable).toEqual([])
})
