import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './harness'
import type { Lariat } from './lariat'
import { salesCsv, shopsCsv } from './tables'

/** Price steps from 10 to 50 where Size reaches 60, which no straight line can follow. */
const stepCsv = [
  'Price,Size,Age',
  ...Array.from({ length: 200 }, (_, row) =>
    [(row % 100 < 60 ? 10 : 50) + (row % 3) - 1, row % 100, (row * 37) % 41].join(),
  ),
].join('\n')

async function addModels(lariat: Lariat, ...names: string[]) {
  await lariat.button('Add a model').click()
  for (const name of names) await lariat.page.getByRole('checkbox', { name, exact: true }).check()
}
async function addToQuickModels(lariat: Lariat, ...names: string[]) {
  await addModels(lariat, ...names)
  for (const name of ['Curves', 'Boosted trees'])
    await lariat.page.getByRole('checkbox', { name, exact: true }).uncheck()
}
const scores = (lariat: Lariat) => lariat.page.getByRole('table', { name: 'Scores' })

test('a tree finds a step, says that it paid, and gives its rule', async ({ launch, write }) => {
  const lariat = await launch(write('steps.csv', stepCsv))
  const { page } = lariat
  await lariat.compare('Price')
  await addToQuickModels(lariat, 'Decision tree')
  await lariat.button('Settings of Decision tree').click()
  await page.getByLabel('Greatest depth').fill('1.5')
  await expect(page.getByRole('alert')).toContainText('whole numbers')
  await expect(lariat.button('Apply and run')).toBeDisabled()
  await page.getByLabel('Greatest depth').fill('1')
  await lariat.button('Apply and run').click()

  await expect(lariat.headline).toContainText('Decision tree predicts Price')
  await expect(page.getByText(/Bending paid: \d+% less error with Decision tree/)).toBeVisible()
  await lariat.tab('Tuning').click()
  await expect(page.getByRole('img', { name: 'Fewest rows in a leaf: tuning error' })).toBeVisible()
  await lariat.tab('What drives it').click()
  await expect(page.getByRole('img', { name: 'The tree sorts the rows into 2 groups' })).toBeVisible()
  await page.getByLabel('What to show').selectOption('Rules')
  await expect(page.getByRole('group', { name: 'Rules' }).getByRole('cell')).toHaveText([
    'Size ≥ 59.5',
    '50',
    '80',
    'Size < 59.5',
    /^(10|9\.9\d)$/,
    '120',
  ])
  await page.getByLabel('What to show').selectOption('Importance')
  await expect(page.getByText(/^Shuffling Size raises/)).toBeVisible()
  await lariat.button('Use Decision tree').click()
  await expect(page.getByRole('navigation').locator('[aria-current]')).toContainText('Predict')
  const shares = page.getByRole('region', { name: 'What moves this prediction' })
  const size = page.getByRole('slider', { name: 'Size' })
  await expect(shares).toContainText(/groups this case with 120 rows: Size < 59\.5\.\s*No single value moves/)
  await size.press('End')
  await expect(shares).toContainText(/80 rows: Size ≥ 59\.5\.\s*Size\s*\+(40|39\.9)/)
})

test('a dozen models leave room for the charts in a small window', async ({ launch, write }) => {
  const lariat = await launch(write('shops.csv', salesCsv(60, ['Visitors', 'Rent', 'Noise'])))
  const { page } = lariat
  await lariat.resize(1024, 700)
  await lariat.compare('Sales')
  await addModels(lariat)
  for (const box of await page.getByRole('group').getByRole('checkbox').all()) await box.check()
  await lariat.button('Settings of Stepwise').click()
  await page.getByLabel('Criterion').selectOption('BIC')
  await lariat.button('Apply and run').click()
  await lariat.button('Neural network').waitFor({ timeout: 60_000 })
  await expect(page.getByText(/The extra complexity did not pay/)).toBeVisible()
  await expect(scores(lariat).getByRole('rowheader')).toHaveCount(15)

  await lariat.button('Stepwise').click()
  await lariat.tab('Tuning').click()
  await expect(page.getByText(/^Stepwise was fitted with Criterion = BIC/)).toBeVisible()
  await lariat.button('Lasso').click()
  for (const part of [
    page.getByRole('slider').last(),
    page.getByText(/^Textbook form/),
    page.getByText('Guessing the mean', { exact: true }),
  ])
    await expect(part).toBeInViewport({ ratio: 0.99 })
})

