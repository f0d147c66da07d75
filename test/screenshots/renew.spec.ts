// Renews docs/images from the real app: `npm run screenshots`.
import { test } from '../e2e/harness'

/** Charts are drawn after the text around them. */
const DRAWING_MS = 1000

async function compare(lariat, example: RegExp, height: number) {
  await lariat.resize(1440, height)
  await lariat.button(example).click()
  await lariat.goTo('Compare')
  await lariat.finished()
}

async function shoot({ page }, name: string) {
  await page.locator('[aria-busy="true"]').first().waitFor({ state: 'hidden' })
  await page.evaluate(() => document.activeElement?.blur())
  await page.mouse.move(0, 0)
  await page.waitForTimeout(DRAWING_MS)
  await page.screenshot({ path: `docs/images/${name}.png` })
}

test('what a new site will earn', async ({ lariat }) => {
  await compare(lariat, /New sites/, 980)
  await shoot(lariat, 'compare')
})

test('whom to call', async ({ lariat }) => {
  await compare(lariat, /Customers who left/, 800)
  await lariat.goTo('Predict')
  for (const [name, amount] of Object.entries({ 'Reaching a yes brings': '120', 'Acting on anyone costs': '30' })) {
    await lariat.page.getByRole('spinbutton', { name }).fill(amount)
    await lariat.page.keyboard.press('Enter')
  }
  await lariat.headline.getByText(/^Act on/).waitFor()
  await shoot(lariat, 'decide')
})

test('what drives weekly sales', async ({ lariat }) => {
  await compare(lariat, /Weekly sales and adverts/, 980)
  await lariat.tab('Contributions').click()
  await lariat.page.getByRole('region', { name: 'Totals' }).waitFor()
  await shoot(lariat, 'weekly')
})
