import { keyNamedBy } from '@electron/reading/identifier'
import { prepareTable } from '@electron/services/data'
import { openTable } from '@electron/storage/table'
import { expect, test } from 'vitest'
import { read } from './read'

const csv = (rows, columns) =>
  [
    Object.keys(columns).join(),
    ...Array.from({ length: rows }, (_, i) =>
      Object.values(columns)
        .map((cell) => cell(i))
        .join(),
    ),
  ].join('\n')
const word = (n) => `w${n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`

test.each(['Store', 'store_id', 'RegionCode', 'Zip', 'Postal code', 'Code postal', 'N° magasin', 'Dealer number'])(
  '%s heads labels',
  (name) => expect(keyNamedBy(name, [])).not.toBeNull(),
)

test.each([
  'Stores',
  'Store size',
  'Sales per zip',
  'Lines of code',
  'Code quality',
  'Ref price',
  'Paid',
  'No of rooms',
  'Sensor (NO2)',
  'NO',
])('%s heads a measure', (name) => expect(keyNamedBy(name, [])).toBeNull())

test('numbers that label rows, and hundreds of words that repeat, are categories', async () => {
  const text = csv(900, {
    y: (i) => i / 7,
    Store: (i) => (i % 50 ? 10 + (i % 12) : ''),
    Shop: (i) => 100 + ((i * i) % 1009),
    'Order ID': (i) => 5000 + Math.floor(i / 1.1),
    Town: (i) => word(i % 300),
    Remark: (i) => (i % 3 ? 'fine' : word(i)),
  })
  const { ref, dataset } = await prepareTable((await read(text)).file, [])
  expect(dataset.columns.slice(1)).toMatchObject([
    { type: 'category', levelCount: 12, missing: 18 },
    { type: 'number', identifier: false },
    { type: 'number', identifier: true },
    { type: 'category', levelCount: 300 },
    { type: 'text' },
  ])
  const table = openTable(ref)
  const stores = Array.from(table.read(1, 0).subarray(0, 4), (code) => table.levels(1)[code])
  table.close()
  expect(stores).toEqual([undefined, '11', '12', '13'])
})

test('a suspected code is a blank until the user says that it is a number', async () => {
  const text = csv(40, { y: (i) => i / 3, Area: (i) => (i % 10 ? 50 + i : -999) })
  const area = async (steps, options) =>
    (await prepareTable((await read(text, options)).file, steps)).dataset.columns[1]
  expect(await area([])).toMatchObject({ missing: 4, min: 51 })
  expect(await area([{ kind: 'keep-code', value: -999, columns: ['Area'] }])).toMatchObject({ missing: 0, min: -999 })
  expect(await area([], { types: [{ column: 'Area', type: 'number' }] })).toMatchObject({ missing: 0, min: -999 })
})
