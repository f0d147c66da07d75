import { describe, expect, test } from 'vitest'
import { toneOf } from '@shared/notice-tone'
import { read } from './read'

async function column(cells, name = 'v', options?) {
  const table = await read([`k\t${name}`, ...cells.map((cell, row) => `r${row}\t${cell}`)].join('\n'), options)
  return { ...table, ...table.columns[1], values: table.cells[name] }
}
const many = (count, cell) => Array.from({ length: count }, (_, row) => cell(row))

test.each([
  [['52.1 kg', '60kg', '-3 KG'], [52.1, 60, -3], 'kg'],
  [['1,5 kg', '500 g', '2 kg'], [1.5, 0.5, 2], 'kg'],
  [['1 200 m²', '85 m2', '40 m²'], [1200, 85, 40], 'm²'],
  [['1.5 m', '12 m', '3 m'], [1.5, 12, 3], 'm'],
  [['21.5 °C', '-3°C', '0 °C'], [21.5, -3, 0], '°C'],
  [['36 months', '60 months', '1 month'], [36, 60, 1], 'months'],
  [['3 rooms', '1 room', '5 rooms'], [3, 1, 5], 'rooms'],
  [['7,20 €/kg', '8 €/kg', '1,5 €/kg'], [7.2, 8, 1.5], '€/kg'],
  [['7.5 L/100km', '6 L/100km', '9 L/100km'], [7.5, 6, 9], 'L/100km'],
  [['58.87K', '1.2M', '950', '2B'], [58_870, 1_200_000, 950, 2e9], null],
  [['$1.5m', '$800k', '($2bn)'], [1.5e6, 8e5, -2e9], '$'],
  [['£5m', '£7m', '£0.5m'], [5e6, 7e6, 5e5], '£'],
  [['800 k€', '1,2 M€', '50 k€'], [800, 1200, 50], 'k€'],
  [['123 p', '4.5', '7 ep', '8*', '9 (e)', ': c', '6'], [123, 4.5, 7, 8, 9, null, 6], null],
  [['00:03:12', '1:00:00', '27:10:05', '0:00:01.5'], [192, 3600, 97_805, 1.5], 's'],
  [['59:12', '1:02:03', '3:05'], [3552, 3723, 185], 's'],
  [['8:30', '7:45', '0:15'], [30_600, 27_900, 900], 's'],
  [['1h 30m', '45m', '2h', '1h05', '2 min 5 s'], [5400, 2700, 7200, 3900, 125], 's'],
  [['1 days 00:00:10', 'PT1H', '0 days 00:03:12'], [86_410, 3600, 192], 's'],
])('%j are %j', async (cells, values, unit) => {
  expect(await column(cells)).toMatchObject({ type: 'number', values, unit })
})

test('a header says what a suffix means', async () => {
  expect((await column(['3:05', '4:10'], 'Pace (mm:ss)')).values).toEqual([185, 250])
  expect((await column(['300 K', '280 K'], 'Temperature')).values).toEqual([300, 280])
  expect((await column(['500 g', '2', '3.5'], 'Load (kg)')).values).toEqual([0.5, 2, 3.5])
})

test.each([
  [['12B', '14B', '3B', '12B']],
  [['1A', '1B', '2A', '1A']],
  [['4th', '5th', '6th', '4th']],
  [['1 Poor', '2 Fair', '3 Good', '1 Poor']],
  [['5 kg', '2 l', '3 km', '5 kg']],
  [['08:00', '12:00', '18:00', '08:00']],
  [['3G', '4G', '5G', '4G']],
])('%j stay words', async (cells) => {
  expect((await column(cells)).values).toEqual(cells)
})

test('a rare suffix among bare numbers is named, and never guessed', async () => {
  const { values, messages } = await column(many(100, (row) => ({ 40: '12B', 50: '120 lb' })[row] ?? row + 0.5))
  expect([values[40], values[50], messages]).toEqual([null, null, [expect.stringMatching(/“12B” and “120 lb”/)]])
})

test('the last of many rows settles what m means', async () => {
  const { values } = await column([...many(40_000, () => '2m'), '500k'])
  expect([values[0], values.at(-1)]).toEqual([2e6, 5e5])
})

