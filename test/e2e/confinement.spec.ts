import { once } from 'node:events'
import { createServer } from 'node:http'
import { pathToFileURL } from 'node:url'
import { expect, test } from './harness'
import { salesCsv, shopsCsv } from './tables'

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

test('another page gets no answer, even with the same address and bridge', async ({ lariat }) => {
  const answer = await lariat.app.evaluate(async ({ app, BrowserWindow }) => {
    const preload = `${app.getAppPath()}/out/preload/index.cjs`
    const other = new BrowserWindow({ show: false, webPreferences: { preload } })
    await other.loadURL('app://lariat/index.html')
    const asked = `lariat.call(1, 'project.start').then(() => 'answered', String)`
    return other.webContents.executeJavaScript(asked).finally(() => other.destroy())
  })
  expect(answer).toContain('Unknown sender')
})

test('the page reaches no file that the user did not choose', async ({ lariat, write }) => {
  const { app, page } = lariat
  const path = write('private.csv', shopsCsv)
  expect(await lariat.call('project.open', { from: 'recent', path })).toBeNull()
  expect(await lariat.call('project.open', { from: 'recovery', id: path })).toBeNull()
  await page.evaluate((path) => window.lariat.offer(new File([], path)), path)
  expect(await lariat.call('project.open', { from: 'offered', path })).toBeNull()
  expect(await lariat.call('project.current')).toBeNull()

  const statusOf = (url: string) =>
    app.evaluate(({ net }, url) => net.fetch(url).then(({ status }) => status, String), url)
  expect(await statusOf('app://lariat/index.html')).toBe(200)
  const outside = write('private.html', 'private')
  const climb = (up: string) => `app://lariat/${up.repeat(20)}${pathToFileURL(outside).pathname.slice(1)}`
  for (const up of ['../', '..%2f', '%2e%2e/', '..%5c']) expect(await statusOf(climb(up))).toBe(404)
  await expect(page.evaluate((url) => fetch(url), pathToFileURL(outside).href)).rejects.toThrow('Failed to fetch')
  expect(lariat.errors.splice(0).join()).toContain('private.html')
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
  await lariat.finished()
  await lariat.button('OLS').click()
  await expect(page.getByRole('region', { name: '<b>x</b>' }).getByRole('img')).toBeVisible()
  await page.getByRole('radio', { name: 'Table' }).check()
  await page.getByRole('radio', { name: 'Equation' }).check()
  await expect(page.getByText(/^Sales = .*\s×\s<b>x<\/b> −\s.*\s×\s__proto__/)).toBeVisible()
  await expect(page.locator('b, i')).toHaveCount(0)
})
