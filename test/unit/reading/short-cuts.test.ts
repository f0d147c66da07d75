// Each quick path must give what the plain one does.
import fc from 'fast-check'
import { parquetWriteBuffer } from 'hyparquet-writer'
import { expect, test } from 'vitest'
import { meaningOf, readMeaning } from '@electron/reading/cells'
import { readFullDate } from '@electron/reading/dates'
import { Dictionary } from '@electron/reading/dictionary'
import { readNumber } from '@electron/reading/numbers'
import { SpilledWords } from '@electron/storage/spilled-words'
import { foldWord, isoDate } from '@shared/dataset'
import { read } from './read'

const joined = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength }).map((some) => some.join(''))

test('no value is taken for a mere word', () => {
  const starts = [
    'Note',
    'EUR',
    'US$',
    'kr.',
    'PT',
    'Q',
    'Jan',
    'Monday, 3 March',
    'März',
    'n/a',
    'None',
    'Err:',
    'inf',
  ]
  const rest = [' ', '-', '1', '20', '502', '2020', ' 2020', ' 8:30', '5M', ',5', '(3)', '２', '\u200b', '\u00a0', 'x']
  const texts = fc.sample(fc.tuple(fc.constantFrom(...starts), fc.option(joined(rest, 3))), {
    numRuns: 30_000,
    seed: 1,
  })
  const cells = [...new Set(texts.map((parts) => parts.join('')))]
  expect(cells.filter((cell) => meaningOf(cell).kind !== readMeaning(cell).kind)).toEqual([])
  expect(cells.map(meaningOf)).toEqual(cells.map(readMeaning))
  expect(new Set(cells.map((cell) => readMeaning(cell).kind))).toEqual(
    new Set(['word', 'number', 'date', 'missing', 'error']),
  )
})

test('a plain decimal is read as any number is, with either mark', () => {
  const digits = joined(['0', '0', '1', '7'], 5)
  for (const [sign, whole, part] of fc.sample(fc.tuple(fc.constantFrom('', '-'), digits, digits), {
    numRuns: 3000,
    seed: 1,
  })) {
    const text = `${sign}${whole}.${part}`
    expect(readMeaning(text), text).toEqual({ kind: 'number', padded: false, ...readNumber(text) })
  }
})

test('a date written in full is the day that the calendar says, or no date', () => {
  const two = (value) => String(value).padStart(2, '0')
  const days = fc.sample(fc.tuple(fc.integer({ min: 1000, max: 9999 }), fc.nat(13), fc.nat(32)), {
    numRuns: 2000,
    seed: 1,
  })
  for (const [year, month, day] of [...days, ...[1900, 1972, 2000, 2023, 2100].map((year) => [year, 2, 29])]) {
    const date = new Date(Date.UTC(year, month - 1, day))
    const expected = date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? +date / 86_400_000 : NaN
    for (const mark of '-/.')
      for (const parts of [
        [year, month, day],
        [day, month, year],
      ]) {
        const text = parts.map(two).join(mark)
        const quick = readFullDate(text)
        expect(quick?.dayFirst ?? NaN, text).toBe(expected)
        if (quick) expect(readMeaning(text), text).toEqual({ kind: 'date', ...quick })
      }
  }
})

test('numbers in groups are read from bytes as they are from text', async () => {
  const gap = fc.constantFrom(' ', '\u00a0', '\u202f', "'", '.', ',')
  const digits = fc.constantFrom('000', '250', '999', '250', '12', '1234')
  const cell = fc
    .tuple(
      fc.constantFrom('1', '-12', '123', '0', '1234'),
      fc.array(fc.tuple(gap, digits), { maxLength: 5 }),
      fc.constantFrom('', '', ',5', ',25', '.25', ',250', '.250', ',', ',2500', ',5e2'),
    )
    .map((parts) => parts.flat(2).join(''))
  const cells = fc.sample(cell, { numRuns: 3000, seed: 1 })
  for (const decimal of [',', '.']) {
    // A space after a cell sends it through the reader of text.
    const lines = cells.map((text, row) => `${row % 7};${text};${text} `)
    const types = ['bytes', 'text'].map((column) => ({ column, type: 'number' }))
    const { bytes, text } = (await read(['n;bytes;text', ...lines].join('\n'), { decimal, types })).cells
    expect(bytes).toEqual(text)
    expect(bytes.filter((value) => Math.abs(value) > 1e6).length).toBeGreaterThan(100)
  }
  const inDoubt = await read('n\tv\n3\t1,250\n1\t7,125\n2\t4,500\n')
  expect(inDoubt.codes).toContain('ambiguous-number')
})

