import { drawsFor } from '../../electron/examples/draws'
import { expect, test } from './harness'

/** Sales peak at 20 degrees, and a discount works in towns alone. */
function stalls() {
  const { uniform, normal } = drawsFor(4)
  const rows = Array.from({ length: 400 }, () => {
    const [heat, discount, isTown] = [Math.round(40 * uniform()), Math.round(30 * uniform()), uniform() < 0.5]
    const sales = 500 - (heat - 20) ** 2 + (isTown ? 8 * discount : 0) + 10 * normal()
    return [heat, discount, isTown ? 'Town' : 'Village', Math.round(9 * uniform()), Math.round(sales)].join()
  })
  return ['Heat,Discount,Place,Luck,Sales', ...rows].join('\n')
}

test('Compare opens on the drivers, takes what the user knows, and leads to an export', async ({ lariat, write }) => {
  const { page } = lariat
  const card = (name: string) => page.getByRole('region', { name, exact: true })
  const choose = (model: string) =>
    page.getByRole('table', { name: 'Scores' }).getByText(model, { exact: true }).click()
  await lariat.open(write('stalls.csv', stalls()))
  await lariat.compare('Sales')
  await expect(lariat.headline).toContainText(/^Heat.* Sales; Curves predicts it/)
  await expect(card('Heat')).toContainText(/Highest near (1[7-9]|2[0-3]), where it is [34]\d0 more than at 0/)
  await expect(card('Discount, with Place')).toContainText(
    /Where Place is “Town”: rises by 2[345]0 .* “Village”: (hardly changes|no clear change)/,
  )

  await lariat.button('What you know about Heat').click()
  await page.getByRole('radio', { name: 'can only rise' }).check()
  await lariat.button('Compare again').click()
  await expect(card('Heat')).toContainText(/only rises.*Rises by/)
  await page.getByRole('checkbox', { name: 'Pairs' }).uncheck()
  await expect(card('Discount, with Place')).toBeHidden()
  await expect(card('Discount')).toBeVisible()
  await expect(lariat.button('Use Curves')).toBeEnabled()
  const { spec } = (await lariat.call('runs.use', { id: 3 })).at(-1)
  expect(spec.models.find(({ name }) => name === 'curves').grid).toEqual({ rising: ['Heat'], pairs: ['off'] })

  await choose('OLS')
  await expect(card('Discount')).toContainText(/Rises by \d+ each time Discount grows by 10\./)
  await expect(card('Luck')).toBeHidden()
  await lariat.button('Show 2 slight effects').click()
  await expect(card('Luck')).toContainText('Unproven')
  await expect(card('Discount')).not.toContainText('Unproven')
  await page.getByRole('radio', { name: 'Table' }).check()
  await expect(page.getByText('Coefficient', { exact: true })).toBeVisible()
  await expect(page.getByRole('option').filter({ hasText: 'Unproven' })).toContainText([/Luck/])
  await page.getByRole('radio', { name: 'Charts' }).check()
  await choose('Boosted trees')
  await expect(card('Heat')).toContainText(/Highest near (1[6-9]|2[0-4])/)

  await lariat.next()
  await lariat.tab('Report and exports').click()
  await lariat.button(/^Use .* instead$/).click()
  await expect(lariat.button('Save the calculator…')).toBeEnabled()
})