test('names such as 100m are no figures, and a first row of marked figures is data', async () => {
  expect((await read('who,100m,400m\nA,10.5,48\nB,11,50.5\n')).cells).toMatchObject({ '100m': [10.5, 11] })
  expect((await read('who,a,b\nA,10.5 p,48 e\nB,11,50.5\nC,7,3\n')).cells.a).toEqual([10.5, 11, 7])
})

test('64-bit identifiers keep every digit', async () => {
  const ids = many(5, (row) => `900719925474099310${row}`)
  expect(await column(ids)).toMatchObject({ values: ids, identifier: true })
})

describe('dates', () => {
  test.each([
    ...['2011-Q2', '2011Q2', '2011 Q2', 'Q2 2011', 'Q2-2011', 'T2 2011', '2011-T2', '2Q11', 'Q2 ’11', '2011M04'],
    ...['2011 Apr', '2e trimestre 2011'],
  ])('%s starts in April', async (text) => {
    expect((await column([text, text])).values).toEqual(['2011-04-01', '2011-04-01'])
  })

  test('weeks start on their ISO Monday, and halves in January and July', async () => {
    expect((await column(['2020-W01', '2020-W53', '2011-H2'])).values).toEqual([
      '2019-12-30',
      '2020-12-28',
      '2011-07-01',
    ])
  })

  const DAYS = [45_292, 45_301, 45_377, 45_413, 45_296]
  test.each(['Opening date', 'OrderDate', 'Date de vente', 'created_at', 'Month'])(
    'day counts under %s',
    async (name) => {
      expect((await column(DAYS, name)).values[0]).toBe('2024-01-01')
    },
  )

  test.each(['Opened', 'Sales to date', 'Candidates'])('under %s, the user is asked once', async (name) => {
    expect(await column(DAYS, name)).toMatchObject({ values: DAYS, codes: ['day-counts'] })
    expect((await column(DAYS, name, { types: [{ column: name, type: 'number' }] })).codes).toEqual([])
  })
})

