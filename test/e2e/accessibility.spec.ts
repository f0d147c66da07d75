import AxeBuilder from '@axe-core/playwright'
import type { Locator, Page } from '@playwright/test'
import { expect, test } from './harness'
import type { Lariat } from './lariat'
import { shopsCsv } from './tables'

async function settle(page: Page) {
  await expect(page.locator('[aria-busy="true"], .waiting')).toHaveCount(0)
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)))
}

/** Every rule in the light theme. The dark one changes only colours. */
async function audit(page: Page, screen: string) {
  await settle(page)
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme })
    // Otherwise axe opens a second page, which the app refuses.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
    const { violations } = await (colorScheme === 'dark' ? axe.withRules('color-contrast') : axe).analyze()
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => ({ id, html, failureSummary })),
    )
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([])
  }
}

/** Calls `look` with each of the controls pressed in turn, or once if there is none. */
async function withEach(controls: Locator, look: (name: string) => Promise<void>) {
  const names = await controls.allInnerTexts()
  if (!names.length) await look('')
  for (const [place, name] of names.entries()) {
    await controls.nth(place).click()
    await look(name)
  }
}

/** Each tab of a step, each view of each tab, and what the step's header opens. */
async function auditStep(lariat: Lariat, step: string) {
  const { page } = lariat
  await lariat.goTo(step)
  if (step === 'Compare') await lariat.finished()
  await settle(page)
  await withEach(page.getByRole('tab'), async (tab) => {
    await settle(page)
    await withEach(page.locator('.switch label'), (view) => audit(page, `${step} ${tab} ${view}`))
  })
  for (const opener of await page.getByRole('main').locator('[aria-haspopup="dialog"]:not(section *)').all()) {
    await opener.click()
    await audit(page, `${step} ${await opener.innerText()}`)
    await page.keyboard.press('Escape')
  }
}

test('axe finds nothing on any step, in light or dark', async ({ lariat }) => {
  test.slow()
  await audit(lariat.page, 'Start')
  await lariat.button(/^New sites/).click()
  for (const step of ['Data', 'Explore', 'Select', 'Compare', 'Predict']) await auditStep(lariat, step)
})

test('axe finds nothing with a yes/no target', async ({ lariat }) => {
  test.slow()
  await lariat.button(/^Customers who left/).click()
  for (const step of ['Explore', 'Compare', 'Predict']) await auditStep(lariat, step)
})

test('axe finds nothing in the views of time', async ({ lariat }) => {
  test.slow()
  await lariat.button(/^Weekly sales/).click()
  for (const [step, ...tabs] of [
    ['Explore', 'Over time'],
    ['Compare', 'What drives it', 'By date', 'Contributions'],
    ['Predict', 'Next periods'],
  ]) {
    await lariat.goTo(step)
    if (step === 'Compare') await lariat.finished()
    for (const tab of tabs) {
      await lariat.tab(tab).click()
      await audit(lariat.page, tab)
    }
  }
})

test('the keyboard alone goes from a file to a chart’s figures and a prediction', async ({ launch, write }) => {
  const lariat = await launch(write('shops.csv', shopsCsv))
  const { page } = lariat
  const { keyboard } = page
  async function tabTo(control: Locator, key = 'Enter') {
    await expect(control).toBeEnabled()
    const isFocused = () => control.evaluate((element) => element === document.activeElement)
    for (let presses = 0; presses < 100 && !(await isFocused()); presses++) await keyboard.press('Tab')
    await expect(control).toBeFocused()
    await keyboard.press(key)
  }
  const mainButton = page.getByRole('main').locator('header').getByRole('button').last()

  await tabTo(lariat.button(/^Column to predict/))
  await keyboard.type('Sales')
  await keyboard.press('Enter')
  await tabTo(mainButton)

  await tabTo(page.getByRole('listbox'), 'ArrowDown')
  const rent = page.getByRole('region', { name: 'Sales and Rent' })
  await tabTo(rent.getByRole('button', { name: 'Show as a table' }))
  const [headings, firstRow] = shopsCsv.split('\n').map((line) => line.split(','))
  const figures = ['Rent', 'Sales'].map((name) => Number(firstRow[headings.indexOf(name)]))
  const table = rent.getByRole('table', { name: 'Sales and Rent' })
  await expect(table.getByRole('columnheader')).toHaveText(['Rent', 'Sales'])
  await expect(table.getByRole('row').nth(1).getByRole('cell')).toHaveText(
    figures.map((value) => value.toLocaleString('en', { maximumSignificantDigits: 4 })),
  )
  await audit(page, 'A chart as a table')
  await tabTo(mainButton)

  await tabTo(page.getByRole('listbox'), 'End')
  await keyboard.press('Space')
  await expect(lariat.headline).toContainText('4 of 5 columns')
  await tabTo(mainButton)

  await expect(lariat.headline).toContainText(/drives? Sales/)
  await tabTo(mainButton)

  await expect(lariat.headline).toContainText('Sales should come to')
  const before = await lariat.headline.innerText()
  await tabTo(page.getByRole('slider', { name: /Visitors/ }), 'End')
  await expect(lariat.headline).not.toHaveText(before)
})