test('Lasso shows AIC and BIC, saves its λ line, and can prefer a larger λ', async ({ launch, write, folder }) => {
  const lariat = await launch(write('shops.csv', shopsCsv))
  const { page } = lariat
  await lariat.compare('Sales')
  await lariat.button('Lasso').click()
  await lariat.tab('Penalty').click()
  const label = await page.getByRole('slider').first().innerText()
  await lariat.chooseInDialogs(join(folder, 'chart.svg'))
  await lariat.button('Save this chart').first().click()
  await lariat.button('Save as SVG…').click()
  await expect(() => expect(readFileSync(join(folder, 'chart.svg'), 'utf8')).toContain(label)).toPass()
  await page.getByLabel('What the chart shows').selectOption('AIC, BIC')
  await expect(page.getByText(/^AIC is lowest with [2-5] columns, and BIC with [23]\./)).toBeVisible()

  await addModels(lariat)
  await page.getByLabel('Prefer simpler settings').check()
  await lariat.button('Apply and run').click()
  await lariat.tab('Earlier runs').click()
  await expect(page.getByText('2 runs in this project')).toBeVisible()
  await lariat.button('Lasso').click()
  await lariat.tab('Penalty').click()
  await expect(page.getByText(/keeps 2 columns/)).toBeVisible()
  const lambdaIn = (text: string) => Number(text.slice('λ = '.length))
  await expect
    .poll(async () => lambdaIn(await page.getByRole('slider').first().innerText()))
    .toBeGreaterThan(lambdaIn(label))
})

test.describe('while a slow model runs', () => {
  test.beforeEach(async ({ lariat, write }) => {
    await lariat.open(write('many.csv', salesCsv(5000, [...'abcdefghijklmnopqrst'])))
    await lariat.compare('Sales')
    await addToQuickModels(lariat, 'Neural network', 'Support vectors')
    await lariat.button('Apply and run').click()
    await expect(lariat.headline).toHaveText('4 of 6 models compared so far…')
    await expect(scores(lariat)).toContainText('Still to come')
    await lariat.button('Ridge').click()
  })

  test('Cancel keeps the others, as a run that says so', async ({ lariat }) => {
    await lariat.button('Cancel').click()
    await expect(lariat.page.getByRole('note')).toContainText(/^This run was cancelled before .* had finished/)
    await expect(lariat.headline).toContainText(/drives? Sales/)
    await expect(lariat.button('Use Ridge')).toBeEnabled()
    await lariat.button('Run them all').click()
    await expect(lariat.headline).toContainText('compared so far')
  })

  test('so does a crash', async ({ lariat }) => {
    const find = ({ app }) => app.getAppMetrics().find(({ name }) => name === 'Lariat comparing').pid
    process.kill(await lariat.app.evaluate(find), 'SIGKILL')
    await expect(lariat.page.getByRole('note')).toContainText('stopped unexpectedly before')
    await expect(scores(lariat)).toContainText('did not finish')
    await expect(scores(lariat)).toContainText('Elastic Net')
  })
})

test('a yes/no target has its own scores, and a threshold that is kept', async ({ lariat }) => {
  const { page } = lariat
  await lariat.button(/^Customers who left/).click()
  await page.getByLabel('Yes means').selectOption('no')
  await expect(page.getByRole('navigation')).toContainText('Target: Left is no')
  await lariat.menu('undo')
  await expect(page.getByLabel('Yes means')).toHaveValue('yes')
  await lariat.goTo('Compare')
  await expect(lariat.headline).toContainText(/drives? Left.* ranks a yes above a no [78]\d% of the time/)
  await expect(scores(lariat)).toContainText(/Log loss.*AUC.*Logistic regression.*Guessing the usual rate/)
  await lariat.button('Lasso').click()
  await lariat.tab('Penalty').click()
  await expect(page.getByText(/^Log-odds\(Left: yes\) = /)).toBeVisible()

  await lariat.button('Add a model').click()
  await expect(page.getByRole('checkbox', { name: 'Logistic regression' })).toBeChecked()
  await expect(page.getByRole('checkbox', { name: 'Support vectors' })).toBeDisabled()
  await expect(page.getByRole('group', { name: 'Support vectors' })).toContainText('predicts amounts only')
  await page.keyboard.press('Escape')

  await lariat.tab('Errors').click()
  const counts = async () =>
    (
      await page
        .getByRole('table', { name: /^Unseen rows/ })
        .locator('strong')
        .allInnerTexts()
    ).map((text) => Number(text.replace(',', '')))
  await expect.poll(counts).toHaveLength(4)
  const [found, missed, falseAlarms, cleared] = await counts()
  expect(found + missed + falseAlarms + cleared).toBe(1500)
  expect(missed).toBeGreaterThan(found)
  await page.getByRole('slider', { name: 'Threshold' }).fill('15')
  await lariat.goTo('Data')
  await lariat.goTo('Compare')
  await expect(page.getByText('Say “yes” from a chance of 15%')).toBeVisible()
  const lower = await counts()
  expect(lower[0] + lower[1]).toBe(found + missed)
  expect(lower[0]).toBeGreaterThan(lower[1])
  expect(lower[2]).toBeGreaterThan(falseAlarms)
})