describe('a doubt that the file settles', () => {
  const asNumbers = { types: [{ column: 'v', type: 'number' }] }
  const tonesOf = ({ notices }) => notices.map((notice) => `${notice.code} ${toneOf(notice)}`)

  test('an amount in another currency is a blank, unless the user overrules it', async () => {
    const cells = ['$5', '¥700', 'USD 8', '$2k', '¥3k', '$6']
    const mixed = await column(cells)
    expect(mixed).toMatchObject({ values: [5, null, 8, 2000, null, 6], unit: '$' })
    expect(tonesOf(mixed)).toEqual(['mixed-units warning'])
    expect((await column(cells, 'v', asNumbers)).values).toEqual([5, 700, 8, 2000, 3000, 6])
  })

  test('a percentage that lost its sign, however late, is still one', async () => {
    const late = await column([...many(40_000, () => '12%'), '150%', '15', '0.2', '0'])
    expect(late.values.slice(-4)).toEqual([1.5, 0.15, 0.2, 0])
    expect(tonesOf(late)).toEqual(['mixed-units info'])
    expect((await column(['12%', '8%', '15'], 'v', asNumbers)).values[2]).toBe(15)
    expect(tonesOf(await column(['12%', '80', '15']))).toEqual(['mixed-units warning'])
  })

  // 45292 is Monday, 1 January 2024.
  test.each([
    ['weeks', many(8, (week) => 45_292 + 7 * week), 'date'],
    ['months', [0, 31, 60, 91, 121, 152, 182, 213].map((day) => 45_292 + day), 'date'],
    ['working days', many(40, (day) => 45_292 + day + 2 * Math.floor(day / 5)), 'date'],
    ['tickets', many(60, (ticket) => 45_292 + ticket), 'number'],
    ['salaries', many(20, (step) => 35_000 + 700 * step), 'number'],
  ])('day counts under any header: %s', async (_, cells, type) => {
    expect((await column(cells)).type).toBe(type)
  })

  test.each([
    ['Length', ['8:30', '7:45'], 'warning'],
    ['Length', ['8:30', '1:07:45'], 'info'],
    ['Hours', ['8:30', '7:45'], 'info'],
    ['Arrival', ['8:30', '7:45'], 'info'],
  ])('8:30 under %s, in %j', async (name, cells, tone) => {
    expect(tonesOf(await column(cells, name))).toEqual([`durations ${tone}`])
  })

  test.each([
    ['Week', (row) => `Week ${row + 1}`, 1],
    ['Semaine', (row) => `S${String(row + 1).padStart(2, '0')}`, 1],
    ['Fiscal year', (row) => `FY${2001 + row}`, 2001],
    ['Season', (row) => `${2001 + row}/${String(row + 2).padStart(2, '0')}`, 2001],
  ])('periods that are counted in words, under %s', async (name, label, first) => {
    expect((await column(many(20, label), name)).values).toEqual(many(20, (row) => first + row))
    expect((await column(many(20, label), 'Machine')).type).not.toBe('number')
  })

  test('beside a year, months are numbers in any order', async () => {
    const months = 'janv. févr. mars avril mai juin juil. août sept. oct. nov. déc.'.split(' ')
    const table = (header, step) =>
      read([header, ...many(30, (row) => `${2020 + Math.floor(row / 12)};${months[(step * row) % 12]}`)].join('\n'))
    expect((await table('Année;Mois', 1)).cells.Mois).toEqual(many(30, (row) => 1 + (row % 12)))
    expect((await table('Année;Mois', 5)).cells.Mois).toEqual(many(30, (row) => 1 + ((5 * row) % 12)))
    for (const header of ['Prix;Mois', 'Année de construction;Mois'])
      expect((await table(header, 1)).types[1]).toBe('category')
  })

  test.each([(month, year) => `01/${month}/${year}`, (month, year) => `${month}/01/${year}`])(
    'the first of each month is no day of January %#',
    async (dateOf) => {
      const dates = many(24, (row) => dateOf(1 + (row % 12), 2020 + Math.floor(row / 12)))
      const { values, codes } = await column(dates)
      expect([values[14], codes]).toEqual(['2021-03-01', []])
      expect((await column(dates.slice(0, 12))).codes).toEqual(['ambiguous-date'])
    },
  )

  test('one −999 far from all else is a code, and one 999 among prices is not', async () => {
    expect((await column([-999, ...many(30, (row) => 40 + row)])).codes).toEqual(['sentinel'])
    expect((await column([999, ...many(30, (row) => 40 + 10 * row)])).codes).toEqual([])
  })

  test.each([
    ['Sales region', 'category'],
    ['Type de client', 'category'],
    ['Region sales', 'number'],
  ])('whole numbers under %s are a %s', async (name, type) => {
    expect(
      (
        await column(
          many(30, (row) => 1 + (row % 5)),
          name,
        )
      ).type,
    ).toBe(type)
  })

  test('a decimal comma in the only column of numbers is no separator', async () => {
    const { cells } = await read(`Écart;Motif;Parti\n${many(150, (row) => `${row},5;aucun;Non\n`).join('')}`)
    expect(cells['Écart'][2]).toBe(2.5)
  })

  test('a total that is out of date is still no row of data', async () => {
    const rows = many(12, (row) => `shop ${row},${20 + row},${100 + 3 * row}\n`).join('')
    const withTotal = (total) => [`a,b,c\n${rows}${total}`, `a,b,c\n${total}${rows}`].map((text) => read(text))
    for (const table of withTotal('Total,200,900\n')) expect((await table).rows).toBe(12)
    for (const table of withTotal('Total,45,190\n'))
      expect(await table).toMatchObject({ rows: 13, codes: ['total-kept'] })
  })
})

describe('beside two answers, NA is a blank', () => {
  test.each([
    ['v', ['yes', 'NA', 'no', 'yes'], null],
    ['v', ['Left', 'N/A', 'Stayed', 'Left'], null],
    ['v', ['EU', 'NA', 'APAC', 'EU'], 'NA'],
    ['v', ['low', 'none', 'high', 'low'], 'none'],
    ['v', ['yes', 'NA', 'no', 'maybe', 'no'], 'NA'],
  ])('%s: %j', async (name, cells, second) => expect((await column(cells, name)).values[1]).toBe(second))

  test('but not once a third answer comes, however late', async () => {
    expect((await column([...many(40_000, (row) => ['yes', 'NA', 'no'][row % 3]), 'maybe'])).values[1]).toBe('NA')
  })
})

test('a column that is left out as text is named', async () => {
  const { messages } = await column(
    many(30, (row) => `remark ${row % 28}`),
    'Comment',
  )
  expect(messages).toEqual([expect.stringMatching(/^Comment holds text/)])
})
