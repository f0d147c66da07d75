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

test('the window keeps its size, and dialogs their folder, from one start to the next', async ({
  launch,
  write,
  folder,
}) => {
  const size = ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize()
  const first = await launch()
  await first.resize(1100, 720)
  const chosen = await first.app.evaluate(size)
  await first.open(write('shops.csv', shopsCsv))
  await first.page.getByRole('navigation').waitFor()
  await first.quit()

  const second = await launch()
  expect(await second.app.evaluate(size)).toEqual(chosen)
  await second.app.evaluate(({ dialog }) => {
    dialog.showOpenDialog = async (_window, { defaultPath }) => {
      globalThis.shownFolder = defaultPath
      return { canceled: true, filePaths: [] }
    }
  })
  await second.menu('open')
  await expect.poll(() => second.app.evaluate(() => globalThis.shownFolder)).toBe(folder)
})
