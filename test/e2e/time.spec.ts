import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './harness'

test('from the weekly example to a planned forecast, which the project keeps', async ({ lariat, folder }) => {
  const { page } = lariat
  const card = (name) => page.getByRole('region', { name, exact: true })
  const cell = (column, day) => page.getByLabel(`${column}, ${day}, 2026`, { exact: true })
  const row = (day) => card('Your plan').getByRole('row', { name: new RegExp(`^${day}, 2026`) })
  const forecastOn = async (day) => {
    await expect(card('Your plan').locator('.waiting')).toHaveCount(0)
    return Number((await row(day).getByRole('cell').first().innerText()).replace(/\D/g, ''))
  }
  async function paste(into, text) {
    await lariat.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
    await into.focus()
    await lariat.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste())
  }

  await lariat.button(/Weekly sales and adverts/).click()
  await lariat.goTo('Explore')
  await lariat.tab('Over time').click()
  await expect(card('Sales over time')).toContainText('(Old Town, ')
  await expect(card('Adverts, by delay')).toContainText('rises at once. The link still shows after')
  await expect(page.getByRole('option', { name: /^Followers/ })).toContainText('Could be luck')

  await lariat.goTo('Compare')
  await lariat.finished()
  await expect(page.getByRole('main')).toContainText('halves about every 2 weeks')
  await page.getByRole('spinbutton', { name: 'How far ahead?' }).fill('4')
  await page.keyboard.press('Enter')
  await lariat.tab('Earlier runs').click()
  await expect(page.getByRole('tabpanel')).toContainText('Run 2')
  await lariat.finished()
  await lariat.tab('By date').click()
  await lariat.button('Series: All series').click()
  await page.getByRole('option', { name: 'Harbour' }).click()
  await expect(card('Actual and predicted, by date')).not.toContainText('average of 4 series')
  await card('Actual and predicted, by date').getByRole('img').hover()
  await expect(card('Actual and predicted, by date')).toContainText(/Actual: [\d,]+\s€Time series: /)
  await lariat.tab('Contributions').click()
  await expect(card('What each column adds')).toContainText('Adverts goes with')
  await expect(card('Totals')).toContainText('Season')

  await lariat.goTo('Predict')
  await expect(lariat.headline).toContainText('over the next 4 weeks')
  await paste(cell('Adverts (€)', 'Jan 5'), '0\r\nlots\r\n')
  await expect(page.getByRole('alert')).toContainText('“lots” is not one')
  await expect(cell('Adverts (€)', 'Jan 5')).toHaveValue('')
  await paste(cell('Adverts (€)', 'Jan 5'), `Promotion\tAdverts\r\n${'no\t€0\r\n'.repeat(4)}`)
  await expect(lariat.headline).toContainText('over the next 5 weeks')
  await lariat.button('Undo').click()
  await expect(cell('Adverts (€)', 'Jan 5')).toHaveValue('')
  await lariat.button('Redo').click()
  await expect(lariat.headline).toContainText('over the next 5 weeks')
  const quiet = [await forecastOn('Jan 5'), await forecastOn('Jan 19')]

  // A euro brings 1.20 in its own week, and half of that two weeks later.
  await cell('Adverts (€)', 'Jan 5').fill('3,000')
  await page.keyboard.press('Enter')
  await expect(cell('Adverts (€)', 'Jan 12')).toBeFocused()
  await expect.poll(() => forecastOn('Jan 5')).not.toBe(quiet[0])
  const planned = await forecastOn('Jan 5')
  expect(Math.abs(planned - quiet[0] - 3600)).toBeLessThan(500)
  expect(Math.abs((await forecastOn('Jan 19')) - quiet[1] - 1800)).toBeLessThan(400)

  await lariat.chooseInDialogs(join(folder, 'next.csv'))
  await lariat.button('Save as CSV…').click()
  await expect(page.getByRole('main')).toContainText('next.csv')
  const [, value] = /2026-01-05,Harbour,([\d.]+),.*,3000\b/.exec(readFileSync(join(folder, 'next.csv'), 'utf8'))
  expect(Math.abs(Number(value) - planned)).toBeLessThan(100)

  await lariat.chooseInDialogs(join(folder, 'weekly.lariat'))
  await lariat.button('Save').click()
  await expect(page.getByText('Saved', { exact: true })).toBeVisible()
  await lariat.menu('close')
  await card('Recent projects').getByRole('button').click()
  await lariat.button('Series: All series').click()
  await page.getByRole('option', { name: 'Harbour' }).click()
  await expect(cell('Adverts (€)', 'Jan 5')).toHaveValue('3000')
  expect(await forecastOn('Jan 5')).toBe(planned)
})

test('a formula that reads earlier rows says what it follows', async ({ lariat }) => {
  const { page } = lariat
  const dialog = page.getByRole('dialog')
  const formula = dialog.getByLabel('Formula', { exact: true })
  await lariat.button(/Weekly sales and adverts/).click()
  await lariat.goTo('Data')
  await lariat.tab('Prepare').click()
  await lariat.button('Write a formula…').click()
  await dialog.getByLabel('Name').fill('Before')
  await formula.fill('LAG(Sales, 1)')
  await expect(dialog).toContainText('Earlier rows are taken in order of Week, for each Store.')
  await expect(dialog.getByRole('row').nth(1)).toBeVisible()
  await lariat.button('Add the step').click()
  await expect(page.getByRole('main')).toContainText('Add Before = LAG(Sales, 1), in order of Week, for each Store')
})
