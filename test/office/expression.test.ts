import { expect, test } from 'vitest'
import { exportedModelOf } from '@electron/exports/exported-model'
import { workingsOf } from '@electron/exports/workings'
import { WorkbookWriter } from '@electron/formats/xlsx-writer'
import { daysOf, expectSame, KNOWN, largeModel, ROWS, TYPES } from '../unit/expression/cases'
import * as random from '../unit/formula/random'
import { predicting } from '../unit/scoring/shops'
import { recalculated } from './libre-office'

const { pathOf, save } = predicting()

function expectWithinExcelLimits(formula) {
  let depth = 0
  const depths = [...formula].map((sign) => (depth += Number(sign === '(') - Number(sign === ')')))
  expect(Math.max(...depths)).toBeLessThanOrEqual(64)
  expect(formula.length).toBeLessThanOrEqual(8192)
  for (const [text] of formula.matchAll(/"[^"]*"/g)) expect(text.length).toBeLessThanOrEqual(255)
}

/** The sheet of workings for each row, once LibreOffice has worked it out. */
function worked(model, rows) {
  const files = rows.map((row) => {
    const pieces = []
    const book = new WorkbookWriter((bytes) => pieces.push(bytes))
    const { sheets } = workingsOf(model, (place) => `Given!A${place + 1}`, book.styles)
    const given = model.inputs.map(({ name, type }) => [
      type === 'date' && row[name] ? daysOf(row[name]) + 25_569 : row[name],
    ])
    for (const { name, layout, rows } of [...sheets, { name: 'Given', layout: {}, rows: given }]) {
      const sheet = book.sheet(name, layout)
      rows.forEach((cells, at) => sheet.row(at + 1, cells))
      sheet.end()
      for (const cell of rows.flat()) if (cell?.formula) expectWithinExcelLimits(cell.formula)
    }
    book.end()
    return save(Buffer.concat(pieces), `${crypto.randomUUID()}.xlsx`)
  })
  return recalculated(pathOf, files)
}

test('LibreOffice works out every operation', () => {
  const { predictor } = largeModel()
  const inputs = Object.entries(TYPES).map(([name, type]) => ({ name, type, codes: [] }))
  const parts = Object.entries(KNOWN).map(([name, [expression]]) => ({ name, expression }))
  const formula = { centre: 0, parts, prediction: (sum) => sum }
  const sheets = worked(exportedModelOf({ ...predictor, recipe: { inputs, added: [], missing: [] } }, formula), ROWS)
  for (const [name, [, expected]] of Object.entries(KNOWN)) {
    const label = Object.keys(sheets[0]).findLast((cell) => cell[0] === 'A' && sheets[0][cell].v === name)
    const values = sheets.map((sheet) => sheet[label.replace('A', 'B')].v)
    expectSame(
      values.map((value) => (value === '' ? null : value)),
      expected,
      name,
    )
  }
})

test('LibreOffice takes curves, pairs, thousands of levels, a log link and clipping', () => {
  const { predictor, formula, rows, expected } = largeModel()
  const sheets = worked(exportedModelOf(predictor, formula), rows)
  expectSame(
    sheets.map(({ B3 }) => B3.v),
    expected,
    'large',
  )
})

test('random formulas give the same in LibreOffice', () => {
  const formulas = random.randomFormulas(600, 2)
  const inputs = random.COLUMNS.map((column) => ({ ...column, codes: [] }))
  const added = formulas.map((formula, at) => ({
    name: `formula ${at}`,
    formula,
    of: Object.keys(random.TYPES),
    types: Object.values(random.TYPES),
  }))
  const predictor = { ...largeModel().predictor, recipe: { inputs, added, missing: [] } }
  const sheets = worked(exportedModelOf(predictor, { centre: 0, parts: [], prediction: (sum) => sum }), random.ROWS)
  const cells = new Map(
    Object.entries(sheets[0]).map(([cell, { v }]) => [cell[0] === 'A' && v, cell.replace('A', 'B')]),
  )
  const differences = added.flatMap(({ name, formula }) => {
    const theirs = sheets.map((sheet) => sheet[cells.get(name)].v).map((value) => (value === '' ? null : value))
    const ours = random.answersOf(formula)
    return theirs.every((value, row) => random.agrees(value, ours[row])) ? [] : `${formula}: ${theirs} for ${ours}`
  })
  expect(differences).toEqual([])
})