test('a logarithmic model is labelled as one, and scored in the target’s units', async ({ launch, write }) => {
  const lariat = await launch(write('steps.csv', stepCsv))
  await lariat.chooseTarget('Price')
  await lariat.button('More options').click()
  await lariat.page.getByLabel('By its logarithm').check()
  await lariat.page.keyboard.press('Escape')
  await lariat.goTo('Compare')
  await lariat.button('Lasso').click()
  await lariat.tab('Penalty').click()
  await expect(lariat.page.getByText(/^ln\(Price\) = /)).toBeVisible()
  await expect(
    scores(lariat)
      .getByRole('row', { name: /^Lasso/ })
      .getByRole('cell')
      .nth(1),
  ).toHaveText(/^1\d\./)
})

test('Lasso finds the five sensors among 2,000, where OLS cannot fit', async ({ lariat }) => {
  test.slow()
  await lariat.button(/^100 rows/).click()
  await lariat.goTo('Compare')
  await expect(lariat.headline).toContainText(/drives? Yield.*Lasso predicts it/, { timeout: 180_000 })
  await lariat.button('Lasso').click()
  await expect(scores(lariat)).toContainText('OLS was skipped')
  await lariat.page.getByRole('radio', { name: 'Table' }).check()
  await expect(lariat.page.getByRole('option').nth(4)).toBeVisible()
  const strongest = (await lariat.page.getByRole('option').allInnerTexts()).slice(0, 5)
  expect(strongest.map((text) => Number(/Sensor (\d+)/.exec(text)[1])).sort((a, b) => a - b)).toEqual([
    17, 404, 950, 1333, 1789,
  ])
})

test('the lesson shows Lasso drop a column that Ridge keeps, and a penalty calm small samples', async ({
  launch,
  write,
}) => {
  const lariat = await launch(write('shops.csv', shopsCsv))
  await lariat.compare('Sales')
  await lariat.button('Lasso').click()
  await lariat.tab('Penalty').click()
  await lariat.button('See what a penalty does').click()
  const lesson = lariat.page.getByRole('dialog', { name: 'See what a penalty does' })
  const [slider, state] = [lesson.getByRole('slider'), lesson.getByRole('status')]
  await expect(state).toContainText('they all choose the same line')
  await slider.fill('49')
  await expect(state).toContainText(/Ridge keeps \d\d% of it, and Lasso \d%/)
  await slider.press('ArrowRight')
  await expect(state).toContainText('it has dropped Visitors. Ridge still keeps')

  await lariat.tab('Why that helps').click()
  await slider.press('End')
  await expect(state).toContainText('too strong')
  await lariat.button(/^Predict Sales from/).click()
  await lariat.page.getByRole('option', { name: 'Noise' }).click()
  await expect(state).toContainText('predict the other rows better')
  await lariat.page.keyboard.press('Escape')
  await expect(lariat.button('See what a penalty does')).toBeFocused()
})

test('a file that was refused can be read in another way', async ({ lariat, write }) => {
  await lariat.open(write('bare.csv', 'north,south,east'))
  await expect(lariat.page.getByRole('alert')).toContainText('no rows of data')
  await lariat.button('Read it another way').click()
  await lariat.page.getByRole('spinbutton').fill('0')
  await lariat.button('Try again').click()
  await expect(lariat.headline).toHaveText('bare.csv holds 1 row and 3 columns')
})
