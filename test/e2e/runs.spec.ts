import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { command } from './command'
import { expect, test } from './harness'
import { monthCsv, shopsCsv } from './tables'

const runsOf = async (lariat) => (await lariat.call('project.current')).runs
const scores = ({ page }) => page.getByRole('table', { name: 'Scores' })

async function compareCustomers(lariat) {
  await lariat.call('project.open', { from: 'example', name: 'customers' })
  await lariat.page.reload()
  await lariat.goTo('Compare')
  await lariat.finished()
}

test('a run keeps its own unit', async ({ launch, write }) => {
  const lariat = await launch(write('may.csv', monthCsv()))
  await lariat.compare('Sales')
  await lariat.replaceData(write('june.csv', monthCsv({ currency: '$' })))
  await lariat.goTo('Compare')
  await expect(scores(lariat)).toContainText('RMSE (€)')
  await expect(lariat.headline).toHaveText('Run 1 was made on earlier data')
  for (const tab of ['What drives it', 'Earlier runs']) {
    await lariat.tab(tab).click()
    await expect(lariat.page.getByRole('tabpanel', { name: tab })).toContainText('€')
    await expect(lariat.page.getByRole('main')).not.toContainText('$')
  }
})

test('a run keeps its own threshold, and a move of it can be undone', async ({ lariat }) => {
  const threshold = lariat.page.getByRole('slider', { name: 'Threshold' })
  await compareCustomers(lariat)
  await lariat.tab('Errors').click()
  await threshold.fill('15')
  await threshold.fill('25')
  await lariat.button('Undo').click()
  await expect(threshold).toHaveValue('15')
  await lariat.goTo('Data')
  await lariat.page.getByLabel(/yes/i).selectOption('no')
  await lariat.goTo('Compare')
  await expect(lariat.headline).toContainText('Run 1 was made with other settings')
  await expect(threshold).toHaveValue('15')
})

test('a model chosen in Predict is unsaved work, and stays with its run', async ({ launch, write, folder }) => {
  const lariat = await launch(write('shops.csv', shopsCsv))
  const { page } = lariat
  const [project, model] = [join(folder, 'kept.lariat'), page.getByRole('combobox', { name: 'Model' })]
  await lariat.compare('Sales')
  await lariat.chooseInDialogs(project)
  await lariat.menu('save')
  await expect(page.getByText('Saved', { exact: true })).toBeVisible()
  await lariat.goTo('Predict')
  await model.selectOption('ridge')
  await expect(page.getByText('Saved', { exact: true })).toBeHidden()

  await lariat.goTo('Data')
  await lariat.chooseTarget('Rent')
  await lariat.menu('run')
  await expect(lariat.headline).toContainText(/drives? Rent/)
  await lariat.menu('undo')
  await lariat.goTo('Predict')
  await expect(model).toHaveValue('ridge')
  await lariat.menu('save')
  await expect(page.getByText('Saved', { exact: true })).toBeVisible()
  await command('export', project, '--out', join(folder, 'model.json'))
  expect(JSON.parse(readFileSync(join(folder, 'model.json'), 'utf8'))).toMatchObject({
    model: 'ridge',
    target: 'Sales',
  })
})

test('a late reply to a change of step does not call later work saved', async ({ launch, write, folder }) => {
  const lariat = await launch(write('shops.csv', shopsCsv))
  const { page } = lariat
  await lariat.compare('Sales')
  await lariat.chooseInDialogs(join(folder, 'kept.lariat'))
  await lariat.menu('save')
  await expect(page.getByText('Saved', { exact: true })).toBeVisible()
  // Both in one task, so that the main process can answer neither in between.
  await page.evaluate(async () => {
    ;[...document.querySelectorAll<HTMLElement>('nav button')].at(-1).click()
    for (let tick = 0; tick < 50; tick++) await Promise.resolve()
    const model = document.querySelector<HTMLSelectElement>('select[aria-label=Model]')
    model.value = 'ridge'
    model.dispatchEvent(new Event('change'))
  })
  await expect.poll(async () => (await runsOf(lariat))[0].model).toBe('ridge')
  await expect(page.getByText('Saved', { exact: true })).toBeHidden({ timeout: 2000 })
})

test('an AUC reads the same in the headline, the table, the sidebar and the list of runs', async ({ lariat }) => {
  await compareCustomers(lariat)
  const [auc] = (await lariat.page.getByRole('navigation').innerText()).match(/(?<=AUC )0\.\d+/)
  await expect(lariat.headline).toContainText(`${auc.slice(2, 4)}% of the time`)
  await expect(
    scores(lariat)
      .getByRole('row', { name: /recommended/i })
      .getByRole('cell', { name: auc, exact: true }),
  ).toBeVisible()
  await lariat.tab('Earlier runs').click()
  await expect(lariat.page.getByRole('listbox')).toContainText(`AUC ${auc}`)
})

