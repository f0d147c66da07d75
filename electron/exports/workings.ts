// The calculator's formulas: a row for each column, then one for each part of the model.
import { quoted, sameWords, toExcel } from '@shared/expression/excel'
import { column, match, type Expression } from '@shared/expression/expression'
import type { RangeRule } from '@shared/range'
import { t } from '@shared/wording'
import { EXCEL_EPOCH } from '../formats/source'
import type { Styles } from '../formats/xlsx-styles'
import type { SheetCell } from '../formats/xlsx-writer'
import { driftByDate, endsOf, spreadOf, type ExportedModel } from './exported-model'
import { formulaCell, headingsOf, onSheet, SideSheets, type Sheet } from './side-sheets'
import { withSpellings } from './spellings'

/** Rows of the sheet of workings. Its table of columns has: name, value used, note, lowest, highest, squared reach. */
const ROW = { centre: 1, sum: 2, prediction: 3, spread: 4, reach: 5, drifted: 6, first: 8 }

export interface Workings {
  sheets: Sheet[]
  /** Formulas for the prediction and the ends of its range. */
  figures: string[]
  /** A formula that is true when some column has a note. */
  hasNote: string
  noteOf(column: string): string
  levelsOf: Map<string, string>
}

/** `typedIn` is the cell in which the user gives an input, by its place. */
export function workingsOf(model: ExportedModel, typedIn: (place: number) => string, styles: Styles): Workings {
  const ownSheet = t('calculator.sheet.model')
  const side = new SideSheets(styles)
  const names = [...model.inputs, ...model.added].map(({ name }) => name)
  const places = new Map(names.map((name, place) => [name, place]))
  const rowOf = (name: string): number => ROW.first + (places.get(name) ?? 0)
  const valueAt = (row: number): string => onSheet(ownSheet, `B${row}`)
  const print = (label: string, expression: Expression, cellOf = (name: string) => valueAt(rowOf(name))): string =>
    toExcel(expression, side.serving(label, cellOf))

  const used = [
    ...model.inputs.map(({ name, type, cleaned }, place) => {
      const cell = typedIn(place)
      if (type === 'date') return `IF(ISNUMBER(${cell}),${cell}-${EXCEL_EPOCH},"")`
      if (type !== 'number') return `TRIM(${cell})`
      const { min, max } = model.recipe.inputs[place]
      const number = print(name, cleaned, () => cell)
      // To Excel, TRUE is not a number.
      return min === 0 && max === 1 ? `IF(ISLOGICAL(${cell}),N(${cell}),${number})` : number
    }),
    ...model.added.map(({ name, expression }) => print(name, expression)),
  ]
  const columns = names.map((name, place): SheetCell[] => [name, formulaCell(used[place])])
  const parts = model.parts.map(({ name, expression }): SheetCell[] => [name, formulaCell(print(name, expression))])

  const levelsOf = new Map<string, string>()
  for (const feature of model.features) {
    const row = rowOf(feature.column)
    const cells = columns[row - ROW.first]
    if (feature.levels) {
      const levels = feature.levels.map(({ level }) => level ?? '')
      const { words } = withSpellings(match(column(feature.column, 'text'), levels, [], 0), model.recipe)
      // Other spellings are accepted, but not offered.
      levelsOf.set(feature.column, side.listOf(feature.column, words, levels.length))
      const isSeen = `SUMPRODUCT(${sameWords(side.listOf(feature.column, words), `B${row}`)})>0`
      cells.push(
        formulaCell(`IF(${isSeen},"",${quoted(t('calculator.unseen', { commonest: String(feature.unseen === 0) }))})`),
      )
    } else {
      const isOutside = `AND(ISNUMBER(B${row}),OR(B${row}<D${row},B${row}>E${row}))`
      cells.push(formulaCell(`IF(${isOutside},${quoted(t('calculator.outside'))},"")`), feature.min, feature.max)
    }
  }

  const { range, response } = model
  const reaches = range?.newLevels?.reaches
  // A category has a note just when its level is new.
  for (const { column, reach } of reaches ?? [])
    columns[rowOf(column) - ROW.first].push('', '', formulaCell(`IF(C${rowOf(column)}="",0,${reach ** 2})`))
  const firstPart = ROW.first + names.length + 2
  const [sum, value, spread, reach, drifted] = ['sum', 'prediction', 'spread', 'reach', 'drifted'].map((name) =>
    column(name),
  )
  const printTotal = (expression: Expression): string =>
    print(t('calculator.prediction'), expression, (name) => valueAt(ROW[name as keyof typeof ROW]))
  const figures = [
    valueAt(ROW.prediction),
    ...(range ? endsOf(range, { value, spread, reach, drifted }).map(printTotal) : []),
  ]
  const spreadFormula = (rule: RangeRule): string =>
    [
      printTotal(spreadOf(rule, value)),
      ...model.factors.map(({ name, expression }) => `(${print(name, expression)})`),
    ].join('*')
  const rows = [
    [t('calculator.centre'), model.centre],
    [
      t('calculator.sum', { kind: model.isLogarithm ? 'log' : response.kind.replace('-', '') }),
      formulaCell(`B${ROW.centre}+SUM(B${firstPart}:B${firstPart + parts.length})`),
    ],
    [t('calculator.prediction'), formulaCell(printTotal(model.prediction(sum)))],
    range ? [t('calculator.spread'), formulaCell(spreadFormula(range))] : [],
    reaches ? [t('calculator.reach'), formulaCell(`SQRT(SUM(F${ROW.first}:F${firstPart - 3}))`)] : [],
    range?.drift ? [t('calculator.drift'), formulaCell(print(t('calculator.drift'), driftByDate(range.drift)))] : [],
    headingsOf(styles, ['column', 'used', 'note', 'min', 'max']),
    ...columns,
    [],
    headingsOf(styles, ['part', 'effect']),
    ...parts,
  ]
  return {
    sheets: [{ name: ownSheet, layout: { widths: [38, 22, 40, 14, 14] }, rows }, ...side.used],
    figures,
    hasNote: `SUMPRODUCT(LEN(${onSheet(ownSheet, `C${ROW.first}:C${ROW.first + names.length}`)}))>0`,
    noteOf: (name) => `${onSheet(ownSheet, `C${rowOf(name)}`)}&""`,
    levelsOf,
  }
}
