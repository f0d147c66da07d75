// Workbooks written by hand, in the forms that ECMA-376 allows and that programs other than Excel use.
import { zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { faultOf, read } from '../reading/read'

const STYLES = `<styleSheet><numFmts><numFmt numFmtId="500" formatCode="&quot;>&quot;0.0%"/></numFmts>
  <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
  <cellXfs><xf/><xf numFmtId="22"/><xf numFmtId="500"><alignment/></xf></cellXfs>
  <dxfs><dxf><numFmt numFmtId="500" formatCode="yyyy"/></dxf></dxfs></styleSheet>`

function xlsx(sheets, texts = '', encode = (xml) => Buffer.from(xml)) {
  const link = (id, kind, target) => `<Relationship Id="${id}" Type="x/${kind}" Target="${target}"/>`
  const names = Object.keys(sheets)
  const parts = {
    '[Content_Types].xml': '<Types/>',
    'xl/workbook.xml': `<workbook>${names.map((name, at) => `<sheet name="${name}" r:id="s${at}"/>`).join('')}</workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${link('t', 'sharedStrings', 'Texts.xml')}
      ${names.map((_, at) => link(`s${at}`, 'worksheet', `/xl/page${at}.xml`)).join('')}</Relationships>`,
    'xl/styles.xml': STYLES,
    'xl/texts.xml': `<sst>${texts}</sst>`,
    ...Object.fromEntries(names.map((name, at) => [`xl/page${at}.xml`, sheets[name]])),
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, encode(xml)])))
}
const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`
const number = (value) => `<c><v>${value}</v></c>`
const sheet = (rows, after = '') =>
  `<worksheet><sheetData>${rows.map((row) => `<row>${row}</row>`).join('')}</sheetData>${after}</worksheet>`
const counting = (count) => [
  text('n') + text('name'),
  ...Array.from({ length: count }, (_, row) => number(row % 9) + text(`é ${row}`)),
]

test.each([
  ['plain', (xml) => Buffer.from(xml)],
  ['with prefixes', (xml) => Buffer.from(xml.replace(/<(\/?)(?=\w)/g, '<$1x:'))],
  ['in UTF-16', (xml) => Buffer.from(`\ufeff${xml}`, 'utf16le')],
])('each kind of cell, %s', async (_, encode) => {
  const texts = `<si/><si><r><rPr><b/></rPr><t>R&amp;D </t></r>\n<r><t>&#128512;</t></r><rPh><t>guide</t></rPh></si>`
  const row = (day) => `<c t="s"><v>1</v></c><c t="s"><v>0</v></c>${day}<c s="2"><f>A1</f><v>0.25</v></c>
    <c t="str"><v><![CDATA[a&amp;]]>_x0042__x005F_x0043_</v></c><c r="F9" t="b"><v>1</v></c>`
  const header = ['rich', 'blank', 'day', 'share', 'formula', 'flag'].map(text).join('')
  const rows = [header, row('<c s="1" t="d"><v>2024-03-25T06:30:00</v></c>'), row('<c s="1"><v>45376.5</v></c>')]
  const { cells, columns, reading } = await read(xlsx({ 'P&amp;L': sheet(rows) }, texts, encode))
  const twice = (value) => [value, value]
  expect(cells).toEqual({
    rich: twice('R&D 😀'),
    day: ['2024-03-25 06:30', '2024-03-25 12:00'],
    share: twice(0.25),
    formula: twice('a&amp;B_x0043_'),
    flag: twice('TRUE'),
  })
  expect([columns[2].unit, reading.sheet]).toEqual(['%', 'P&L'])
})

test('a long sheet is read whole, with the merges at its end, though it was chosen by its start', async () => {
  const rows = [...counting(9000), number(1)]
  const merges = '<mergeCells><mergeCell ref="B9001:B9002"/></mergeCells>'
  const { name } = (await read(xlsx({ Cover: sheet([text('Report')]), Data: sheet(rows, merges) }))).cells
  expect(name).toEqual(Array.from({ length: 9001 }, (_, row) => `é ${Math.min(row, 8999)}`))
})

test('a damaged sheet is refused, and does not keep another from being read', async () => {
  const bytes = xlsx({
    Good: sheet(counting(5)),
    Cut: sheet(counting(5)).slice(0, -30),
    Lost: sheet([...counting(5), '<c t="s"><v>7</v></c>']),
  })
  expect((await read(bytes)).rows).toBe(5)
  for (const name of ['Cut', 'Lost']) expect(await faultOf(read(bytes, { sheet: name }))).toMatch(/^unreadable: /)
})
