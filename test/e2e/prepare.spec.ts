import { expect, test } from './harness'

const ANSWERS = ['Strongly disagree', 'Disagree', 'Neutral', 'Agree', 'Strongly agree']
const SURVEY = [
  'Net sales,Cost,Region,Service',
  ...Array.from({ length: 80 }, (_, row) => {
    const answer = (row * 7) % 5
    return [
      100 + 20 * answer + ((row * 13) % 47),
      20 + (row % 11),
      ['North', 'East', 'South'][row % 3],
      ANSWERS[answer],
    ]
  }),
].join('\n')

test('formulas, tidying and a survey’s answers, from the file to a prediction', async ({ launch, write }) => {
  const lariat = await launch(write('survey.csv', SURVEY))
  const { page } = lariat
  const dialog = page.getByRole('dialog')
  const formula = dialog.getByLabel('Formula', { exact: true })
  const inspect = async (name) => {
    await page.getByRole('columnheader', { name }).click()
    await lariat.tab('Column').click()
  }

  await lariat.tab('Prepare').click()
  await lariat.button('Write a formula…').click()
  await dialog.getByLabel('Name').fill('Margin')
  await formula.pressSequentially('ne')
  await page.keyboard.press('Enter')
  await formula.pressSequentially(' - Costs * 1,5')
  await expect(dialog.getByRole('alert')).toContainText('There is no column named “Costs”')
  await expect(dialog.locator('mark')).toHaveText('Costs')
  await formula.fill('[Net sales] - cost * 1,5')
  await expect(dialog.getByRole('row').nth(1).getByRole('cell')).toHaveText(['100', '20', '70'])
  await lariat.button('Add the step').click()
  await expect(lariat.headline).toHaveText('survey.csv holds 80 rows and 5 columns')

  await lariat.button('Write a condition…').click()
  await formula.fill('Margin > 1000')
  await lariat.button('Add the step').click()
  await expect(dialog.getByRole('alert')).toContainText('would leave no rows')
  await formula.fill('Margin <> 70')
  await lariat.button('Add the step').click()
  await expect(lariat.headline).toHaveText('survey.csv holds 79 rows and 5 columns')

  await lariat.button(/^Change this step: Add Margin/).click()
  await dialog.getByLabel('Name').fill('Gain')
  await lariat.button('Change the step').click()
  await expect(page.getByRole('listitem').last()).toHaveText('Keep rows where Gain <> 70')
  await lariat.button(/^Remove this step: Add Gain/).click()
  await expect(page.getByRole('listitem')).toContainText('There is no column named “Gain”')
  await lariat.menu('undo')
  await expect(lariat.headline).toHaveText('survey.csv holds 79 rows and 5 columns')

  await lariat.chooseTarget('Region')
  await lariat.button('Which answers mean yes?').click()
  await page.getByRole('checkbox', { name: 'South' }).check()
  await page.getByRole('checkbox', { name: 'East' }).check()
  await page.keyboard.press('Escape')
  await expect(lariat.headline).toHaveText('79 rows and 4 other columns to predict Region')

  await inspect('Region')
  await lariat.button('Merge values…').click()
  await dialog.getByLabel('East').fill('North')
  await lariat.button('Add the step').click()
  await lariat.chooseTarget('Service')
  await inspect('Service')
  await lariat.button('Rename…').click()
  await dialog.getByLabel('Name').fill('Opinion')
  await lariat.button('Add the step').click()
  await expect(lariat.headline).toHaveText('79 rows and 4 other columns to predict Opinion')
  await lariat.button('Order…').click()
  await expect(dialog.getByRole('listitem')).toHaveText(ANSWERS.map((answer, at) => `${answer}${at + 1}`))
  await lariat.button('Cancel').click()

  await lariat.goTo('Compare')
  await page.getByRole('table', { name: 'Scores' }).waitFor()
  await lariat.goTo('Predict')
  await expect(lariat.headline).toContainText('Opinion')
})
