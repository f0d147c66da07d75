import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { utils, write as writeBook } from '@e965/xlsx'
import { expect, test } from './harness'

const SHOPS = 'shop,zone,sales\nA,1,10\nB,2,20\nC,1,31\nD,2,8\nE,1,14\nF,2,25\nG,1,19\n'

const heading = ({ page }, name) => page.getByRole('columnheader').filter({ hasText: name })
const tab = ({ page }, name) => page.getByRole('tab', { name }).click()

async function pick({ page }, label, column) {
  await page.getByRole('button', { name: new RegExp(`^${label}:`) }).click()
  await page.getByRole('listbox').getByRole('option', { name: column, exact: true }).click()
}

test('chooses a sheet, and overrules a type once the workbook is gone', async ({ lariat, write, folder }) => {
  const book = utils.book_new()
  utils.book_append_sheet(
    book,
    utils.aoa_to_sheet([
      ['a', 'b'],
      [5, 2],
      [3, 4],
      [9, 1],
    ]),
    'First',
  )
  utils.book_append_sheet(
    book,
    utils.aoa_to_sheet([
      ['zone', 'sales', 'rent'],
      [7, 2, 3],
      [7, 5, 8],
    ]),
    'Second',
  )
  const source = write('book.xlsx', writeBook(book, { type: 'buffer' }))
  await lariat.open(source)
  await expect(lariat.headline).toHaveText('book.xlsx holds 3 rows and 2 columns')
  await lariat.button('Choose a sheet').click()
  await lariat.page.getByLabel('Sheet', { exact: true }).selectOption('Second')
  await expect(lariat.headline).toHaveText('book.xlsx holds 2 rows and 3 columns')

  await lariat.chooseInDialogs(join(folder, 'saved.lariat'))
  await lariat.menu('save')
  await expect(lariat.page.getByText('Saved', { exact: true })).toBeVisible()
  await lariat.menu('close')
  rmSync(source)
  await lariat.button('Open a file…').click()
  await heading(lariat, 'zone').click()
  await lariat.page.getByLabel('Type', { exact: true }).selectOption('Category')
  await expect(heading(lariat, 'zone')).toContainText('Category')
})

test('pastes a table', async ({ lariat }) => {
  await lariat.app.evaluate(({ clipboard }) => clipboard.writeText('Ville\tCoût\r\nSète\t12,5 €\r\nNîmes\t7,25 €\r\n'))
  await lariat.button('Paste a table').click()
  await expect(lariat.headline).toHaveText('Pasted table holds 2 rows and 2 columns')
  await expect(lariat.page.getByRole('gridcell')).toHaveText(['Sète', '12.5', 'Nîmes', '7.25'])
})

test('replaces the data, says what changed, and survives a bad file', async ({ lariat, write }) => {
  await lariat.open(write('may.csv', SHOPS.replace('zone', 'size')))
  await pick(lariat, 'Column to predict', 'sales')
  await lariat.offerData(write('bad.csv', 'zone,sales\n1,2\n"3,4\n'))
  await expect(lariat.page.getByText(/A quote \("\) opens in the row at line 3 of bad.csv/)).toBeVisible()
  await expect(lariat.headline).toHaveText('7 rows and 2 other columns to predict sales')

  await lariat.offerData(write('june.csv', `size,sales,rent\n${'N,12,5\nS,9,7\n'.repeat(4)}`))
  await expect(lariat.page.getByRole('dialog').getByRole('listitem')).toHaveText([
    'New: rent.',
    'Gone: shop.',
    'Changed type: size (Number to Category).',
  ])
  await lariat.button('Replace').click()
  await expect(lariat.headline).toHaveText('8 rows and 2 other columns to predict sales')
})

test('prepares the data in steps that can be undone', async ({ lariat, write }) => {
  const { page } = lariat
  await lariat.open(write('shops.csv', `${SHOPS}H,2,-999\nI,1,-999\n`))
  await lariat.button('Yes, missing').click()
  await expect(heading(lariat, 'sales')).toContainText('2 blanks')

  await tab(lariat, 'Prepare')
  await pick(lariat, 'Where', 'sales')
  await page.getByLabel('Value').fill('12')
  await lariat.button('Leave them out').click()
  await expect(page.getByRole('rowheader')).toHaveText(['2', '3', '5', '6', '7', '8', '9'])

  await page.getByRole('rowheader', { name: '3' }).click()
  await lariat.button('Leave out 1 row').click()
  await page.getByLabel('Or a usual one').selectOption('Square')
  await pick(lariat, 'Of', 'sales')
  await lariat.button('Add it').click()
  await expect(page.getByRole('gridcell', { name: '625' })).toBeVisible()
  await expect(lariat.headline).toHaveText('shops.csv holds 6 rows and 4 columns')

  await lariat.menu('undo')
  await expect(lariat.headline).toHaveText('shops.csv holds 6 rows and 3 columns')
})

test('reaches the far corner of a long table and of a wide one by keyboard', async ({ lariat, write }) => {
  const list = (count, item) => Array.from({ length: count }, (_, at) => item(at))
  const wide = [list(50_000, (at) => `c${at}`), list(50_000, () => 3), list(50_000, (at) => (at === 49_999 ? 777 : 4))]
  const long = ['a,b', ...list(400_000, (at) => `5,${at === 399_999 ? 777 : at % 7}`)]
  for (const [name, lines] of Object.entries({ 'long.csv': long, 'wide.csv': wide })) {
    await lariat.open(write(name, lines.join('\n')))
    await expect(lariat.headline).toContainText(name, { timeout: 30_000 })
    await lariat.page.getByRole('grid').press('Control+End')
    await expect(lariat.page.getByRole('gridcell', { name: '777' })).toBeInViewport({ ratio: 0.9 })
  }
})
