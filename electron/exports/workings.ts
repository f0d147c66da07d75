// The calculator's formulas. Each column has a row of its own, so none comes near Excel's 8,192 characters.
import type { Formula } from '@shared/preparation'
import type { RangeRule } from '@shared/range'
import { t } from '@shared/wording'
import { EXCEL_EPOCH } from '../formats/source'
import type { Styles } from '../formats/xlsx-styles'
import type { SheetCell } from '../formats/xlsx-writer'
import { numberSpellingsOf, spellingsOf, type LinearModel } from './linear-model'

/** Rows of the sheet of workings. Its columns are: name, value used, effect, note, mean, slope, lowest, highest. */
const ROW = { centre: 1, sum: 2, spread: 3, first: 6 }

export const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`
export const onSheet = (sheet: string, cells: string): string => `'${sheet.replaceAll("'", "''")}'!${cells}`
const formulaCell = (formula: string): SheetCell => ({ value: null, formula })

const FORMULAS: Record<Formula, (a: string, b: string, levels: string[]) => string> = {
  log: (a) => `LN(${a})`,
  square: (a) => `${a}*${a}`,
  product: (a, b) => `${a}*${b}`,
  ratio: (a, b) => `${a}/${b}`,
  year: (day) => `YEAR(${day}+${EXCEL_EPOCH})`,
  month: (day, _, levels) => `CHOOSE(MONTH(${day}+${EXCEL_EPOCH}),${levels.map(quoted)})`,
  weekday: (day, _, levels) => `CHOOSE(WEEKDAY(${day}+${EXCEL_EPOCH},2),${levels.map(quoted)})`,
}

type Heading = 'column' | 'level' | 'seen' | 'note' | 'value' | 'used' | 'effect' | 'mean' | 'slope' | 'min' | 'max'

/** Each is aligned as the cells under it are. */
export function headingsOf(styles: Styles, keys: Heading[]): SheetCell[] {
  return keys.map((key) => {
    const isText = key === 'column' || key === 'level'
    const look = isText ? 'heading' : key === 'seen' || key === 'note' ? 'indentedHeading' : 'rightHeading'
    return { value: t(`calculator.${key}`), style: styles.of(look) }
  })
}

export interface Workings {
  rows: SheetCell[][]
  levelRows: SheetCell[][]
  /** Formulas for the prediction and the ends of its range. */
  figures: string[]
  /** A formula that is true when some column has a note. */
  hasNote: string
  noteOf(column: string): string
  levelsOf: Map<string, string>
}

function spreadFormula({ spread: { least, base, slope, bends } }: RangeRule): string {
  const at = `B${ROW.sum}`
  return `MAX(${least},${[`${base}+(${slope})*${at}`, ...bends.map((bend) => `(${bend.slope})*MAX(0,${at}-(${bend.at}))`)].join('+')})`
}

/** `typedIn` is the cell in which the user gives an input, by its place. */
export function workingsOf(model: LinearModel, typedIn: (place: number) => string, styles: Styles): Workings {
  const [ownSheet, levelSheet] = [t('calculator.sheet.model'), t('calculator.sheet.levels')]

  const names = [...model.inputs, ...model.added].map(({ name }) => name)
  const places = new Map(names.map((name, place) => [name, place]))
  const rowOf = (name: string): number => ROW.first + (places.get(name) ?? 0)
  const used = [
    ...model.inputs.map(({ type, codes }, place) => {
      const cell = typedIn(place)
      if (type === 'date') return `IF(ISNUMBER(${cell}),${cell}-${EXCEL_EPOCH},"")`
      if (type !== 'number') return `TRIM(${cell})`
      return `IF(AND(${[`ISNUMBER(${cell})`, ...codes.map((code) => `${cell}<>${code}`)]}),${cell},"")`
    }),
    ...model.added.map(({ formula, of, levels }) => {
      const cells = of.map((name) => `B${rowOf(name)}`)
      return `IF(COUNT(${cells})=${cells.length},IFERROR(${FORMULAS[formula](cells[0], cells[1], levels)},""),"")`
    }),
  ]
  const columns = names.map((name, place): SheetCell[] => [name, formulaCell(used[place])])

  const levelRows = [headingsOf(styles, ['column', 'level', 'effect'])]
  const levelsOf = new Map<string, string>()
  for (const feature of model.features) {
    const { column } = feature
    const row = rowOf(column)
    const cells = columns[row - ROW.first]
    if ('levels' in feature) {
      const first = levelRows.length + 1
      for (const { word, effect } of spellingsOf(feature, model)) levelRows.push([column, word, effect])
      const range = (letter: string): string =>
        onSheet(levelSheet, `$${letter}$${first}:$${letter}$${levelRows.length}`)
      levelsOf.set(column, range('B'))
      // These are accepted, but not offered.
      for (const { word, effect } of numberSpellingsOf(feature)) levelRows.push([column, word, effect])
      // MATCH and VLOOKUP would take the * and ? of a level for wildcards.
      const isLevel = `--EXACT(LOWER(TRIM(${range('B')})),LOWER(B${row}))`
      const isSeen = `SUMPRODUCT(${isLevel})>0`
      cells.push(
        formulaCell(`IF(${isSeen},SUMPRODUCT(${isLevel},${range('C')}),${feature.levels[0].effect})`),
        formulaCell(`IF(${isSeen},"",${quoted(t('calculator.unseen'))})`),
      )
    } else {
      const isOutside = `AND(ISNUMBER(B${row}),OR(B${row}<G${row},B${row}>H${row}))`
      cells.push(
        formulaCell(`IF(ISNUMBER(B${row}),F${row}*(B${row}-E${row}),0)`),
        formulaCell(`IF(${isOutside},${quoted(t('calculator.outside'))},"")`),
        ...[feature.mean, feature.slope, feature.min, feature.max],
      )
    }
  }

  const { range, response } = model
  const all = (letter: string): string => `${letter}${ROW.first}:${letter}${ROW.first + names.length}`
  const [sum, spread] = [ROW.sum, ROW.spread].map((row) => onSheet(ownSheet, `B${row}`))
  const inTarget = (at: string): string =>
    ({ amount: at, log: `EXP(${at})`, 'yes-no': `1/(1+EXP(MIN(700,-${at})))` })[response.kind]
  return {
    rows: [
      [t('calculator.centre'), model.centre],
      [t('calculator.sum', { kind: response.kind.replace('-', '') }), formulaCell(`B${ROW.centre}+SUM(${all('C')})`)],
      range ? [t('calculator.spread'), formulaCell(spreadFormula(range))] : [],
      [],
      headingsOf(styles, ['column', 'used', 'effect', 'note', 'mean', 'slope', 'min', 'max']),
      ...columns,
    ],
    levelRows,
    figures: [sum, ...(range ? [range.below, range.above] : []).map((end) => `${sum}+(${end})*${spread}`)].map(
      inTarget,
    ),
    hasNote: `SUMPRODUCT(LEN(${onSheet(ownSheet, all('D'))}))>0`,
    noteOf: (column) => `${onSheet(ownSheet, `D${rowOf(column)}`)}&""`,
    levelsOf,
  }
}
