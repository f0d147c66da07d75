import { expect, test } from './harness'

/** Sales are 160 on a monthly plan under 35, 40 in the east, and otherwise 100. `Idle` has nothing to do with them. */
const rows = Array.from({ length: 1800 }, (_, row) => {
  const [plan, age] = [['Monthly', 'Yearly', '<b>Free</b>'][row % 3], 18 + ((row * 7) % 50)]
  const region = row % 11 ? 'West' : 'East'
  const sales = region === 'East' ? 40 : plan === 'Monthly' && age < 35 ? 160 : 100
  return { number: row + 1, plan, age, region, sales: sales + ((row * row) % 23) - 9, idle: (row ** 3 * 7919) % 1009 }
})
const csv = ['Plan,Age,Region,Sales,Idle', ...rows.map((row) => Object.values(row).slice(1).join())].join('\n')

test('Explore lists the segments, shows and copies their rows, and says when there is none', async ({
  lariat,
  write,
}) => {
  const { page } = lariat
  await lariat.open(write('plans.csv', csv))
  await lariat.chooseTarget('Sales')
  await lariat.goTo('Explore')
  await lariat.tab('Segments').click()
  const list = page.getByRole('radiogroup', { name: 'Segments' })
  await expect(list).toContainText('Age is under 35')
  await expect(list).toContainText('Plan is Monthly')

  const east = rows.filter(({ region }) => region === 'East')
  await list.getByText('Region is East', { exact: true }).click()
  const card = page.getByRole('region', { name: `Its ${east.length} rows` })
  await expect(card.getByRole('row').nth(2)).toHaveText(new RegExp(`^${east[1].number}\\s*${east[1].sales}\\s*East`))
  await expect(card).toContainText('<b>Free</b>')
  await card.getByRole('button', { name: /^Show more/ }).click()
  await expect(card.getByRole('row')).toHaveCount(east.length + 1)
  await card.getByRole('button', { name: 'Copy for a spreadsheet' }).click()
  await expect(card.getByRole('button', { name: 'Copied' })).toBeVisible()
  const copied = await lariat.app.evaluate(({ clipboard }) => clipboard.readText())
  const numbers = copied
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => parseInt(line))
  expect(numbers).toEqual(east.map(({ number }) => number))

  await lariat.goTo('Data')
  await lariat.chooseTarget('Idle')
  await lariat.goTo('Explore')
  await expect(page.getByRole('heading', { name: 'No segment stands out for average Idle' })).toBeVisible()
})
