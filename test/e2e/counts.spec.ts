import { expect, test } from './harness'

/** Evenly spread between 0 and 1, and unrelated from one prime to another. */
const spread = (row, prime) => (row * Math.sqrt(prime)) % 1

function poissonQuantile(mean, share) {
  let [count, chance] = [0, Math.exp(-mean)]
  for (; share > chance; chance *= mean / ++count) share -= chance
  return count
}

const claimsCsv = [
  'Claims,Age,Town,Noise,Policies',
  ...Array.from({ length: 900 }, (_, row) => {
    const [age, noise, town] = [4 * spread(row, 2) - 2, spread(row, 3) - 0.5, row % 3]
    const claims = poissonQuantile(Math.exp(0.7 * age + 0.5 * town - 0.3), spread(row, 5))
    return [claims, age.toFixed(4), ['North', 'South', 'East'][town], noise.toFixed(3), 1 + (row % 7)]
  }),
].join('\n')

test('a weighted count is chosen, compared, predicted and undone', async ({ launch, write }) => {
  const lariat = await launch(write('claims.csv', claimsCsv))
  const { page, headline } = lariat
  await lariat.resize(1024, 700)
  await lariat.chooseTarget('Claims')
  await lariat.button('More options').click()
  // A 0 has no logarithm, and a weight is never below 0.
  await expect(page.getByRole('radio')).toHaveCount(2)
  const weights = page.getByRole('combobox', { name: 'Weigh rows by' })
  await expect(weights.getByRole('option')).toHaveText(['Nothing: all count alike', 'Policies'])
  await page.getByLabel('As a count').check()
  await weights.selectOption('Policies')
  await page.keyboard.press('Escape')
  await expect(lariat.button('As a count · Weighted by Policies')).toBeVisible()

  await lariat.goTo('Select')
  await expect(page.getByRole('main')).toContainText('Deviance')
  await expect(page.getByRole('main')).toContainText('Noise')
  await expect(page.getByRole('main')).not.toContainText('Policies')

  await lariat.goTo('Compare')
  const scores = page.getByRole('table', { name: 'Scores' })
  await expect(scores).toContainText('Deviance on unseen rows')
  await lariat.button('Lasso').click()
  await lariat.tab('Penalty').click()
  await expect(page.getByText(/^ln\(average Claims\) = /)).toBeVisible()
  await lariat.button('Poisson regression').click()
  await lariat.tab('What drives it').click()
  await expect(page.getByText(/Rises by (9|10)\d% each time Age grows by 1\./)).toBeVisible()
  await lariat.tab('Errors').click()
  await expect(page.getByText(/The errors show no bend/)).toBeVisible()
  await lariat.tab('Runs').click()
  await expect(page.getByRole('option')).toContainText('Claims (count), weighted by Policies')

  await lariat.goTo('Predict')
  await expect(page.getByText(/fall between 0 and/)).toBeVisible()

  await lariat.goTo('Compare')
  await lariat.menu('undo')
  await expect(headline).toContainText('was made with other settings')
  await expect(page.getByText(/What changed: the weights\./)).toBeVisible()
})
