import { gzipSync } from 'node:zlib'
import { utils, write as writeBook } from '@e965/xlsx'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { expect, test } from './harness'

const lines = (count, line) =>
  Array.from({ length: count }, (_, row) => `${line(row, 1 + ((row * 7) % 11))}\n`).join('')

function workbook(rows, extras = {}) {
  const book = utils.book_new()
  utils.book_append_sheet(book, Object.assign(utils.aoa_to_sheet(rows), extras))
  return writeBook(book, { type: 'buffer', cellStyles: true })
}

test('a large workbook shows progress while it is parsed, and Cancel ends that', async ({ lariat, write }) => {
  const parts = unzipSync(workbook([['a', 'b']]))
  const rows = `<row>${'<c><v>1.5</v></c>'.repeat(20)}</row>`.repeat(250_000)
  parts['xl/worksheets/sheet1.xml'] = strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`)
  await lariat.open(write('large.xlsx', zipSync(parts, { level: 1 })))
  // It has no value for as long as the parser has said nothing.
  await expect(lariat.page.locator('progress:indeterminate')).toBeVisible()
  await lariat.button('Cancel').click()
  await expect(lariat.page.getByRole('progressbar')).toBeHidden()
  await lariat.open(write('small.csv.gz', gzipSync('a,b\n1,5\n4,2\n')))
  await expect(lariat.headline).toHaveText('small.csv.gz holds 2 rows and 2 columns')
})

test('hidden rows and day counts are each settled with one click', async ({ lariat, write }) => {
  const rows = [45_292, 45_301, 45_377, 45_413, 45_296, 45_333].map((day, row) => [day, row + 0.5])
  await lariat.open(
    write('book.xlsx', workbook([['Opened', 'Rent'], ...rows], { '!rows': [null, null, { hidden: true }] })),
  )
  await lariat.button('Yes, dates').click()
  await expect(lariat.page.getByRole('grid')).toContainText('2024')
  await lariat.button('Leave them out').click()
  await expect(lariat.headline).toHaveText('book.xlsx holds 5 rows and 2 columns')
  await lariat.button('Read them too').click()
  await expect(lariat.headline).toHaveText('book.xlsx holds 6 rows and 2 columns')
})

test('a second table under the same header is joined only when the user says so', async ({ lariat, write }) => {
  const table = `shop,sales\n${lines(10, (row, x) => `S${row},${x}`)}`
  await lariat.open(write('two.csv', `${table}\nYearly\n${table}`))
  await expect(lariat.headline).toHaveText('two.csv holds 10 rows and 2 columns')
  await lariat.button('It is the same table').click()
  await expect(lariat.headline).toHaveText('two.csv holds 20 rows and 2 columns')
})

test('a file in another currency is predicted only when the user says so', async ({ lariat, write }) => {
  await lariat.open(write('budget.csv', `Budget,Leads\n${lines(40, (row, x) => `$${x},${3 * x + (row % 3)}`)}`))
  await lariat.compare('Leads')
  await lariat.goTo('Predict')
  await lariat.tab('Score a file').click()
  await lariat.chooseInDialogs(write('new.csv', 'Budget\n£3\n£5\n'))
  await lariat.button(/^Choose a file/).click()
  await expect(lariat.page.getByRole('alert')).toContainText('Budget is in £ in new.csv')
  await lariat.button('Predict with the figures as they stand').click()
  await expect(lariat.page.getByText('Nothing was converted')).toBeVisible()
  await expect(lariat.page.getByRole('alert')).toBeHidden()
})