test('runs that differ only in their data are labelled by it', async ({ launch, write }) => {
  const lariat = await launch(write('may.csv', monthCsv({ rows: 90 })))
  await lariat.compare('Sales')
  await lariat.replaceData(write('june.csv', monthCsv({ rows: 80 })))
  await lariat.menu('run')
  await lariat.tab('Earlier runs').click()
  await expect(lariat.page.getByRole('listbox').getByRole('option')).toHaveText([
    /june\.csv, 80 rows/,
    /may\.csv, 90 rows/,
  ])
})

test('Predict never shows one run’s number under another’s target', async ({ launch, write }) => {
  const lariat = await launch(write('shops.csv', shopsCsv))
  await lariat.compare('Sales')
  await lariat.goTo('Predict')
  await expect(lariat.headline).toContainText('in this case')
  await lariat.goTo('Data')
  await lariat.chooseTarget('Rent')
  await lariat.menu('run')
  await expect(lariat.headline).toContainText(/drives? Rent/)
  await lariat.page.evaluate(() => {
    window.headlines = new Set()
    const note = () => window.headlines.add(document.querySelector('h1')?.textContent)
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true })
  })
  await lariat.goTo('Predict')
  await expect(lariat.headline).toHaveText(/Rent\D+\d(\.\d+)?\D*$/)
  const seen = await lariat.page.evaluate(() => [...window.headlines])
  expect(seen.filter((text) => text?.includes('in this case'))).toEqual([await lariat.headline.textContent()])
})

test('a file that changed since its preview is previewed again, not saved', async ({ launch, write, folder }) => {
  const lariat = await launch(write('may.csv', monthCsv()))
  const [{ page }, scored] = [lariat, join(folder, 'scored.csv')]
  await lariat.compare('Sales')
  await lariat.goTo('Predict')
  await lariat.tab('Score a file').click()
  await lariat.chooseInDialogs(write('new.csv', 'Visitors,Region\n3,North\n4,South\n'))
  await lariat.button(/^Choose a file/).click()
  await expect(page.getByRole('cell', { name: '4', exact: true })).toBeVisible()
  write('new.csv', 'Visitors,Region\n3,North\n9,South\n')
  await lariat.chooseInDialogs(scored)
  await lariat.button(/^Save as CSV/).click()
  await expect(page.getByRole('alert')).toContainText('new.csv has changed since its preview')
  await expect(page.getByRole('cell', { name: '9', exact: true })).toBeVisible()
  expect(existsSync(scored)).toBe(false)
  await lariat.button(/^Save as CSV/).click()
  await expect(page.getByText('Saved as scored.csv.')).toBeVisible()
  expect(readFileSync(scored, 'utf8')).toContain('9,South')
})

test.describe('while a comparison runs', () => {
  test.skip(process.platform === 'win32', 'Windows cannot pause a process.')
  let resume

  // Pausing the process makes the comparison last as long as the test needs, on any machine.
  test.beforeEach(async ({ lariat, write }) => {
    await lariat.open(write('shops.csv', shopsCsv))
    await lariat.chooseTarget('Sales')
    await expect.poll(() => lariat.fitter()).toBeDefined()
    const fitter = await lariat.fitter()
    process.kill(fitter, 'SIGSTOP')
    resume = () => {
      try {
        process.kill(fitter, 'SIGCONT')
      } catch (error) {
        // It was ended with its comparison.
        if (error.code !== 'ESRCH') throw error
      }
    }
    await lariat.goTo('Compare')
    await expect(lariat.page.getByRole('progressbar')).toBeVisible()
  })
  test.afterEach(() => resume())

  test('unticking a column is scored beside it, and does not end it', async ({ lariat }) => {
    await lariat.goTo('Select')
    await lariat.page.getByRole('option', { name: /^Noise/ }).click()
    await expect(lariat.page.getByRole('region', { name: 'How this choice scores' })).toContainText('predicts Sales')
    resume()
    await expect.poll(() => runsOf(lariat)).toMatchObject([{ stopped: false, spec: { features: null } }])
  })

  test('Run after a change of target fits the new target', async ({ lariat }) => {
    await lariat.goTo('Data')
    await lariat.chooseTarget('Rent')
    await lariat.goTo('Compare')
    await lariat.menu('run')
    resume()
    await expect(lariat.headline).toContainText(/^(?!Run).*drives? Rent/)
    expect((await runsOf(lariat)).at(-1).spec.target).toBe('Rent')
  })

  test('a change of target says what is still being compared', async ({ lariat }) => {
    await lariat.goTo('Data')
    await lariat.chooseTarget('Rent')
    await lariat.goTo('Compare')
    await expect(lariat.page.getByRole('note')).toContainText('The comparison for Sales goes on')
    resume()
    await expect(lariat.headline).toHaveText('Run 1 was made with other settings')
  })
})
