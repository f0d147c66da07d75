import { RESPONSES } from '../unit/engine/likelihoods'
import { randomness } from '../unit/engine/support'
import { expect, test } from './harness'

function claimsCsv(seed, count) {
  const random = randomness(seed)
  const rows = random.times(count, (row) => {
    const [age, town] = [random.normal(), row % 3]
    const claims = RESPONSES.count.draw(1.4 * age + town - 2.6, random)
    return [claims, age.toFixed(4), ['North', 'South', 'East'][town], random.normal().toFixed(3), 1 + (row % 7)]
  })
  return ['Claims,Age,Town,Noise,Policies', ...rows].join('\n')
}

test('a weighted count is chosen, compared, predicted and undone', async ({ launch, write }) => {
  const lariat = await launch(write('claims.csv', claimsCsv(1, 900)))
  const { page, headline } = lariat
  const shot = async (name) => { await page.waitForTimeout(700); await page.screenshot({ path: `/tmp/counts-${name}.png` }) } // SHOT
  await lariat.resize(1024, 700)
  await lariat.chooseTarget('Claims')
  await lariat.button('More options').click()
  // A 0 has no logarithm, and a weight is never below 0.
  await expect(page.getByRole('radio')).toHaveCount(2)
  const weights = page.getByRole('combobox', { name: 'Weigh rows by' })
  await expect(weights.getByRole('option')).toHaveText(['Nothing: all count alike', 'Policies'])
  await page.getByLabel('As a count').check()
  await weights.selectOption('Policies')
  await shot(1) // SHOT
  await page.keyboard.press('Escape')
  await expect(lariat.button('As a count · Weighted by Policies')).toBeVisible()

  await lariat.goTo('Select')
  await expect(page.getByRole('main')).toContainText('Deviance')
  await expect(page.getByRole('main')).toContainText('Noise')
  await expect(page.getByRole('main')).not.toContainText('Policies')
  await shot(2) // SHOT

  await lariat.goTo('Compare')
  const scores = page.getByRole('table', { name: 'Scores' })
  await expect(scores).toContainText('Deviance on unseen rows')
  await lariat.button('Lasso').click()
  await lariat.tab('Penalty').click()
  await expect(page.getByText(/^ln\(average Claims\) = /)).toBeVisible()
  await shot(3) // SHOT
  await lariat.button('Poisson regression').click()
  await lariat.tab('What drives it').click()
  await expect(page.getByText(/A rise of 1 goes with (9|10)\d% more Claims/)).toBeVisible()
  await shot(4) // SHOT
  await lariat.tab('Errors').click()
  await expect(page.getByText(/The errors show no bend/)).toBeVisible()
  await shot(5) // SHOT
  await lariat.tab('Runs').click()
  await expect(page.getByRole('option')).toContainText('Claims (count), weighted by Policies')

  await lariat.goTo('Predict')
  await expect(page.getByText(/fall between 0 and/)).toBeVisible()
  await shot(6) // SHOT

  await lariat.goTo('Compare')
  await lariat.menu('undo')
  await expect(headline).toContainText('was made with other settings')
  await expect(page.getByText(/What changed: the weights\./)).toBeVisible()
})
