import { expect, test } from './harness'
import { shopsCsv } from './tables'

test('the language changes at once, keeps the work, and is remembered', async ({ launch, write }) => {
  const first = await launch(write('shops.csv', shopsCsv))
  await first.compare('Sales')
  const scores = first.page.getByRole('table').first()
  await expect(scores).toContainText(/\d\.\d\d/)
  await first.menu('language.fr')
  await expect(first.page.locator('html')).toHaveAttribute('lang', 'fr')
  await expect(scores).toContainText(/\d,\d\d/)
  await expect(scores).not.toContainText(/\d\.\d\d/)
  expect(await first.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('language').label)).toBe(
    'Langue',
  )
  await first.quit()

  const second = await launch()
  await expect(second.page.getByRole('group', { name: 'Langue' })).toBeVisible()
  await second.button('English').click()
  await expect(second.page.getByRole('group', { name: 'Language' })).toBeVisible()
  await expect(second.page.locator('html')).toHaveAttribute('lang', 'en')
})
