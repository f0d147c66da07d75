import * as XLSX from '@e965/xlsx'
import { expect, test } from './harness'

const AREAS = [120, 340, 200, 410, 150, 280, 365, 230, 300]
const STORES = ['Store,Area', ...AREAS.map((area, at) => `s${at},${area}`)].join('\n')
const profitOf = (area, spend) => 100 + 2 * area + 5 * spend

/** The last store has no sales yet. */
function sales(first, count, shift = () => 0) {
  const lines = Array.from({ length: count }, (_, at) => {
    const row = first + at
    const [store, radio, press] = [row % 8, (row * 7) % 31, (row * 11) % 23]
    const profit = profitOf(AREAS[store], radio + press) + Math.sin(row * row) + shift(store)
    return [`S${store}`, radio, press, profit.toFixed(2)]
  })
  return ['Store,Radio,Press,Profit', ...lines].join('\n')
}

test('two raw files, a join and a formula, a new store’s prediction, and next month’s rows', async ({
  launch,
  write,
}) => {
  test.slow()
  const lariat = await launch(write('sales.csv', sales(0, 160)))
  const { page } = lariat
  const dialog = page.getByRole('dialog')

  await lariat.tab('Prepare').click()
  await lariat.chooseInDialogs(write('twice.csv', 'Store,Area\nS0,1\nS1,5\nS0,3\n'))
  await lariat.button('Choose a table to join…').click()
  await expect(dialog.getByRole('alert')).toContainText('“S0” is on several rows')
  await expect(lariat.button('Add the step')).toBeDisabled()
  await dialog.getByLabel('Where a key is on several rows').selectOption('Take the mean of each number')
  await expect(dialog.getByRole('status')).toHaveText('40 of 160 rows found a match.')
  await lariat.button('Cancel').click()
  await lariat.chooseInDialogs(write('stores.csv', STORES))
  await lariat.button('Choose a table to join…').click()
  await expect(dialog.getByRole('status')).toHaveText('160 of 160 rows found a match.')
  await lariat.button('Add the step').click()
  await lariat.button('Write a formula…').click()
  await dialog.getByLabel('Name').fill('Spend')
  await dialog.getByLabel('Formula', { exact: true }).fill('Radio + Press')
  await lariat.button('Add the step').click()
  await expect(lariat.headline).toHaveText('sales.csv holds 160 rows and 6 columns')

  const { settings } = await lariat.call('project.current')
  const models = ['ols', 'ridge', 'lasso', 'elastic-net'].map((name) => ({ name, grid: {} }))
  const selection = { ...settings.selection, rule: 'manual', ticked: ['Area', 'Spend'] }
  await lariat.call('project.setSettings', { ...settings, models, selection })
  await page.reload()
  await lariat.compare('Profit')
  await lariat.goTo('Predict')
  const predicted = async () => Number((await lariat.headline.textContent()).match(/\d[\d,.]*/)[0].replace(',', ''))
  for (const name of ['Radio', 'Press']) await page.getByLabel(name, { exact: true }).fill('10')
  await page.keyboard.press('Tab')
  await page.getByLabel('Store', { exact: true }).selectOption('s8')
  const area = page.getByLabel('Area', { exact: true })
  await expect(area).toHaveValue('300')
  await expect.poll(predicted).toBeCloseTo(profitOf(300, 20), -1)
  await area.fill('250')
  await area.blur()
  await expect.poll(predicted).toBeCloseTo(profitOf(250, 20), -1)

  async function offer(name, text) {
    await lariat.chooseInDialogs(write(name, text))
    await lariat.button('Append rows').click()
    await lariat.button('From a file…').click()
  }
  await lariat.goTo('Data')
  await offer('may.csv', sales(150, 58).replace('Press', 'Papers'))
  await dialog.getByRole('combobox').selectOption('Papers')
  await expect(dialog).not.toContainText('has no Press')
  await expect(dialog.getByRole('checkbox', { name: /10 rows that are already there \(rows 1–10/ })).toBeChecked()
  await lariat.button('Append').click()
  await expect(page.getByText(/Run 1 still holds\. On 48 new rows/)).toBeVisible()
  await offer(
    'june.csv',
    sales(208, 48, (store) => (store === 3 ? 60 : 0)),
  )
  await lariat.button('Append').click()
  await expect(page.getByText(/Run 1 has drifted\. Where Store is S3, Profit runs (59|60)\S* above/)).toBeVisible()
  await expect(lariat.headline).toContainText('256 rows')
  await lariat.tab('Prepare').click()
  await lariat.menu('undo')
  await expect(lariat.headline).toContainText('208 rows')

  await lariat.replaceData(write('other.csv', sales(0, 90)))
  await expect(lariat.headline).toHaveText('90 rows and 5 other columns to predict Profit')
  await lariat.menu('undo')
  await expect(lariat.headline).toHaveText('208 rows and 5 other columns to predict Profit')
})

test('a join’s sheet and types, pasted rows and picked ones can all be changed afterwards', async ({
  launch,
  write,
}) => {
  const lariat = await launch(write('sales.csv', sales(0, 40)))
  const { page } = lariat
  const dialog = page.getByRole('dialog')
  const book = XLSX.utils.book_new()
  const sheets = { Staff: 'Name,Age\nAda,36\nAlan,41', Stores: STORES }
  for (const [name, text] of Object.entries(sheets))
    XLSX.utils.book_append_sheet(book, XLSX.read(text, { type: 'string' }).Sheets.Sheet1, name)
  const area = async () => (await lariat.call('project.current')).dataset.columns.find(({ name }) => name === 'Area')

  await lariat.tab('Prepare').click()
  await lariat.chooseInDialogs(write('facts.xlsx', XLSX.write(book, { type: 'buffer' })))
  await lariat.button('Choose a table to join…').click()
  await dialog.getByLabel('Sheet').selectOption('Stores')
  await expect(dialog.getByRole('status')).toHaveText('40 of 40 rows found a match.')
  await lariat.button('Add the step').click()
  await lariat.tab('Column').click()
  await page.getByRole('columnheader', { name: /^Area/ }).click()
  await page.getByLabel('Type', { exact: true }).selectOption('Category')
  await expect.poll(area).toMatchObject({ type: 'category', levelCount: 8 })
  await lariat.menu('undo')
  await expect.poll(area).toMatchObject({ type: 'number' })

  async function paste(text) {
    await lariat.call('desktop.copy', text.replaceAll(',', '\t'))
    await lariat.button('Append rows').click()
    await lariat.button('From the clipboard').click()
    await lariat.button('Append').click()
  }
  await paste(sales(35, 15).replace('Press', 'Papers'))
  await expect(lariat.headline).toContainText('50 rows')
  await paste(sales(40, 20))
  await expect(lariat.headline).toContainText('70 rows')

  // With its column paired, the first paste has the rows that the second repeats.
  await lariat.tab('Prepare').click()
  await lariat.button(/^Change this step: Append 10 rows/).click()
  await dialog.getByRole('combobox').selectOption('Papers')
  await expect(dialog).not.toContainText('has no Press')
  await dialog.getByRole('checkbox').uncheck()
  await lariat.button('Change the step').click()
  await expect(lariat.headline).toContainText('75 rows')
  await lariat.button(/^Change this step: Append 20 rows/).click()
  await dialog.getByRole('checkbox', { name: /10 rows that are already there/ }).check()
  await lariat.button('Change the step').click()
  await expect(lariat.headline).toContainText('65 rows')
  await lariat.button(/^Remove this step: Append 15 rows/).click()
  await expect(lariat.headline).toContainText('60 rows')

  for (const name of ['2', '5']) await page.getByRole('rowheader', { name, exact: true }).click()
  await lariat.button(/^Leave out 2/).click()
  await lariat.button(/^Change this step: Leave out 2/).click()
  await dialog.getByRole('checkbox', { name: 'Row 5' }).uncheck()
  await lariat.button('Change the step').click()
  await expect(lariat.headline).toContainText('59 rows')
})
