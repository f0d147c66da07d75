import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { drawsFor } from '../../electron/examples/draws'
import { expect, test } from './harness'

const { normal, uniform } = drawsFor(1)

/** Opens a table of `rows` rows made by `row`, and goes to a step with Sales as the target. */
async function start(lariat, write, step, row, rows = 200) {
  const records = Array.from({ length: rows }, (_, i) => row(i))
  const lines = [Object.keys(records[0]), ...records.map(Object.values)].map((cells) => cells.join())
  await lariat.open(write('table.csv', lines.join('\n')))
  await lariat.chooseTarget('Sales')
  await lariat.goTo(step)
}

function shop() {
  const [Visitors, Rent] = [normal(), normal()]
  const others = Object.fromEntries(['Rain', 'Wind', 'Noise', 'Age'].map((name) => [name, normal()]))
  const twin = Visitors + 0.3 * normal()
  return { Sales: 100 + 30 * Visitors - 15 * Rent + 8 * normal(), Visitors, Tickets: twin, Rent, ...others }
}

const note = ({ page }, text) => page.getByRole('note').filter({ hasText: text })
const option = ({ page }, name) => page.getByRole('option', { name: new RegExp(`^${name}`) })
const sideBar = ({ page }) => page.getByRole('navigation')

test('a curve is shown above luck, and one click adds its square or logarithm', async ({ lariat, write }) => {
  await start(lariat, write, 'Explore', () => {
    const [Age, Size] = [20 + 40 * uniform(), Math.exp(6 * uniform())]
    return { Sales: 3 * Math.log(Size) - (Age - 40) ** 2 / 25 + normal(), Rain: normal(), Age, Size }
  })
  await expect(lariat.headline).toHaveText('2 of 3 columns move with Sales more than luck would explain')
  await expect(lariat.page.getByRole('option')).toHaveText([/Size/, /Age\s*curved/, /Rain.*could be luck/])
  await option(lariat, 'Age').click()
  await expect(lariat.page.getByRole('region', { name: 'Sales and Age' })).toContainText('peaks where Age is near')
  await lariat.button('Add squares and logarithms').click()
  await expect(lariat.page.getByRole('option')).toHaveCount(5)
  await expect(note(lariat, 'straight line')).toBeHidden()
  await lariat.menu('undo')
  await expect(note(lariat, 'straight line')).toBeVisible()
})

test('a wave that no formula straightens is shown, and so is an odd row', async ({ lariat, write }) => {
  await start(lariat, write, 'Explore', (i) => {
    const [Hour, Rent] = [24 * uniform(), normal()]
    return {
      Sales: 3 * Math.cos(Hour / 1.2) + 3 * Rent + normal(),
      Size: Rent + normal(),
      Hour,
      Rent: i === 41 ? 800 : Rent,
    }
  })
  await note(lariat, 'one extreme row: row 42').getByRole('button', { name: 'Show the row' }).click()
  await expect(lariat.page.getByRole('region', { name: 'Sales and Rent' })).toContainText('Without row 42')
  await lariat.button('Show the bend').click()
  await expect(lariat.page.getByRole('region', { name: 'Sales and Hour' })).toBeVisible()
  await lariat.page.keyboard.press('Escape')
  await option(lariat, 'Rent').click()
  await lariat.button('Go to row 42').click()
  await expect(lariat.page.getByRole('gridcell', { name: /^800/ })).toBeInViewport()
})

test('holding the sunshine fixed takes away the link with sunglasses', async ({ lariat }) => {
  await lariat.button(/Sunglasses and sunburns/).click()
  await lariat.next()
  await option(lariat, 'Sunglasses sold').click()
  await expect(lariat.page.getByRole('region', { name: /and Sunglasses sold/ })).toBeVisible()
  await lariat.button('Hold another column fixed…').click()
  await expect(lariat.page.getByText('With Hours of sunshine held fixed, no clear link is left')).toBeVisible()
  await lariat.button(/^Held fixed/).click()
  await lariat.page.getByRole('option', { name: 'Wind speed', exact: true }).click()
  await expect(lariat.page.getByText('With Wind speed held fixed, the link remains')).toBeVisible()
})

