import { parquetWriteBuffer } from 'hyparquet-writer'
import { expect, test } from 'vitest'
import { ColumnCursor, pageOf } from '@electron/formats/parquet-column'
import { faultOf, read } from '../reading/read'

const fileWith = (columnData, options) => Buffer.from(parquetWriteBuffer({ columnData, ...options }))
const rows = (count, valueAt) => Array.from({ length: count }, (_, row) => valueAt(row))

test('several row groups are read in order', async () => {
  const x = Array.from({ length: 2500 }, (_, row) => (row % 10 ? row / 8 : null))
  const columnData = [
    { name: 'x', data: x, type: 'DOUBLE' },
    { name: 'big', data: x.map((_, row) => BigInt(row * 3)), type: 'INT64' },
    { name: 'when', data: x.map(() => new Date('2024-03-25T06:30Z')), type: 'TIMESTAMP' },
    { name: 'kind', data: x.map((_, row) => (row % 2 ? 'Total' : 'Part')), type: 'STRING' },
  ]
  const bytes = fileWith(columnData, { rowGroupSize: 1000 })
  const { cells } = await read(bytes)
  expect([cells.x, cells.big.at(-1), cells.when[0], cells.kind.at(-1)]).toEqual([x, 7497, '2024-03-25 06:30', 'Total'])
  expect(await faultOf(read(bytes.subarray(0, 5000)))).toMatch(/^unreadable: .* cut off/)
})

test.each(['PLAIN', 'RLE_DICTIONARY'])('blanks keep their rows across small pages of %s', async (encoding) => {
  const price = rows(20_000, (row) => (row % 7 === 0 || (row > 900 && row < 2500) ? null : 10.5 + (row % 13)))
  const day = rows(20_000, (row) => (row % 5 === 1 ? null : `2024-03-${10 + (row % 17)}`))
  const columnData = [
    { name: 'row', type: 'INT32', data: rows(20_000, (row) => 3 * row) },
    { name: 'price', type: 'DOUBLE', data: price, encoding },
    { name: 'day', type: 'TIMESTAMP', data: day.map((one) => one && new Date(one)), encoding },
  ]
  expect((await read(fileWith(columnData, { pageSize: 500 }))).cells).toMatchObject({ price, day })
})

test.each(['PLAIN', 'RLE_DICTIONARY'])('a long identifier keeps every digit in %s', async (encoding) => {
  const ids = rows(2000, (row) => (row < 150 ? BigInt(row) : 9_007_199_254_740_993n + BigInt(2 * row)))
  const columnData = [
    { name: 'id', type: 'INT64', data: ids, encoding },
    { name: 'size', type: 'DOUBLE', data: rows(2000, (row) => row / 4) },
  ]
  expect((await read(fileWith(columnData, { pageSize: 500 }))).cells.id).toEqual(ids.map(String))
})

test('a list becomes its JSON text, beside flat columns', async () => {
  const schema = [
    { name: 'root', num_children: 2 },
    { name: 'tags', repetition_type: 'OPTIONAL', converted_type: 'LIST', num_children: 1 },
    { name: 'list', repetition_type: 'REPEATED', num_children: 1 },
    { name: 'element', repetition_type: 'REQUIRED', type: 'INT32' },
    { name: 'size', repetition_type: 'REQUIRED', type: 'DOUBLE' },
  ]
  const columnData = [
    { name: 'tags', data: [[1, 2], null, [3, 4, 5]] },
    { name: 'size', data: [1.5, 4, 7] },
  ]
  expect((await read(fileWith(columnData, { schema, rowGroupSize: 2 }))).cells).toEqual({
    tags: ['[1,2]', null, '[3,4,5]'],
    size: [1.5, 4, 7],
  })
})

test('a column that ends before its group is an error, not a run of blanks', () => {
  const cursor = new ColumnCursor([pageOf([1, 2]), pageOf([3])].values())
  expect(() => cursor.take(4)).toThrow(/fewer rows/)
})
