import { expect, test } from './harness'
import { salesCsv, shopsCsv } from './tables'

test('the heat map fits the smallest window, and grows with it', async ({ lariat, write }) => {
  const features = Array.from({ length: 40 }, (_, at) => `Measure ${at}`)
  await lariat.resize(1024, 700)
  await lariat.open(write('wide.csv', salesCsv(120, features)))
  await lariat.chooseTarget('Sales')
  await lariat.goTo('Explore')
  await lariat.tab('Between columns').click()
  await expect(lariat.page.getByText(/^The [12]\d /)).toBeVisible()
  expect(await lariat.page.locator('.step').evaluate((step) => step.scrollHeight - step.clientHeight)).toBe(0)
  await lariat.resize(1280, 900)
  await expect(lariat.page.getByText(/^The 30 /)).toBeVisible()
})

test('a run goes straight to its answer, and OLS has no tab for tuning', async ({ lariat, write }) => {
  await lariat.open(write('shops.csv', shopsCsv))
  await lariat.chooseTarget('Sales')
  await lariat.page.evaluate(() => {
    window.headlines = new Set()
    const note = () => window.headlines.add(document.querySelector('h1')?.textContent)
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true })
  })
  await lariat.goTo('Compare')
  await expect(lariat.headline).toContainText('predicts Sales')
  expect(await lariat.page.evaluate(() => [...window.headlines])).not.toContain('Run 1')

  await lariat.button('OLS').click()
  await expect(lariat.page.getByRole('tab')).toHaveText(['What drives it', 'Errors', 'Earlier runs'])
  await expect(lariat.tab('What drives it')).toHaveAttribute('aria-selected', 'true')
  await lariat.button('Ridge').click()
  await expect(lariat.tab('Penalty')).toHaveAttribute('aria-selected', 'true')
})

test('folds that follow an added column say so once it is removed', async ({ lariat, write }) => {
  const { page } = lariat
  await lariat.open(write('shops.csv', shopsCsv.replaceAll('-', '')))
  await lariat.tab('Prepare').click()
  await lariat.button('Add it').click()
  await lariat.compare('Visitors')
  await lariat.button(/folds$/).click()
  await page.getByLabel('Split the rows').selectOption('group')
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Column/ })
    .click()
  await page.getByRole('option', { name: /log/ }).click()
  await lariat.button('Apply and run').click()
  await expect(lariat.headline).toContainText('predicts Visitors')
  await lariat.goTo('Data')
  await lariat.tab('Prepare').click()
  await lariat.button(/^Remove this step/).click()
  await lariat.goTo('Compare')
  await lariat.button('Run again').click()
  await expect(page.getByRole('alert')).toContainText(/^The folds are set to follow “log.*no such column/)
})
