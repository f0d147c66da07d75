import { expect, test } from './harness'
import { monthCsv, shopsCsv } from './tables'

const settingsOf = async (lariat) => (await lariat.call('project.current')).settings
const heading = ({ page }, name) => page.getByRole('columnheader').filter({ hasText: name })

test('a slip of the header row loses no choice, and each change can be undone', async ({ launch, write }) => {
  const lariat = await launch(write('shops.csv', shopsCsv))
  const { page, headline } = lariat
  await lariat.chooseTarget('Sales')
  await lariat.goTo('Select')
  await page.getByRole('option', { name: /^Noise/ }).click()
  await lariat.goTo('Data')
  const { selection } = await settingsOf(lariat)
  expect(selection.ticked).toHaveLength(4)

  await lariat.tab('Reading').click()
  await page.getByLabel('Header row').press('ArrowUp')
  await expect(headline).toContainText('holds 119 rows')
  await page.getByLabel('Header row').press('ArrowDown')
  await expect(headline).toHaveText('120 rows and 5 other columns to predict Sales')
  expect((await settingsOf(lariat)).selection).toEqual(selection)

  const undo = page.getByRole('complementary').getByRole('button', { name: 'Undo' })
  await undo.click()
  await expect(page.getByRole('note').first()).toContainText('This data has no column Sales')
  await expect(page.getByLabel('Header row')).toHaveValue('2')
  await undo.dblclick()
  await expect.poll(async () => (await settingsOf(lariat)).selection.rule).toBe('all')
  await expect(page.getByLabel('Header row')).toHaveValue('1')
  await lariat.button('Redo').dblclick()
  await expect(headline).toContainText('holds 119 rows')
})

test('a typed code is missing only in the columns that are ticked', async ({ launch, write }) => {
  const rows = Array.from({ length: 60 }, (_, row) => [
    row % 6 ? 1 + (row % 5) : 77,
    60 + (row % 30),
    3 * row + (row % 7),
  ])
  const lariat = await launch(write('survey.csv', ['rating,age,spend', ...rows].join('\n')))
  const { page } = lariat
  await lariat.tab('Reading').click()
  await page.getByLabel('Also means “missing”').fill('77')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('checkbox', { name: /^rating 10 rows, far/ })).toBeChecked()
  await expect(page.getByRole('checkbox', { name: /^age 2 rows, among/ })).not.toBeChecked()
  await lariat.button('Missing in 1 column').click()
  await expect(heading(lariat, 'rating')).toContainText('10 blanks')
  await expect(heading(lariat, 'age')).not.toContainText('blank')

  await lariat.compare('spend')
  await lariat.goTo('Predict')
  const spendAt = (age) =>
    lariat.call('predict.case', {
      run: 1,
      model: 'ols',
      level: 0.9,
      values: controls.map(({ name, usual }) => (name === 'age' ? age : usual)),
    })
  const { controls } = await lariat.call('predict.form', { run: 1, model: 'ols', level: 0.9 })
  const [before, at, after] = (await Promise.all([76, 77, 78].map(spendAt))).map(({ value }) => value)
  expect(at).toBeCloseTo((before + after) / 2, 8)
})

test('Replace data shows what would change, and changes nothing until it is agreed to', async ({ launch, write }) => {
  const lariat = await launch(write('may.csv', monthCsv({ rows: 200 })))
  await lariat.chooseTarget('Sales')
  await lariat.offerData(write('june.csv', monthCsv({ rows: 30 })))
  await expect(lariat.page.getByRole('dialog')).toContainText(/from 200 rows to 30\..*under half as many/)
  await lariat.button('Cancel').click()
  expect((await lariat.call('project.current')).dataset.rows).toBe(200)
  await expect(lariat.headline).toContainText('200 rows')
})

test('Replace data can be undone and redone, and keeps the runs of both', async ({ launch, write }) => {
  const lariat = await launch(write('may.csv', monthCsv({ rows: 200 })))
  await lariat.compare('Sales')
  await lariat.replaceData(write('june.csv', monthCsv({ rows: 150 })))
  await lariat.menu('run')
  await expect(lariat.headline).toContainText(/drives? Sales/)
  await lariat.goTo('Data')
  await lariat.menu('undo')
  await expect(lariat.headline).toContainText('200 rows')
  await expect.poll(async () => (await settingsOf(lariat)).shownRun).toBe(1)
  await lariat.menu('redo')
  await expect(lariat.headline).toContainText('150 rows')
  expect((await lariat.call('project.current')).runs).toHaveLength(2)
})

test('the header is found again when a title line has gone', async ({ launch, write }) => {
  const lariat = await launch(write('may.csv', `Report\nMay\n${monthCsv({ rows: 40 })}`))
  await lariat.call('data.reread', { headerRow: 3 })
  await lariat.page.reload()
  await lariat.chooseTarget('Sales')
  await lariat.replaceData(write('june.csv', `June\n${monthCsv({ rows: 50 })}`))
  await expect(lariat.headline).toHaveText('50 rows and 2 other columns to predict Sales')
})

test('a new currency is pointed out', async ({ launch, write }) => {
  const lariat = await launch(write('may.csv', monthCsv()))
  await lariat.offerData(write('june.csv', monthCsv({ currency: '$' })))
  await expect(lariat.page.getByRole('note')).toContainText('Another unit or currency: Sales (€ to $)')
})

test('choices, steps and earlier runs follow a renamed column and level', async ({ launch, write }) => {
  const may = write('may.csv', monthCsv())
  const lariat = await launch(may)
  const { page } = lariat
  await lariat.call('data.reread', { types: [{ column: 'Visitors', type: 'number' }] })
  const step = { kind: 'drop-where', formula: 'Region = "West"', of: ['Region'] }
  await lariat.call('project.setSettings', { ...(await settingsOf(lariat)), preparation: [step] })
  await page.reload()
  await lariat.compare('Sales')
  const june = write('june.csv', monthCsv({ header: 'Turnover,Footfall,REGION', regions: ['Nord', 'South', 'Ouest'] }))
  await lariat.offerData(june)
  await expect(page.getByRole('note').first()).toContainText('The new data has no Sales')
  await page.getByLabel('What became of Sales').selectOption('Turnover')
  await page.getByLabel('What became of Visitors').selectOption('Footfall')
  await page.getByLabel('What became of North').selectOption('Nord')
  await page.getByLabel('What became of West').selectOption('Ouest')
  await expect(page.getByRole('dialog')).toContainText('from 60 rows to 60.')
  await lariat.button('Replace').click()
  await expect(lariat.headline).toHaveText('60 rows and 2 other columns to predict Turnover')
  expect((await lariat.call('data.reading')).options.types).toEqual([{ column: 'Footfall', type: 'number' }])

  async function predictionsFor(path) {
    await lariat.chooseInDialogs(path)
    const file = await lariat.call('predict.chooseFile')
    const { predictions } = await lariat.call('predict.score', { run: 1, model: 'ols', level: 0.9, file, options: {} })
    return predictions
  }
  expect(await predictionsFor(june)).toEqual(await predictionsFor(may))
})
