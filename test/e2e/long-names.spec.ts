import { expect, test } from './harness'
import { layoutFaults } from './overflow'

const STEM = 'How satisfied are you with the following aspects of our service? - '
const ASPECTS = ['Delivery', 'Price', 'Staff']
const ANSWERS = ['Very dissatisfied', 'Dissatisfied', 'Neither satisfied nor dissatisfied', 'Satisfied']
const TARGET = 'How much does your organisation expect to spend with us over the next five years?'
const TURNOVER = 'What was the total turnover of your organisation in the last financial year?'

/** Nine-digit amounts, and a column that gives the target away, for the sake of its banner. */
function survey() {
  const lines = Array.from({ length: 160 }, (_, row) => {
    const scores = [row % 4, Math.floor(row / 4) % 4, Math.floor(row / 16) % 4]
    const turnover = 1e8 + 7e6 * ((row * 37) % 101)
    const spend = Math.round(3e8 + 0.4 * turnover + 4e7 * scores[0] + 9e7 * Math.sin(row * row))
    return [...scores.map((score) => ANSWERS[score]), turnover, spend, 1.25 * spend]
  })
  return [[...ASPECTS.map((aspect) => STEM + aspect), TURNOVER, TARGET, `${TARGET} (with tax)`], ...lines].join('\n')
}

test('a survey’s questions and nine-digit amounts fit the smallest window, in both languages', async ({
  launch,
  write,
}) => {
  test.slow()
  const lariat = await launch(write('survey.csv', survey()))
  const { page } = lariat
  await lariat.resize(1024, 700)
  await lariat.compare(TARGET)
  await expect(lariat.headline).toContainText(/^“.+” matters most; /)
  await lariat.button('Lasso').click()

  /** The rows of the score table that a click at their middle would reach. */
  const scoresInSight = () =>
    page.locator('.scores tbody tr').evaluateAll(
      (rows) =>
        rows.filter((row) => {
          const { left, top, width, height } = row.getBoundingClientRect()
          return row.contains(document.elementFromPoint(left + width / 2, top + height / 2))
        }).length,
    )

  for (const language of ['en', 'fr']) {
    await lariat.call('desktop.setLanguage', language)
    await expect(page.locator('html')).toHaveAttribute('lang', language)
    for (const [place, step] of ['Data', 'Explore', 'Select', 'Compare'].entries()) {
      await page.getByRole('navigation').getByRole('button').nth(place).click()
      await page.getByRole('tab').first().waitFor()
      for (const tab of (await page.getByRole('tab').all()).reverse()) {
        await tab.click()
        const where = `${step}, ${await tab.innerText()}`
        await expect(page.locator('[aria-busy="true"], .waiting')).toHaveCount(0)
        await expect.poll(() => layoutFaults(page), { message: where }).toEqual([])
        if (step === 'Compare') expect(await scoresInSight(), where).toBeGreaterThanOrEqual(3)
      }
      if (step !== 'Explore') continue
      for (const aspect of ASPECTS)
        await expect(page.getByRole('option').getByTitle(STEM + aspect)).toHaveAttribute(
          'data-short',
          new RegExp(`${aspect}$`),
        )
    }
  }
})

test('a name is cut once, so that its end shows at any width', async ({ launch, write }) => {
  const wide = ['WAREHOUSE OWNERS', 'WOMEN MEMBERS', 'MOMENT OF WELCOME']
  const lariat = await launch(
    write(
      'survey.csv',
      ASPECTS.reduce((text, own, at) => text.replace(own, wide[at]), survey()),
    ),
  )
  await lariat.chooseTarget(TARGET)
  await lariat.goTo('Explore')
  const names = lariat.page.getByRole('option').getByTitle(STEM)
  await expect(names).toHaveCount(3)
  const overruns = (all) =>
    all.filter((name) => {
      const copy = Object.assign(document.createElement('span'), { textContent: name.dataset.short })
      name.append(copy)
      const { width } = copy.getBoundingClientRect()
      copy.remove()
      return width > name.clientWidth
    }).length
  for (let width = 1024; width <= 1440; width += 52) {
    await lariat.resize(width, 700)
    await expect.poll(() => names.evaluateAll(overruns), { message: `${width} wide` }).toBe(0)
  }
})

test('long levels that open alike show their ends, in the grid and in a segment’s rows', async ({ launch, write }) => {
  const plans = ['monthly', 'yearly'].map((how) => `Full service contract with support that is paid ${how}`)
  const rows = Array.from({ length: 600 }, (_, row) => [
    plans[row % 2],
    row % 5 ? 'West' : 'East',
    (row % 5 ? 100 : 40) + ((row * row) % 23),
  ])
  const lariat = await launch(write('plans.csv', ['Plan,Region,Sales', ...rows].join('\n')))
  const expectEnds = async (role) => {
    for (const plan of plans) {
      const cell = lariat.page.getByRole(role).and(lariat.page.getByTitle(plan)).first()
      await expect(cell).toContainText(plan.split(' ').at(-1))
      expect(await cell.evaluate((own) => own.scrollWidth - own.clientWidth)).toBe(0)
    }
  }
  await expectEnds('gridcell')
  await lariat.chooseTarget('Sales')
  await lariat.goTo('Explore')
  await lariat.tab('Segments').click()
  await expectEnds('cell')
})
