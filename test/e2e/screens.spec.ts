import { expect, test } from './harness'
import { salesCsv, shopsCsv } from './tables'

const overflowOf = (locator, way = 'Height') =>
  locator.evaluate((box, way) => box[`scroll${way}`] - box[`client${way}`], way)

test('the heat map fits the smallest window, and grows with it', async ({ lariat, write }) => {
  const features = Array.from({ length: 40 }, (_, at) => `Measure ${at}`)
  await lariat.resize(1024, 700)
  await lariat.open(write('wide.csv', salesCsv(120, features)))
  await lariat.chooseTarget('Sales')
  await lariat.goTo('Explore')
  await lariat.tab('Between columns').click()
  await expect(lariat.page.getByText(/^The [12]\d /)).toBeVisible()
  expect(await overflowOf(lariat.page.locator('.step'))).toBe(0)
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
  await expect(lariat.headline).toContainText(/drives? Sales/)
  expect(await lariat.page.evaluate(() => [...window.headlines])).not.toContain('Run 1')

  await lariat.button('OLS').click()
  await expect(lariat.page.getByRole('tab')).toHaveText(['What drives it', 'Errors', 'Earlier runs'])
  await expect(lariat.tab('What drives it')).toHaveAttribute('aria-selected', 'true')
  await lariat.button('Ridge').click()
  await expect(lariat.page.getByRole('tab')).toHaveText(['What drives it', 'Errors', 'Penalty', 'Earlier runs'])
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
  await expect(lariat.headline).toContainText(/drives? Visitors/)
  await lariat.goTo('Data')
  await lariat.tab('Prepare').click()
  await lariat.button(/^Remove this step/).click()
  await lariat.goTo('Compare')
  await lariat.button('Run again').click()
  await expect(page.getByRole('alert')).toContainText(/^The folds are set to follow “log.*no such column/)
})

test('Compare fits the smallest window with a long headline, a warning and a tree', async ({ lariat, write }) => {
  const { page } = lariat
  const target = 'Sales of the shop in its first full year'
  await lariat.resize(1024, 700)
  await lariat.open(write('shops.csv', shopsCsv.replace('Sales', target)))
  await lariat.compare(target)
  await lariat.button(/folds$/).click()
  await page.getByLabel('Nested scores').uncheck()
  await lariat.button('Apply and run').click()
  await lariat.button('Add a model').click()
  await page.getByRole('checkbox', { name: 'Decision tree' }).check()
  await lariat.button('Apply and run').click()
  await lariat.button('Decision tree').waitFor()
  await lariat.finished()
  await expect(
    page
      .getByRole('main')
      .getByText(/optimistic/)
      .last(),
  ).toBeVisible()
  for (const [model, tab] of [
    ['Lasso', 'What drives it'],
    ['Lasso', 'Penalty'],
    ['Lasso', 'Errors'],
    ['Decision tree', 'What drives it'],
  ]) {
    await lariat.button(model).click()
    await lariat.tab(tab).click()
    await page.locator('canvas').first().waitFor()
    expect(await overflowOf(page.locator('.step')), tab).toBe(0)
  }
})

test('two badges, or a long unit, leave a long name its room', async ({ lariat, write }) => {
  const { page } = lariat
  const [name, unit] = ['Households within 5 km', 'kWh/m²/year']
  const lines = Array.from(
    { length: 200 },
    (_, at) => `${(at - 60) ** 2 + ((at * 37) % 101)},${at + (at % 7) / 10},${at + (at % 3) / 10}`,
  )
  await lariat.resize(1024, 700)
  await lariat.open(write('energy.csv', [`Use (${unit}),${name},People`, ...lines].join('\n')))
  await lariat.chooseTarget(`Use (${unit})`)
  await lariat.goTo('Explore')
  const row = page.getByRole('option', { name })
  await expect(row).toContainText(/1 twin\s*curved/)
  expect(await overflowOf(row.getByText(name), 'Width')).toBe(0)
  await lariat.goTo('Compare')
  await lariat.button('OLS').click()
  await lariat.goTo('Predict')
  await page.getByRole('slider', { name }).press('End')
  await expect(page.getByText(`average, in ${unit}.`)).toBeVisible()
  await expect(row).not.toContainText(unit)
  expect(await overflowOf(row.getByText(name), 'Width')).toBe(0)
})

test('the tabs in sight follow a change of language', async ({ lariat, write }) => {
  await lariat.open(write('shops.csv', shopsCsv))
  await expect(lariat.page.getByRole('tab')).toHaveText(['Column', 'Reading', 'Prepare'])
  await lariat.call('desktop.setLanguage', 'fr')
  await expect(lariat.page.getByRole('tab')).toHaveText(['Colonne', 'Lecture', 'Préparer'])
})
