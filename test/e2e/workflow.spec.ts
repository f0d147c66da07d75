import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './harness'
import { shopsCsv } from './tables'

test('a project goes from a CSV file to a comparison, and reopens as it was', async ({ launch, write, folder }) => {
  const source = write('shops.csv', shopsCsv)
  const first = await launch()
  await first.open(source)
  await first.chooseTarget('Sales')
  await first.next()

  await expect(first.headline).toHaveText('2 of 5 columns move with Sales more than luck would explain')
  await first.page.getByRole('option', { name: /Rent/ }).click()
  await expect(first.page.getByRole('region', { name: 'Sales and Rent' })).toContainText('less Sales')
  await first.next()

  await first.page.getByRole('option', { name: /Noise/ }).click()
  await expect(first.headline).toHaveText('4 of 5 columns are kept to predict Sales')
  await expect(first.page.getByRole('region', { name: 'How this choice scores' })).toContainText('Lasso')
  await first.next()

  await first.button('10 folds').click()
  await first.page.getByLabel('Number of folds').fill('5')
  await first.page.getByLabel('Seed of the shuffle').fill('42')
  await first.button('Apply and run').click()
  await expect(first.button('5 folds')).toBeVisible()
  // Noise that is uniform within ± 5 has a standard deviation of 2.89.
  await expect(first.headline).toHaveText(/^Visitors and Rent drive Sales; .* to about ±(2\.[6-9]|3(\.[0-2]|$))/)
  await expect(first.page.getByRole('region', { name: 'Visitors' })).toContainText(
    'Rises by 30 each time Visitors grows by 1.',
  )
  const seen = await first.page.getByRole('main').innerText()

  await first.chooseInDialogs(join(folder, 'shops.lariat'))
  await first.menu('save')
  await expect(first.page.getByText('Saved', { exact: true })).toBeVisible()
  await first.quit()
  rmSync(source)

  const second = await launch()
  await second.button(/^shops/).click()
  await expect(second.page.getByRole('main')).toHaveText(seen, { useInnerText: true })
  await second.tab('Earlier runs').click()
  await expect(second.page.getByRole('listbox').getByRole('option')).toHaveText([
    /5 folds at random, seed 42 · Sales · 4 picked by hand\s*current/,
    /seed 1/,
  ])
  await second.goTo('Select')
  await expect(second.page.getByRole('option', { selected: false })).toHaveText([/Noise/])
  await second.goTo('Explore')
  await expect(second.page.getByRole('region', { name: 'Sales and Rent' })).toBeVisible()
  // A refit would have added a run, which is a change.
  await expect(second.page.getByText('Saved', { exact: true })).toBeVisible()
})