test('Select keeps one twin, the few that will do, or those with a good verdict', async ({ lariat, write, folder }) => {
  const { page } = lariat
  await start(lariat, write, 'Explore', shop)
  await lariat.button(/1 note/).click()
  await lariat.button('Keep one of each group').click()
  await lariat.goTo('Select')
  await expect(lariat.headline).toHaveText('6 of 7 columns are kept to predict Sales')
  await expect(option(lariat, 'Tickets')).toHaveAttribute('aria-selected', 'false')

  await lariat.tab('How few will do?').click()
  await lariat.button('Keep these 2').click()
  await expect(lariat.headline).toHaveText('The strongest 2 of 7 columns are kept to predict Sales')
  await expect(sideBar(lariat)).toContainText('The Lasso’s first 2')

  await lariat.tab('Verdicts').click()
  await expect(option(lariat, 'Tickets')).toContainText('Stand-in for Visitors')
  await lariat.chooseInDialogs(join(folder, 'verdicts.csv'))
  await lariat.button('Save as CSV…').click()
  await expect(() => expect(readFileSync(join(folder, 'verdicts.csv'), 'utf8')).toMatch(/\nRent,Keep,1,/)).toPass()
  await lariat.button('Tick those to keep').click()
  await lariat.tab('Columns').click()
  await expect(page.getByText('The strongest 2, chosen again in every fold, score')).toBeVisible()

  await lariat.next()
  await note(lariat, 'Picked by hand, they score').getByRole('button', { name: 'Try the strongest 2' }).click()
  await expect(sideBar(lariat)).toContainText('The strongest 2')
  await expect(note(lariat, 'by hand')).toBeHidden()
})

test('leaks are left out at every step, until they are known in advance', async ({ lariat, write }) => {
  await start(lariat, write, 'Explore', (i) => {
    const row = shop()
    const [Online, Sales] = [40 + 20 * normal(), row.Sales + (i % 4 ? 0 : 40)]
    return { ...row, Sales, Tax: Sales / 5, Online, Counter: Sales - Online, Rating: i % 4 ? 3 + normal() : '' }
  })
  await expect(note(lariat, 'Tax is all but a copy of Sales')).toContainText('It is left out')
  await expect(note(lariat, 'Online and Counter together give Sales')).toBeVisible()
  await option(lariat, 'Rating').click()
  await expect(lariat.page.getByText('Where it is blank, Sales averages')).toBeVisible()
  await lariat.next()
  await expect(lariat.headline).toHaveText('8 of 11 columns are kept to predict Sales')
  for (const name of ['Tax', 'Counter']) await expect(option(lariat, name)).toHaveAttribute('aria-selected', 'false')
  await lariat.next()
  await expect(lariat.headline).toContainText(/drives? Sales.* to about ±?[78]/)
  await lariat.button('I know it in advance').click()
  await expect(lariat.headline).not.toContainText(/about ±?[78]/)
  await expect(note(lariat, /Tax is all but a copy.*left out/)).toBeHidden()
  await lariat.menu('undo')
  await expect(lariat.headline).toContainText(/drives? Sales.* to about ±?[78]/)
})

test('folds follow the customers, and the other question is one click away', async ({ lariat, write }) => {
  const customers = Array.from({ length: 40 }, () => Array.from({ length: 9 }, () => Math.round(100 * normal())))
  await start(lariat, write, 'Explore', (i) => {
    const [level, ...facts] = customers[i % 40]
    const named = Object.fromEntries(facts.map((value, j) => [`Fact${j}`, value / 100]))
    return { Customer: `C${i % 40}`, ...named, Sales: level + 20 * normal() }
  })
  await expect(lariat.headline).toContainText('None of the 8 columns')
  await lariat.goTo('Compare')
  await expect(lariat.headline).toContainText('No model predicts Sales')
  await expect(lariat.page.getByRole('radio', { name: 'a new Customer' })).toBeChecked()

  await lariat.page.getByRole('radio', { name: 'more rows like these' }).click()
  await expect(lariat.headline).toContainText(/drives? Sales/)
  await expect(lariat.page.getByText('These scores do not hold for a new Customer.')).toBeVisible()
  await lariat.page.getByRole('radio', { name: 'a new Customer' }).click()
  await expect(lariat.headline).toContainText('No model predicts Sales')
})

test('a series is held up against its own trend', async ({ lariat, write }) => {
  let [Storks, Sales] = [100, 100]
  await start(lariat, write, 'Compare', (i) => ({
    Day: new Date(Date.UTC(2024, 0, 1 + i)).toISOString().slice(0, 10),
    Storks: (Storks += 1 + normal()),
    Sales: (Sales += 1 + normal()),
  }))
  await expect(lariat.headline).toHaveText('No model predicts Sales clearly better than continuing the trend')
  await expect(lariat.page.getByRole('radio', { name: 'a later Day' })).toBeChecked()
  await expect(lariat.page.getByRole('table', { name: 'Scores' })).toContainText('Continuing the trend')
})

test('a yes/no target is explored and screened', async ({ lariat }) => {
  await lariat.button(/Customers who left/).click()
  await lariat.next()
  await expect(lariat.headline).toContainText('“Left is yes”')
  await expect(lariat.page.getByText(/Left is yes in \d+% of the rows with the lowest Support calls/)).toBeVisible()
  await option(lariat, 'Contract').click()
  await expect(lariat.page.getByText(/Left is yes in \d+% of the rows for/)).toBeVisible()
  await lariat.next()
  await expect(lariat.page.getByRole('columnheader', { name: 'AUC' })).toBeVisible()
  await lariat.tab('Verdicts').click()
  await expect(option(lariat, 'Support calls')).toContainText('Keep')
  await expect(option(lariat, 'Newsletter')).toContainText('Adds nothing')
})
