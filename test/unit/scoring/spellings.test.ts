import { readFileSync } from 'node:fs'
import { parquetWriteBuffer } from 'hyparquet-writer'
import { expect, test } from 'vitest'
import { levelFinder } from '@electron/prediction/features'
import { expectClose, predicting } from './shops'

const { json, pathOf, predict, project, save, succeed } = predicting()
const table = (header, line, count = 24) =>
  [header, ...Array.from({ length: count }, (_, row) => line(row, 1 + ((row * 7) % 11))), ''].join('\n')
const OLS = ['--target', 'y', '--models', 'ols']
const values = ({ predictions }) => predictions.map(({ value }) => value)

test.each([
  [
    ['TRUE', 'FALSE'],
    ['1', '0'],
  ],
  [
    ['TRUE', 'FALSE'],
    ['VRAI', 'FAUX'],
  ],
  [
    ['1', '0'],
    ['Yes', 'false'],
  ],
])('a model of %j takes %j', ([yes, no], spelled) => {
  const name = project(
    table('on,x,y', (row, x) => `${row % 2 ? yes : no},${x},${x + 40 * (row % 2)}`),
    OLS,
  )
  expectClose(values(predict(name, `on,x\n${spelled[0]},5\n${spelled[1]},5\n`)), [45, 5])
})

test('only a yes and a no are matched so', () => {
  const find = (word, ...levels) => levelFinder({ levels: levels.map((level) => ({ level })) })(word)
  expect([find('0', 'M', 'F'), find('yes', '0', '1', '2'), find('oui', 'no', 'yes', null)]).toEqual([-1, -1, 1])
})

test('another unit is refused, unless the user says to go on', () => {
  const name = project(
    table('cost,load,share,y', (row, x) => `$${x},${row % 5} kg,${row}%,${x + 2 * (row % 5) + row}`),
    OLS,
  )
  const outcome = (row, ...options) => json('predict', name, save(`cost,load,share\n${row}\n${row}\n`), ...options)
  for (const same of ['$3,2 kg,10%', '3 USD,2kg,10 %', '3,2,0.1']) expectClose(values(outcome(same)), [17, 17])
  for (const other of ['£3,2 kg,10%', '$3,2 lb,10%', '$3,2000 g,10%', '$3,2 kg,10'])
    expect(outcome(other).error?.code, other).toBe('other-unit')
  const forced = outcome('£3,2 kg,10%', '--any-unit')
  expectClose(values(forced), [17, 17])
  expect(forced.notices.map(({ message }) => message)).toContainEqual(expect.stringMatching(/in £ here, but .* in \$/))
})

test('8:30 is read on the scale that the model learned', () => {
  const name = project(
    table('t,y', (_, x) => `0${x % 10}:15:00,${(x % 10) + 0.25}`),
    OLS,
  )
  expectClose(values(predict(name, 't\n8:30\n2:45\n')), [8.5, 2.75])
})

test('a yes/no target with NA needs no option, nor does NA in the file to predict', () => {
  const rows = table(
    'x,member,y',
    (row, x) => `${x},${['yes', 'no', 'NA'][row % 3]},${row % 7 ? ['yes', 'no'][row % 2] : 'NA'}`,
    70,
  )
  expect(succeed('compare', save(rows), '--target', 'y', '--models', 'ridge').response).toMatchObject({
    kind: 'yes-no',
    positive: 'yes',
  })
  const name = project(
    table('x,member,y', (row, x) => `${x},${['yes', 'no', 'NA'][row % 3]},${x + 10 * (row % 3)}`),
    OLS,
  )
  expectClose(values(predict(name, 'x,member\n1,NA\n1,\n1,no\n')), [21, 21, 11])
})

test('groups of columns are found in any order, and a model of the lower row alone still finds that', () => {
  const rows = table(
    'id,Web,,Shop,,y\n,In,Out,In,Out,',
    (row, x) => `r${row},${x},${row % 3},${row % 5},${row % 7},${x + 100 * (row % 5)}`,
  )
  expectClose(
    values(predict(project(rows, [...OLS, '--known', 'Web In,Shop In']), 'id,Shop,,Web,\n,In,Out,In,Out\nn,2,1,5,1\n')),
    [205],
  )
  const lower = rows.replace(/^.*\n.*/, ',Web,,Shop,,\nid,In,Out,In,Out,y')
  const name = project(lower, [...OLS, '--header-row', '2', '--known', 'In,In (2)'])
  expectClose(values(predict(name, lower)).slice(0, 2), [1, 108])
})

test('Parquet’s identifiers and zoned times come out as they went in', () => {
  const name = project(
    table('x,y', (_, x) => `${x},${2 * x}`),
    OLS,
  )
  const ids = [9007199254740993n, -9007199254740995n]
  const columnData = [
    { name: 'id', data: ids, type: 'INT64' },
    { name: 'x', data: [1, 2], type: 'DOUBLE' },
  ]
  const firsts = (content, out) => {
    predict(name, content, '--out', out)
    return readFileSync(pathOf(out), 'utf8')
      .trim()
      .split('\r\n')
      .slice(1)
      .map((line) => line.split(',')[0])
  }
  expect(firsts(Buffer.from(parquetWriteBuffer({ columnData })), 'ids.csv')).toEqual(ids.map(String))
  expect(firsts(readFileSync(new URL('../../fixtures/formats/zoned.parquet', import.meta.url)), 'times.csv')).toEqual([
    '2024-01-01 00:30:00+01:00',
    '2024-03-31 03:30:00+02:00',
    '2024-07-01 00:30:00+02:00',
  ])
})
