import fc from 'fast-check'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { faultOf, read } from '../reading/read'

const WORDS = ['Sète', 'coût d’achat', 'a,b', 'x;y', 'say "hi"', 'two\nlines', 'pipe|d', 'Köln €', 'plain']
const blankOr = (value) => fc.option(value, { freq: 8 })
const rows = fc.array(
  fc.record({
    amount: fc.integer({ min: -1e9, max: 1e9 }).map((cents) => cents / 100),
    label: blankOr(fc.constantFrom(...WORDS)),
    measure: blankOr(fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0)),
    day: fc.integer({ min: 0, max: 20_000 }).map((day) => new Date(day * 86_400_000).toISOString().slice(0, 10)),
  }),
  { minLength: 1, maxLength: 30 },
)
/** Settles the decimal mark and the order of dates. */
const FIRST_ROW = { amount: 1234.56, label: 'plain', measure: 0.5, day: '2020-01-25' }
const dialects = fc.record({
  separator: fc.constantFrom(',', ';', '\t', '|'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  encoding: fc.constantFrom('utf8', 'utf16le', 'utf16be', 'windows-1252'),
  locale: fc.constantFrom('en-US', 'de-DE', 'fr-FR'),
  grouping: fc.boolean(),
  quoteAll: fc.boolean(),
  trailing: fc.boolean(),
  title: fc.boolean(),
})

function written(table, { separator, lineEnd, encoding, locale, grouping, quoteAll, trailing, title }) {
  const quoted = (text) =>
    quoteAll || /["\n]/.test(text) || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text
  const lines = table.map(({ amount, label, measure, day }) => [
    amount.toLocaleString(locale, { useGrouping: grouping }).replaceAll('\u202f', '\u00a0'),
    label ?? '',
    String(measure ?? '').replace('.', locale === 'en-US' ? '.' : ','),
    new Date(day).toLocaleDateString(locale, { timeZone: 'UTC' }),
  ])
  const body = [Object.keys(FIRST_ROW), ...lines].map(
    (cells) => cells.map(quoted).join(separator) + (trailing ? separator : ''),
  )
  const text = [...(title ? ['Monthly report', ''] : []), ...body, ''].join(lineEnd)
  return iconv.encode(text, encoding, { addBOM: encoding.startsWith('utf16') })
}

test('a random table in a random dialect reads back the same', () =>
  fc.assert(
    fc.asyncProperty(rows, dialects, async (random, dialect) => {
      const table = [FIRST_ROW, ...random]
      const { cells } = await read(written(table, dialect))
      for (const name of Object.keys(FIRST_ROW)) expect(cells[name]).toEqual(table.map((row) => row[name]))
    }),
    { numRuns: 250 },
  ))

test('digits are read exactly as Number reads them', async () => {
  const digits = fc.stringMatching(/^-?(0|[1-9][0-9]{0,17})(\.[0-9]{1,19})?([eE][-+]?[0-9]{1,2})?$/)
  const texts = fc.sample(digits, 20_000)
  const { cells } = await read(['a,b', ...texts.map((text) => `${text}, ${text} `)].join('\n'))
  const expected = texts.map((text) => Number(text) + 0)
  expect([cells.a.map((value) => value + 0), cells.b]).toEqual([expected, expected])
})

test('quoted line breaks and accents survive the edges of blocks', async () => {
  const labels = Array.from({ length: 90_000 }, (_, row) => (row < 60_000 ? `one\ntwo ${row % 9}` : `é€\n${row % 7}`))
  const text = ['label;n', ...labels.map((label, row) => `"${label}";${row},5`)].join('\r\n')
  for (const encoding of ['utf8', 'windows-1252', 'utf16']) {
    const { cells, codes } = await read(iconv.encode(text, encoding))
    expect([cells.label, cells.n.at(-1), codes]).toEqual([labels, 89_999.5, []])
  }
})

test('random bytes are refused, whatever they start like', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom('', 'PK\x03\x04', 'PAR1\x15', '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'),
      fc.noBias(fc.uint8Array({ minLength: 200, maxLength: 3000 })),
      async (start, bytes) => {
        expect(await faultOf(read(Buffer.concat([Buffer.from(start, 'latin1'), bytes])))).toMatch(/^unreadable/)
      },
    ),
  ))

test('any jumble of cells is read or refused, and is never a bug', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(
        fc.constantFrom(',', ',', ';', '\n', '\n', '\r', '"', ' ', '1', '0', '2.5', 'a', 'Total', 'NA', '2020'),
        { maxLength: 40, size: 'max' },
      ),
      async (pieces) => {
        expect((await faultOf(read(pieces.join('')))) ?? '').not.toMatch(/^bug/)
      },
    ),
    { numRuns: 600 },
  ))

test.each(['utf8', 'windows-1252'])('a lone accent in much English text is read as %s', async (encoding) => {
  const text = `Café;Note\n${Array.from({ length: 900 }, (_, i) => `${i};the best in the end`).join('\n')}`
  expect(Object.keys((await read(iconv.encode(text, encoding))).cells)).toEqual(['Café', 'Note'])
})
