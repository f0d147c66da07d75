import type { Worksheets } from '@shared/expression/excel'
import { t } from '@shared/wording'
import type { Styles } from '../formats/xlsx-styles'
import type { SheetCell, SheetLayout } from '../formats/xlsx-writer'

const WORDS = ['column', 'level', 'part'] as const
const REMARKS = ['seen', 'note'] as const
type Heading =
  (typeof WORDS | typeof REMARKS)[number] | ('value' | 'used' | 'effect' | 'knot' | 'slope' | 'min' | 'max' | 'result')

export interface Sheet {
  name: string
  layout: SheetLayout
  rows: SheetCell[][]
}

export const onSheet = (sheet: string, cells: string): string => `'${sheet.replaceAll("'", "''")}'!${cells}`
export const formulaCell = (formula: string): SheetCell => ({ value: null, formula })

/** Each is aligned as the cells under it are. */
export function headingsOf(styles: Styles, keys: Heading[]): SheetCell[] {
  return keys.map((key) => {
    const isIn = (kind: readonly string[]): boolean => kind.includes(key)
    const look = isIn(WORDS) ? 'heading' : isIn(REMARKS) ? 'indentedHeading' : 'rightHeading'
    return { value: t(`calculator.${key}`), style: styles.of(look) }
  })
}

/** The sheets of levels, knots and steps that formulas refer to. Each row is labelled with what it first served. */
export class SideSheets {
  private readonly sheets: Record<'levels' | 'curves' | 'steps', Sheet>
  private readonly firstRows = new Map<string, number>()

  constructor(styles: Styles) {
    const sheet = (key: keyof SideSheets['sheets'], headings: Heading[]): Sheet => ({
      name: t(`calculator.sheet.${key}`),
      layout: { widths: [38, 30, 22, 22], frozenRows: 1 },
      rows: [headingsOf(styles, headings)],
    })
    this.sheets = {
      levels: sheet('levels', ['column', 'level', 'effect']),
      curves: sheet('curves', ['part', 'knot', 'effect', 'slope']),
      steps: sheet('steps', ['part', 'result']),
    }
  }

  get used(): Sheet[] {
    return Object.values(this.sheets).filter((sheet) => sheet.rows.length > 1 || sheet === this.sheets.levels)
  }

  /** For the formulas of one part or column. */
  serving(label: string, cellOf: Worksheets['cellOf']): Worksheets {
    return {
      cellOf,
      addStep: (step) => this.add('steps', label, [['text' in step ? step.text : formulaCell(step.formula)]])('B'),
      addLevels: (words, values) => {
        const rows = words.map((word, at) => [word, values[at]])
        const range = this.add('levels', label, rows)
        return [range('B'), range('C')]
      },
      addCurve: (points) => {
        const range = this.add('curves', label, points)
        return [range('B'), range('C'), range('D')]
      },
    }
  }

  /** The range of the first `count` of these words, which are listed once more only if no lookup has them all. */
  listOf(label: string, words: readonly string[], count = words.length): string {
    const rows = words.map((word) => [word])
    return this.add('levels', label, rows)('B', count)
  }

  private add(
    key: keyof SideSheets['sheets'],
    label: string,
    rows: SheetCell[][],
  ): (letter: string, count?: number) => string {
    const sheet = this.sheets[key]
    const keyOf = (some: SheetCell[][]): string => key + JSON.stringify(some)
    const known = this.firstRows.get(keyOf(rows))
    const first = known ?? sheet.rows.length + 1
    if (!known) {
      for (const row of rows) sheet.rows.push([label, ...row])
      for (const some of [rows, rows.map((row) => row.slice(0, 1))]) this.firstRows.set(keyOf(some), first)
    }
    return (letter, count = rows.length) =>
      onSheet(sheet.name, `$${letter}$${first}${key === 'steps' ? '' : `:$${letter}$${first + count - 1}`}`)
  }
}
