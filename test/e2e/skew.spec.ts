import { join } from 'node:path'
import { command } from './command'
import { expect, test } from './harness'

/** Evenly spread between 0 and 1, and unrelated from one prime to another. */
const spread = (row, prime) => (row * row * Math.sqrt(prime)) % 1

const lopsidedCsv = [
  'Sales,Stock,Wind',
  ...Array.from({ length: 200 }, (_, row) => {
    const [stock, miss] = [spread(row, 2), 60 * (2 * spread(row, 5) - 1) ** 5]
    return [(80 + 100 * stock + miss).toFixed(1), (10 * stock).toFixed(2), spread(row, 3).toFixed(2)]
  }),
].join('\n')

test('where a few rows make the RMSE, the headline gives the median miss', async ({ launch, write }, info) => {
  const lariat = await launch(write('lopsided.csv', lopsidedCsv))
  await lariat.resize(1024, 700)
  await lariat.compare('Sales')
  await lariat.page.screenshot({ path: info.outputPath('median.png') })
  await expect(lariat.page.getByRole('table', { name: 'Scores' })).toContainText('Median miss')
  await expect(lariat.page.getByRole('main')).toContainText('far larger, and lift the RMSE')
  await expect(lariat.headline).toContainText(/within \d\.\d+ half of the time/)
})

const csvOf = (header, rowOf) => [header, ...Array.from({ length: 200 }, (_, row) => rowOf(row))].join('\n')
const codedCsv = csvOf('Sales,Stock,Wind', (row) => [
  (100 * spread(row, 2) + 20 * spread(row, 5)).toFixed(1),
  row % 10 ? (10 * spread(row, 2)).toFixed(2) : 7777,
  spread(row, 3).toFixed(2),
])
const curvedCsv = csvOf('Sales,Stock', (row) => [
  (400 * (spread(row, 2) - 0.5) ** 2 + 10 * spread(row, 5)).toFixed(1),
  (10 * spread(row, 2)).toFixed(2),
])

for (const [cause, csv, button] of [
  ['a code', codedCsv, 'Count it as a blank'],
  ['a curve', curvedCsv, 'Try Curves'],
])
  test(`when ${cause} is why no model wins, its button gets one`, async ({ launch, write, folder }, info) => {
    const project = join(folder, 'straight.lariat')
    await command('compare', write('table.csv', csv), '--target', 'Sales', '--models', 'ols,ridge', '--save', project)
    const lariat = await launch(project)
    await lariat.resize(1024, 700)
    await lariat.goTo('Compare')
    await expect(lariat.headline).toContainText('No model predicts Sales')
    await lariat.page.screenshot({ path: info.outputPath('cause.png') })
    await lariat.button(button).click()
    await expect(lariat.headline).toContainText('Stock drives Sales')
  })

test('errors by column stay apart with long names, large amounts and weights', async ({
  launch,
  write,
  folder,
}, info) => {
  const name = 'What was the total value of the contracts that were signed in the last financial year?'
  const csv = csvOf(`Sales,${name},Weight`, (row) => [
    Math.round(9e8 * Math.max(0, spread(row, 2) - 0.8 * spread(row, 5))),
    Math.round(9e8 * spread(row, 2)),
    1 + (row % 7) ** 2,
  ])
  const project = join(folder, 'large.lariat')
  await command(
    'compare',
    write('large.csv', csv),
    '--target',
    'Sales',
    '--models',
    'ols',
    '--weights',
    'Weight',
    '--save',
    project,
  )
  const lariat = await launch(project)
  await lariat.resize(1024, 700)
  await lariat.goTo('Compare')
  await lariat.tab('Errors').click()
  await lariat.page.screenshot({ path: info.outputPath('overview.png') })
  await lariat.page.getByText('By column', { exact: true }).click()
  const figures = lariat.page.getByRole('listbox', { name: /^Errors by/ }).locator('.number')
  await expect(figures.last()).toContainText(/^[\d.]+M$/)
  expect(await figures.evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length)).toBe(0)
  await lariat.page.screenshot({ path: info.outputPath('column.png') })
  await lariat.page.getByText('Distribution', { exact: true }).click()
  await lariat.page.screenshot({ path: info.outputPath('spread.png') })
})

test('when one extreme row is why no model wins, one warning says so, and shows it', async ({
  launch,
  write,
  folder,
}, info) => {
  const csv = csvOf('Sales,Stock', (row) => [
    (100 * spread(row, 2) + 20 * spread(row, 5)).toFixed(1),
    row === 7 ? 51_234 : (10 * spread(row, 2)).toFixed(2),
  ])
  const project = join(folder, 'typo.lariat')
  await command('compare', write('typo.csv', csv), '--target', 'Sales', '--models', 'ols', '--save', project)
  const lariat = await launch(project)
  await lariat.goTo('Compare')
  await expect(lariat.page.getByRole('note').filter({ hasText: 'row 8' })).toHaveCount(1)
  await lariat.button(/^Show the row/).click()
  await expect(lariat.page.getByRole('main')).toContainText('depends on one extreme row: row 8')
  await lariat.page.screenshot({ path: info.outputPath('row.png') })
})
