import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './harness'

/** Sales = 100 + 10 × Staff + 50 × Parking, and 20 more in the north. */
const shops = Array.from({ length: 210 }, (_, row) => {
  const [staff, parking, region] = [1 + (row % 7), row % 2, row % 3 ? 'South' : 'North']
  const sales = 100 + 10 * staff + 50 * parking + 20 * (region === 'North') + ((row % 5) - 2) * 8
  return [`Shop ${1000 + row}`, staff, parking, region, sales].join()
})

test('a row, a switch and a goal make scenarios, which outlast saving and reopening', async ({
  launch,
  write,
  folder,
}) => {
  const lariat = await launch()
  const { page, headline } = lariat
  const expectAbout = (sales) =>
    expect.poll(async () => Math.abs(Number(/\d+/.exec(await headline.textContent())) - sales)).toBeLessThan(3)
  async function saveAs(name) {
    await page.getByRole('radio', { name: /^Scenarios/ }).check()
    await page.getByLabel('Name this case').fill(name)
    await lariat.button('Save scenario').click()
  }
  await lariat.open(write('shops.csv', ['Shop,Staff,Parking,Region,Sales', ...shops].join('\n')))
  await lariat.compare('Sales')
  await lariat.goTo('Predict')
  await lariat.tab('What if').click()

  await lariat.button('Start from a row').click()
  await page.getByRole('textbox', { name: 'Row number' }).fill('211')
  await page.keyboard.press('Enter')
  await expect(page.getByText('The table has no such row.')).toBeVisible()
  await page.getByLabel('Find it by').selectOption('Shop')
  await page.getByRole('textbox', { name: 'Shop' }).fill('shop 1001')
  await page.keyboard.press('Enter')
  await expect(page.getByText('It started from row 2.')).toBeVisible()
  await expectAbout(170)
  await page.getByRole('switch', { name: 'Parking' }).uncheck()
  await expectAbout(120)
  await saveAs('Today')

  await page.getByRole('radio', { name: 'Reach a goal' }).check()
  await lariat.button('Add a column that you control').click()
  await page.getByRole('option', { name: 'Staff' }).click()
  const goal = page.getByRole('spinbutton', { name: 'Goal' })
  const card = page.getByRole('region', { name: 'What would it take?' })
  await goal.fill('300')
  await goal.press('Enter')
  await expect(card.getByRole('status')).toContainText(/No change within what the data has seen.*Staff\s*2\s*7/)
  await goal.fill('145')
  await goal.press('Enter')
  await expect(card.getByRole('status')).toContainText(/With this change.*Staff\s*2\s*5/)
  await lariat.button('Apply to this case').click()
  await expectAbout(150)
  await expect(card).toContainText('This case meets the goal')
  await saveAs('<i>More staff</i>')
  await lariat.button('Remove “Today”').click()
  await expect(lariat.button('Today')).toBeHidden()
  await lariat.menu('undo')
  await expect(lariat.button('Today')).toBeVisible()

  const path = join(folder, 'shops.lariat')
  await lariat.chooseInDialogs(path)
  await lariat.menu('save')
  await expect.poll(() => existsSync(path)).toBe(true)
  await lariat.quit()

  const again = await launch(path)
  await again.page.getByRole('radio', { name: 'Scenarios (2)' }).check()
  await again.button('Today').click()
  await expect(again.page.getByRole('spinbutton', { name: 'Staff' })).toHaveValue('2')
  const rows = again.page.getByRole('region', { name: 'Scenarios side by side' }).getByRole('row')
  await expect(rows.first()).toHaveText(/This case\s*Today\s*<i>More staff<\/i>/)
  await expect(rows.nth(1).getByRole('cell').last()).toContainText(/\+(29|30)/)
  await expect(rows.last().getByRole('cell')).toHaveText(['2', '2', '5'])
})
