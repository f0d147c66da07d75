import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './harness'
import { shopsCsv } from './tables'

test.describe('during a fit', () => {
  test.skip(process.platform === 'win32', 'Windows cannot pause a process.')
  let fitter: number

  // Pausing the process makes the fit last as long as the test needs, on any machine.
  test.beforeEach(async ({ lariat, write }) => {
    await lariat.open(write('shops.csv', shopsCsv))
    await lariat.chooseTarget('Sales')
    await expect.poll(() => lariat.fitter()).toBeDefined()
    fitter = await lariat.fitter()
    process.kill(fitter, 'SIGSTOP')
    await lariat.goTo('Compare')
    await expect(lariat.page.getByRole('progressbar')).toBeVisible()
  })

  test('the death of the utility process costs that run alone', async ({ lariat }) => {
    process.kill(fitter, 'SIGKILL')
    await expect(lariat.page.getByRole('alert')).toContainText('stopped unexpectedly')
    await lariat.button('Compare models').click()
    await expect(lariat.headline).toContainText(/drives? Sales/)
    await expect(lariat.page.getByRole('alert')).toBeHidden()
  })

  test('Cancel ends it at once, and stores no run', async ({ lariat }) => {
    await lariat.button('Cancel').click()
    await expect(lariat.headline).toHaveText('The models have not been compared yet')
    // Once resumed it finds that it was told to end, unless it is already gone.
    await expect(() => expect(() => process.kill(fitter, 'SIGCONT')).toThrow('ESRCH')).toPass()
    await expect(lariat.page.getByRole('alert')).toBeHidden()
    await lariat.button('Compare models').click()
    await expect(lariat.headline).toContainText(/drives? Sales/)
    await lariat.tab('Earlier runs').click()
    await expect(lariat.page.getByRole('option')).toHaveCount(1)
  })
})

test('unsaved work is not lost without a question', async ({ lariat, write, folder }) => {
  const closeWindow = () => lariat.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await lariat.open(write('shops.csv', shopsCsv))
  await lariat.compare('Sales')

  await lariat.answerPrompts('Cancel')
  const attempts = [() => lariat.open(write('other.csv', shopsCsv)), () => lariat.menu('close'), closeWindow]
  for (const [before, attempt] of attempts.entries()) {
    await attempt()
    await expect.poll(() => lariat.prompts()).toEqual(Array(before + 1).fill('Save your changes to shops?'))
    await expect(lariat.page.locator('[aria-busy=true]')).toHaveCount(0)
    await expect(lariat.headline).toContainText(/drives? Sales/)
  }

  await lariat.answerPrompts('Save')
  await lariat.chooseInDialogs(join(folder, 'kept'))
  await Promise.all([lariat.app.waitForEvent('close'), closeWindow()])
  expect(existsSync(join(folder, 'kept.lariat'))).toBe(true)
  expect(readdirSync(join(folder, 'user-data', 'working'))).toEqual([])
})
