import { expect, test } from 'vitest'
import { chooseColumns } from '@electron/engine/matrix/columns'
import { prepareTable } from '@electron/services/data'
import { pageOf } from '@electron/services/data-pages'
import { openTable } from '@electron/storage/table'
import { testFormula } from '@shared/formula/shortcuts'
import { addColumnStep } from '@shared/steps/add-column'
import { cellsOf, faultOf, read } from '../reading/read'

const TABLE = 'day,town,x,y\n2024-02-29,Sète,4,2\n2023-12-31,Lille,0,5\n2024-01-01,Nice,,8\n2024-03-02,Lille,9,0\n'
const add = (formula, ...of) => addColumnStep(formula, of, [])
const typeOf = (column) => ({ day: 'date', town: 'category' })[column] ?? 'number'
const where = (column, test, value) => ({
  kind: 'drop-where',
  formula: testFormula(column, typeOf(column), test, value),
  of: [column],
})

async function prepared(steps, text = TABLE) {
  const { ref, dataset } = await prepareTable((await read(text)).file, steps)
  return { ...dataset, ref, cells: cellsOf(structuredClone(ref)), codes: dataset.notices.map(({ code }) => code) }
}

test.each([
  [add('log', 'x'), [Math.log(4), null, null, Math.log(9)]],
  [add('square', 'x'), [16, 0, null, 81]],
  [add('product', 'x', 'y'), [8, 0, null, 0]],
  [add('ratio', 'x', 'y'), [2, 0, null, null]],
  [add('year', 'day'), [2024, 2023, 2024, 2024]],
  [add('month', 'day'), ['February', 'December', 'January', 'March']],
  [add('weekday', 'day'), ['Thursday', 'Sunday', 'Monday', 'Saturday']],
])('adds $name', async (step, values) => {
  const { cells, codes } = await prepared([step])
  expect(cells[step.name]).toEqual(values)
  expect(codes).toEqual(/LN|\//.test(step.formula) ? ['no-result'] : [])
})

test.each([
  [where('x', 'below', 4), [2, 8, 0]],
  [where('x', 'different', 4), [2, 8]],
  [where('x', 'blank'), [2, 5, 0]],
  [where('town', 'equal', ' lille'), [2, 8]],
  [where('day', 'above', '2024-01-01'), [5, 8]],
])('leaves out rows where $formula', async (step, y) => {
  expect((await prepared([step])).cells.y).toEqual(y)
})

test('figures and levels are those of the rows that stay', async () => {
  const { cells, columns } = await prepared([where('town', 'equal', 'Sète')])
  expect([cells.town, columns[1].levelCount]).toEqual([['Lille', 'Nice', 'Lille'], 2])
  expect(columns[2]).toMatchObject({ missing: 1, min: 0, max: 9, mean: 4.5 })
  expect(await faultOf(prepared([where('y', 'below', 100)]))).toMatch(/^no-data/)
})

test('picked rows go across chunks, and only in the reading that they were picked in', async () => {
  const { file, reading } = await read(['n', ...Array.from({ length: 40_000 }, (_, row) => row * 2)].join('\n'))
  const step = { kind: 'drop-picked', rowsKey: reading.rowsKey, ranges: [[2, 35_000]] }
  const { ref } = await prepareTable(file, [step])
  expect(pageOf(ref, { first: 1, count: 2 }, { first: 0, count: 5 })).toEqual({
    positions: [1, 35_001],
    cells: [[2, 70_002]],
  })
  expect(await prepared([step, add('log', 'gone')])).toMatchObject({
    rows: 4,
    skippedSteps: [0, 1],
    codes: ['steps-skipped'],
  })
})

test('a code is blanked before anything is worked out from it, and asked about once', async () => {
  const text = 'x,y\n3,1\n-999,5\n4,2\n-999,7\n'
  const answer = (kind) => ({ kind, value: -999, columns: ['x'] })
  expect(await prepared([add('square', 'x'), answer('blank-code')], text)).toMatchObject({
    cells: { 'x²': [9, null, 16, null] },
    codes: [],
  })
  expect(await prepared([answer('keep-code')], text)).toMatchObject({ codes: [], key: (await read(text)).key })
})

test('a column made from the target is no default feature, nor the other way round', async () => {
  const { ref } = await prepared([add('log', 'y')], `x,y\n${'3,1\n5,4\n2,9\n'.repeat(3)}`)
  const table = openTable(ref)
  for (const target of ['y', 'log(y)'])
    expect(chooseColumns(table, { target, positive: null, features: null, exclude: [] }).features).toEqual([0])
  table.close()
})
