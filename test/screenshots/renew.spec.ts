// Renews docs/images from the real app: `npm run screenshots`.
import { test } from '../e2e/harness'

/** Charts are drawn after the text around them. */
const DRAWING_MS = 600

test('the New sites example, step by step', async ({ lariat }) => {
  test.setTimeout(180_000)
  const { page } = lariat
  await lariat.resize(1280, 800)
  await lariat.button(/New sites/).click()
  for (const [name, sign] of [
    ['explore', 'Fisher test'],
    ['select', 'How this choice scores'],
    ['compare', 'Curves predicts it'],
  ]) {
    if (name === 'compare') await lariat.resize(1440, 980)
    await lariat.next()
    await page.getByText(sign).waitFor({ timeout: 0 })
    await page.mouse.move(0, 0)
    await page.waitForTimeout(DRAWING_MS)
    await page.screenshot({ path: `docs/images/${name}.png` })
  }
})
