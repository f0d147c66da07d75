import { join } from 'node:path'
import { expect, test } from './harness'
import { shopsCsv } from './tables'

/** Sales grow by 30% for each visitor, with noise in proportion; the 41st row is far too high. */
function growthCsv() {
  const lines = Array.from({ length: 400 }, (_, row) => {
    const visitors = ((row * 37) % 100) / 10
    const sales = 100 * 1.3 ** visitors * Math.exp(0.15 * Math.sin(row ** 2)) + (row === 40 ? 1500 : 0)
    return [sales.toFixed(2), visitors, ['North', '<b>South</b>', 'East'][row % 3], row % 7].join()
  })
  return ['Sales,Visitors,Region,Day', ...lines].join('\n')
}

const view = (lariat, name) => lariat.page.getByRole('radio', { name }).check()

test('OLS shows its tests and its equation', async ({ lariat, write }) => {
  await lariat.open(write('shops.csv', shopsCsv))
  await lariat.compare('Sales')
  await lariat.button('OLS').click()
  await view(lariat, 'Table')
  await expect(lariat.page.getByRole('option').first()).toContainText(/Visitors.*goes with (29\.\d|30(\.\d)?) more/)
  await expect(lariat.page.getByRole('option').last()).toContainText('It could be chance.')
  await view(lariat, 'Statistics')
  await expect(lariat.page.getByRole('option')).toHaveCount(6)
  await expect(lariat.page.getByRole('option', { name: /^Rent/ })).toContainText(/−(19|20)\..*< 0\.0011\.\d$/)
  await view(lariat, 'Equation')
  await expect(lariat.page.getByText(/^Sales = \d+.*Visitors.*Rent/)).toBeVisible()

  await lariat.tab('Errors').click()
  await expect(lariat.page.getByText('The errors show no funnel and no bend.')).toBeVisible()
  await expect(lariat.button('Try the logarithm')).toHaveCount(0)
})

test('a bend is named, and the logarithm can be tried and taken back', async ({ lariat, write }) => {
  await lariat.open(write('growth.csv', growthCsv()))
  await lariat.compare('Sales')
  const before = await lariat.headline.innerText()
  await lariat.button('OLS').click()
  await lariat.tab('Errors').click()
  await expect(lariat.page.getByText(/^The errors bend: predictions are too low at both ends/)).toBeVisible()
  await lariat.button('Try the logarithm').click()
  await expect(
    lariat.page.getByText(/with the logarithm, [\d.]+ without\. The errors show no funnel and no bend/),
  ).toBeVisible()
  await lariat.tab('What drives it').click()
  await expect(lariat.page.getByText(/^Rises by (about )?(29|30)% each time \w+ grows by 1\./)).toBeVisible()
  await lariat.tab('Errors').click()
  await lariat.button('Stop using the logarithm').click()
  await expect(lariat.headline).toHaveText(before)
})

test('errors are shown by column, and the worst row is found in the grid after others were left out', async ({
  lariat,
  write,
}) => {
  const { page } = lariat
  await lariat.open(write('growth.csv', growthCsv()))
  await page.getByRole('rowheader', { name: '2', exact: true }).click()
  await lariat.button(/1 row/).click()
  await lariat.compare('Sales')
  await lariat.tab('Errors').click()
  await view(lariat, 'Distribution')
  await expect(page.getByRole('img', { name: 'Do they follow a bell curve?' })).toBeVisible()
  await view(lariat, 'By column')
  await expect(page.getByRole('img', { name: 'Errors against Visitors' })).toBeVisible()
  await lariat.button(/^Column to set the errors against/).click()
  await page.getByRole('option', { name: 'Region' }).click()
  const levels = page.getByRole('listbox', { name: 'Errors by Region' }).getByRole('option')
  await expect(levels).toHaveText([/^North134/, /^East133/, /^<b>South<\/b>132/])

  await view(lariat, 'Worst rows')
  await page.getByRole('option', { name: /^41 / }).click()
  const grid = page.getByRole('grid')
  await expect(grid).toBeFocused()
  await expect(grid.locator('.here').getByRole('rowheader')).toHaveText('41')
})

test('runs are named, set side by side, restored and deleted', async ({ launch, write, folder }) => {
  const lariat = await launch(write('shops.csv', shopsCsv))
  const { page } = lariat
  await lariat.compare('Sales')
  await lariat.tab('Earlier runs').click()
  await page.getByLabel('Name').fill('<i>First</i>')
  await page.getByLabel('Note').fill('Before the new folds')
  const rerun = async (folds) => {
    await lariat.button(/^\d+ folds/).click()
    await page.getByLabel('Number of folds').fill(folds)
    await lariat.button('Apply and run').click()
  }
  await rerun('5')
  const runs = page.getByRole('listbox', { name: 'Earlier runs' }).getByRole('option')
  await expect(runs).toHaveText([/^2.*current/, /^1<i>First<\/i>/])

  await page.getByLabel('Run to set beside this one').selectOption('<i>First</i>')
  const differences = page.getByRole('table', { name: 'The two runs side by side' }).locator('.differences tr')
  await expect(differences).toHaveText([/^Folds5 folds at random, seed 1Folds at random, seed 1/])
  await runs.last().click()
  await lariat.button('Restore its settings').click()
  await expect(runs.last()).toContainText('current')

  await runs.first().click()
  await page.getByLabel('Run to set beside this one').selectOption('')
  await lariat.button('Delete…').click()
  await page.keyboard.press('Enter')
  await expect(lariat.button('Delete the run')).toHaveCount(0)
  await expect(runs).toHaveCount(2)
  await lariat.button('Delete…').click()
  await lariat.button('Delete the run').click()
  await expect(runs).toHaveCount(1)
  await rerun('4')
  await expect(runs).toHaveText([/^3/, /^1/])

  await lariat.chooseInDialogs(join(folder, 'shops.lariat'))
  await lariat.menu('save')
  await expect(page.getByText('Saved', { exact: true })).toBeVisible()
  await lariat.quit()
  const again = await launch(join(folder, 'shops.lariat'))
  await again.page.getByRole('listbox', { name: 'Earlier runs' }).getByRole('option', { name: /First/ }).click()
  await expect(again.page.getByLabel('Note')).toHaveValue('Before the new folds')
})