test.describe('with a comparison on screen', () => {
  test.beforeEach(async ({ lariat, write }) => {
    await lariat.open(write('shops.csv', shopsCsv))
    await lariat.compare('Sales')
  })

  test('a result whose inputs changed says so, until the change is undone', async ({ lariat }) => {
    const verdict = await lariat.headline.innerText()
    await lariat.goTo('Select')
    await lariat.page.getByRole('option', { name: /Rent/ }).click()
    await lariat.goTo('Compare')
    await expect(lariat.headline).toHaveText('Run 1 was made with other settings')
    await expect(lariat.page.getByRole('navigation')).toContainText('Out of date')
    await lariat.menu('undo')
    await expect(lariat.headline).toHaveText(verdict)
    await lariat.menu('redo')
    await lariat.button('Run again').click()
    await expect(lariat.headline).toContainText(/^Visitors drives Sales/)

    await lariat.tab('Earlier runs').click()
    await lariat.page.getByRole('option', { name: /All columns/ }).click()
    await lariat.button('Go back to its settings').click()
    await expect(lariat.headline).toHaveText(verdict)
  })

  test('the λ line follows the pointer and the keyboard on both charts, and so does the equation', async ({
    lariat,
  }) => {
    await lariat.tab('Penalty').click()
    const { page } = lariat
    await lariat.button('Lasso').click()
    const [tuning, path] = [page.getByRole('slider').first(), page.getByRole('slider').last()]
    await tuning.press('End')
    await expect(page.getByText(/keeps no column/)).toBeVisible()
    await expect(page.getByText(/^Sales = [\d.]+$/)).toBeVisible()
    await expect(path).toHaveText(await tuning.innerText())

    const { x, y, width } = await path.boundingBox()
    await page.mouse.move(x + width - 2, y + 50)
    await page.mouse.down()
    await page.mouse.move(x - 20, y + 50, { steps: 4 })
    await page.mouse.up()
    await expect(tuning).toHaveAttribute('aria-valuenow', '0')
    await expect(page.getByText(/^Sales = .*\s×\sVisitors −\s.*\s×\sRent/)).toBeVisible()
  })

  test('a grid of one’s own is the one that is run', async ({ lariat }) => {
    await lariat.button('Add a model').click()
    await lariat.button('Settings of Lasso').click()
    const grid = lariat.page.getByRole('group', { name: 'Lasso' }).getByLabel('Penalty λ')
    await grid.fill('1,250')
    await expect(lariat.button('Apply and run')).toBeDisabled()
    await grid.fill('2 7')
    await grid.press('Enter')
    await expect(lariat.page.getByRole('navigation')).toContainText('off by')
    await lariat.button('Lasso').click()
    await lariat.tab('Penalty').click()
    await expect(lariat.page.getByRole('slider')).toHaveText(['λ = 2', 'λ = 2'])
  })

  test('a chart saves as PNG and SVG, and a table copies', async ({ lariat, folder }) => {
    await lariat.tab('Errors').click()
    for (const [format, mark] of [
      ['PNG', 'IHDR'],
      ['SVG', 'Predicted Sales'],
    ]) {
      const file = join(folder, `chart.${format.toLowerCase()}`)
      await lariat.chooseInDialogs(file)
      await lariat.button('Save this chart').first().click()
      await lariat.button(`Save as ${format}…`).click()
      await expect(() => expect(readFileSync(file, 'latin1')).toContain(mark)).toPass()
    }
    await lariat.button('Copy for a spreadsheet').first().click()
    await expect
      .poll(() => lariat.app.evaluate(({ clipboard }) => clipboard.readText()))
      .toMatch(/^Model\tRMSE\t.*\n(.*\t.*\n){6}Guessing the mean\t\d+/)
  })
})

test('a notice’s button deals with it', async ({ launch, write }) => {
  const lariat = await launch(write('shops.csv', shopsCsv))
  await lariat.compare('Sales')
  await lariat.button('10 folds').click()
  await lariat.page.getByLabel('Nested scores').uncheck()
  await lariat.button('Apply and run').click()
  await expect(lariat.page.getByRole('note')).toContainText('optimistic')
  await lariat.button('Run nested').click()
  await expect(lariat.page.getByText(/on rows it had not seen/)).toBeVisible()
  await expect(lariat.page.getByRole('note')).toBeHidden()
})

test('a dropped file reaches a comparison by keyboard alone', async ({ lariat, write }) => {
  const { page } = lariat
  const devTools = await page.context().newCDPSession(page)
  const data = { items: [], files: [write('shops.csv', shopsCsv)], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devTools.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data })

  async function tabAndPress(control, ...keys: string[]) {
    await control.waitFor()
    while (!(await control.evaluate((element) => element === document.activeElement))) await page.keyboard.press('Tab')
    for (const key of keys) await page.keyboard.press(key)
  }
  await tabAndPress(lariat.button(/^Column to predict/), 'Enter')
  await tabAndPress(page.getByRole('searchbox'), ...'sal', 'Enter')
  await expect(page.getByRole('searchbox')).toBeHidden()
  await tabAndPress(page.getByRole('main').getByRole('button', { name: /^Explore/ }), 'Enter')
  await tabAndPress(page.getByRole('listbox'), 'ArrowDown')
  await expect(page.getByRole('region', { name: 'Sales and Rent' })).toBeVisible()
  await tabAndPress(page.getByText('Spearman', { exact: true }))
  await expect(page.getByText(/^The correlation of ranks/).first()).toBeVisible()
  await tabAndPress(lariat.button('Select columns'), 'Enter')
  await tabAndPress(page.getByRole('listbox', { name: 'Columns to keep' }), 'End', 'Space')
  await tabAndPress(lariat.button('Compare models'), 'Enter')
  await expect(lariat.headline).toHaveText(/drives? Sales/)
  await expect(
    lariat.page.getByRole('row', { name: /^OLS/ }).getByRole('cell', { name: '4', exact: true }),
  ).toBeVisible()
})
