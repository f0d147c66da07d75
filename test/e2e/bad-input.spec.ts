import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './harness'
import { shopsCsv } from './tables'

test('a file that cannot be opened is named with the cause, and the project stays', async ({
  lariat,
  write,
  folder,
}) => {
  await lariat.open(write('shops.csv', shopsCsv))
  await lariat.compare('Sales')
  await lariat.chooseInDialogs(join(folder, 'shops.lariat'))
  await lariat.menu('save')
  await expect(lariat.page.getByText('Saved', { exact: true })).toBeVisible()
  const saved = readFileSync(join(folder, 'shops.lariat'))
  const verdict = await lariat.headline.innerText()

  for (const [name, content, cause] of [
    ['nothing.csv', '', /empty|no rows/],
    [
      'program.csv',
      Uint8Array.from({ length: 4096 }, (_, index) => (index * index) % 251),
      /not a table|not text|binary/,
    ],
    ['cut.lariat', saved.subarray(0, saved.length / 2), /damaged/],
    ['text.lariat', shopsCsv, /not a Lariat project/],
  ] as const) {
    await lariat.open(write(name, content))
    await expect(lariat.page.getByRole('alert')).toContainText(name)
    await expect(lariat.page.getByRole('alert')).toContainText(cause)
    await expect(lariat.headline).toHaveText(verdict)
    await expect(lariat.page.getByText('Saved', { exact: true })).toBeVisible()
  }
})

test('a column that cannot be the target is refused with the cause', async ({ lariat, write }) => {
  const rows = shopsCsv
    .split('\n')
    .map((line, row) => `${line},${row ? `0.7,remark ${row} on the shop` : 'Rate,Comment'}`)
  await lariat.open(write('shops.csv', rows.join('\n')))
  for (const [column, cause] of [
    ['Rate', /same value/],
    ['Comment', /free text/],
  ] as const) {
    await lariat.chooseTarget(column)
    await expect(lariat.page.getByText(cause).first()).toBeVisible()
    await expect(lariat.button(/^Compare/)).toBeDisabled()
  }

  await lariat.open(write('three.csv', rows.slice(0, 4).join('\n')))
  await expect(lariat.page.getByRole('navigation')).toContainText('3 rows')
  await lariat.chooseTarget('Sales')
  await expect(lariat.page.getByText(/at least 6/).first()).toBeVisible()
  await expect(lariat.button(/^Compare/)).toBeDisabled()
})