test.each([
  ['in memory', 1e9],
  ['partly on disk', 0],
])('words %s are numbered by their folded forms', (_, left) => {
  const pieces = ['a', 'A', 'é', 'É', 'e\u0301', 'k', '\u212a', ' b', '  B', 'b', '@', '`', ...'0123456789']
  const texts = fc.sample(joined(pieces, 5), { numRuns: 40_000, seed: 1 }).map((text) => text.trim())
  const spill = new SpilledWords()
  const dictionary = new Dictionary(0, { left, spill })
  const codes = Float64Array.from(texts, (text) => dictionary.ticketFor(text))
  dictionary.settle(codes)
  const words = [...dictionary.words()]
  spill.close()

  const groups = Map.groupBy(texts, foldWord)
  expect(groups.size).toBeGreaterThan(11_000)
  expect(words.map(foldWord)).toEqual([...groups.keys()])
  expect(Array.from(codes, (code) => foldWord(words[code]))).toEqual(texts.map(foldWord))
  const commonest = (group) => [...Map.groupBy(group, String).values()].sort((a, b) => b.length - a.length)[0][0]
  if (left) expect(words).toEqual([...groups.values()].map((group) => commonest(group).normalize()))
})

test.each([
  ['mere words', ['Paris', 'Paris', 'PARIS', 'Sète', 'Lille'], 'Paris'],
  ['words, and then blanks and numbers', ['Paris', 'PARIS', 'PARIS', '#N/A', 'NA', '12', '3 kg'], 'PARIS'],
])('%s that come again are read as new ones are', async (_, later, spelling) => {
  const towns = Array.from({ length: 30_000 }, (_, row) => (row < 2000 ? 'Paris' : later[row % later.length]))
  // A padded cell never takes the short cut.
  const [quick, plain] = await Promise.all(
    ['', ' '].map((pad) => read(`town,n\n${towns.map((town, row) => `${town}${pad},${row % 7}`).join('\n')}`)),
  )
  expect(quick.cells.town[0]).toBe(spelling)
  expect([quick.cells, quick.columns, quick.notices]).toEqual([plain.cells, plain.columns, plain.notices])
})

test.each([{}, { missing: ['3', 'b'] }])('Parquet, read by column, gives what its rows do: %j', async (options) => {
  const column = (name, type, valueAt) => ({
    name,
    type,
    data: Array.from({ length: 40_000 }, (_, row) => (row % 11 === 5 ? null : valueAt(row))),
  })
  const columnData = [
    column('size', 'DOUBLE', (row) => (row % 1000 ? (row % 97) / 4 : Infinity)),
    column('count', 'INT64', (row) => BigInt(row % 5)),
    column('day', 'TIMESTAMP', (row) => new Date((19_000 + (row % 400)) * 86_400_000)),
    column('kind', 'STRING', (row) => 'abcB'[row % 4]),
    column('note', 'STRING', (row) => `Note ${row}`),
  ]
  const written = (value) => (value instanceof Date ? isoDate(value / 86_400_000) : value === Infinity ? '' : value)
  const lines = columnData[0].data.map((_, row) => [row, ...columnData.map(({ data }) => written(data[row]))].join())
  const csv = await read(['row,size,count,day,kind,note', ...lines].join('\n'), options)
  columnData.unshift({ name: 'row', type: 'INT32', data: lines.map((_, row) => row) })
  for (const pageSize of [3000, 1e6]) {
    const parquet = await read(Buffer.from(parquetWriteBuffer({ columnData, pageSize, rowGroupSize: 18_000 })), options)
    expect([parquet.cells, parquet.columns]).toEqual([csv.cells, csv.columns])
  }
})
