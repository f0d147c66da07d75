import { readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from './harness'
import { shopsCsv } from './tables'

test('Open works without a Documents folder', async ({ lariat }) => {
  await lariat.app.evaluate(({ app, dialog }) => {
    const getPath = app.getPath.bind(app)
    app.getPath = (name) => {
      if (name === 'documents') throw new Error("Failed to get 'documents' path")
      return getPath(name)
    }
    dialog.showOpenDialog = async (_window, { defaultPath }) => {
      globalThis.shownFolder = defaultPath
      return { canceled: true, filePaths: [] }
    }
  })
  await lariat.menu('open')
  await expect.poll(() => lariat.app.evaluate(() => globalThis.shownFolder)).toBe(homedir())
})

test('no process keeps a closed project’s file open', async ({ lariat, write }) => {
  test.skip(process.platform !== 'linux', 'It looks in /proc')
  async function held() {
    const pids = await lariat.app.evaluate(({ app }) =>
      app.getAppMetrics().flatMap(({ pid, serviceName }) => (/node/.test(serviceName ?? '') ? pid : [])),
    )
    const links = pids.flatMap((pid) => readdirSync(`/proc/${pid}/fd`).map((fd) => `/proc/${pid}/fd/${fd}`))
    return links.map((link) => readlinkSync(link)).filter((path) => path.includes('.lariat')).length
  }
  await lariat.open(write('shops.csv', shopsCsv))
  await lariat.compare('Sales')
  await expect(lariat.headline).toContainText(/drives? Sales/)
  await expect(async () => expect(await held()).toBeGreaterThan(0)).toPass()
  await lariat.menu('close')
  await expect(async () => expect(await held()).toBe(0)).toPass({ timeout: 20_000 })
  await lariat.open(write('again.csv', shopsCsv))
  await lariat.compare('Sales')
})

test('on a screen of 1080 lines at 150%, every step is in reach, and SQL is saved for a database', async ({
  lariat,
  write,
  folder,
}) => {
  const [, least] = await lariat.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getMinimumSize())
  expect(least).toBeLessThanOrEqual(672)
  // Less the title and the menu.
  await lariat.resize(1280, 620)
  await lariat.open(write('shops.csv', shopsCsv))
  await lariat.compare('Sales')
  for (const step of ['Data', 'Explore', 'Select', 'Compare', 'Predict']) {
    await lariat.goTo(step)
    await expect(lariat.headline).toBeInViewport()
    await expect(lariat.page.getByRole('navigation').getByRole('button').last()).toBeInViewport()
  }
  await lariat.tab('Report and exports').click()
  await lariat.page.getByRole('radio', { name: 'PostgreSQL' }).check()
  await lariat.chooseInDialogs(join(folder, 'model.sql'))
  await lariat.button('Save the SQL…').click()
  await expect(lariat.page.getByText(/Saved .*model\.sql/)).toBeVisible()
  expect(readFileSync(join(folder, 'model.sql'), 'utf8')).toMatch(/For PostgreSQL[^]*::float8/)
})
