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
  await expect(lariat.page.getByRole('main')).toContainText('a few large ones lift the RMSE')
  await expect(lariat.headline).toContainText(/±\d\.\d/)
})
