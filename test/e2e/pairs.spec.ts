import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { expect, test } from './harness'

function crossingCsv() {
  const generator = xoroshiro128plus(7)
  generator.jump()
  const draw = () => 4 * uniformFloat64(generator) - 2
  const rows = Array.from({ length: 600 }, (_, row) => {
    const [discount, wind, isTrade] = [10 + 3 * draw(), draw(), row % 2]
    const sales = 100 + (isTrade ? -4 : 4) * (discount - 10) + 3 * draw()
    return [discount.toFixed(2), isTrade ? 'Trade' : 'Retail', wind.toFixed(2), sales.toFixed(2)].join()
  })
  return ['Discount,Segment,Wind,Sales', ...rows].join('\n')
}

test('Explore points to a pair and colours by it, and the verdicts keep both of its columns', async ({
  lariat,
  write,
}) => {
  const { page } = lariat
  await lariat.open(write('pair.csv', crossingCsv()))
  await lariat.chooseTarget('Sales')
  await lariat.goTo('Explore')
  await expect(page.getByText('Discount and Segment matter together')).toBeVisible()
  await lariat.button('Show the pair').click()
  await expect(page.getByRole('heading', { name: 'Sales against Discount, by Segment' })).toBeVisible()
  await lariat.button('One colour').click()
  await expect(lariat.button('Colour by another column')).toBeVisible()

  await lariat.goTo('Select')
  await page.getByRole('tab', { name: 'Verdicts' }).click()
  await expect(page.getByRole('heading', { name: '2 of 3 columns earn their place' })).toBeVisible()
  await page.getByRole('tab', { name: 'How few' }).click()
  await lariat.button('Keep these 2').click()
  await expect(page.getByLabel('How they are ranked')).toHaveValue('curves')
})
