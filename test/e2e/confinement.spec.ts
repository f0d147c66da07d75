import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, test } from './harness'
import { salesCsv } from './tables'

test('the page is sandboxed, and reaches neither Node nor the network', async ({ lariat }) => {
  const { app, page } = lariat
  const preferences = await app.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined'])

  const requests = []
  const server = createServer((request, response) => response.end(String(requests.push(request.url))))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}/`
  try {
    await expect(page.evaluate((url) => fetch(url, { mode: 'no-cors' }), url)).rejects.toThrow('Failed to fetch')
    await expect(app.evaluate(({ net }, url) => net.fetch(url), url)).rejects.toThrow('BLOCKED')
    expect(await page.evaluate((url) => window.open(url), url)).toBeNull()
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied')
    await page.evaluate((url) => void (location.href = url), url)
    expect(await page.evaluate(() => location.href)).toBe('app://lariat/index.html')
    expect(requests).toEqual([])
  } finally {
    server.close()
  }
  expect(lariat.errors.splice(0).join()).toContain('Content Security Policy')
})

test('column names stay text on every step', async ({ launch, write }) => {
  const lariat = await launch(write('names.csv', salesCsv(80, ['<b>x</b>', '__proto__', '{count}', '<i>y</i>'])))
  const { page } = lariat
  await lariat.chooseTarget('Sales')
  await lariat.next()
  await expect(page.getByText('<b>x</b> leads.')).toBeVisible()
  await expect(page.getByRole('option', { name: /__proto__/ })).toBeVisible()
  await lariat.tab('Between columns').click()
  await expect(async () => {
    await page
      .getByRole('img', { name: /say the same thing/ })
      .locator('canvas')
      .first()
      .hover({ force: true })
    await expect(page.getByText(/^r = /)).toBeVisible({ timeout: 500 })
  }).toPass()
  await expect(page.locator('i')).toHaveCount(0)
  await lariat.next()
  await expect(page.getByRole('option', { name: '{count}' })).toBeVisible()
  await lariat.next()
  await lariat.tab('What drives it').click()
  await page.getByRole('radio', { name: 'Equation' }).check()
  await expect(page.getByText(/^Sales = .*\s×\s<b>x<\/b> −\s.*\s×\s__proto__/)).toBeVisible()
  await expect(page.locator('b, i')).toHaveCount(0)
})
