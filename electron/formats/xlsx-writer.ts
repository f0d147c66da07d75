// SheetJS holds a whole workbook in memory, and writes neither styles nor drop-down lists. This streams its rows.
import { constants, crc32, deflateRawSync } from 'node:zlib'
import { Zip, type ZipInputFile } from 'fflate'
import { Fault } from '@shared/fault'
import { escapeXml, MAIN_NAMESPACE, Styles } from './xlsx-styles'

/** Excel's own, and the size of a part in an archive without Zip64. */
const LIMITS = { rows: 1_048_576, columns: 16_384, characters: 32_767, gigabytes: 4 }
const PIECE_LENGTH = 1 << 19
const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
const SCHEMAS = 'http://schemas.openxmlformats.org'
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`

type Value = string | number | null
/** A string is always text. Beside a formula, `value` is what a viewer shows until it calculates. */
export type SheetCell = Value | { value: Value; style?: number; formula?: string }

export interface SheetLayout {
  widths?: number[]
  /** Of the first rows, in points. */
  heights?: number[]
  /** How many rows stay in view. */
  frozenRows?: number
  /** Cells that offer a range's values, and accept others too. */
  lists?: { cell: string; range: string }[]
}

export function checkSheetLimit(what: keyof typeof LIMITS, count: number): void {
  if (count > LIMITS[what]) throw new Fault('too-large', 'fault.sheetLimit', { what, limit: LIMITS[what] })
}

const letters: string[] = []
function lettersOf(column: number): string {
  return (letters[column] ??=
    (column >= 26 ? lettersOf(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26)))
}

function cellXml(place: string, value: Value, formula?: string): string {
  if (typeof value === 'number' && !Number.isFinite(value)) value = null
  if (formula !== undefined) {
    const shown = value === null ? '' : `<v>${escapeXml(String(value))}</v>`
    return `<c ${place}${typeof value === 'string' ? ' t="str"' : ''}><f>${escapeXml(formula)}</f>${shown}</c>`
  }
  if (typeof value === 'number') return `<c ${place}><v>${value}</v></c>`
  if (!value) return `<c ${place}/>`
  checkSheetLimit('characters', value.length)
  return `<c ${place} t="inlineStr"><is><t xml:space="preserve">${escapeXml(value)}</t></is></c>`
}

/** One file of the archive. Node's own deflate is several times faster than the archiver's. */
class Part implements ZipInputFile {
  size = 0
  crc = 0
  compression = 8
  ondata: ZipInputFile['ondata']
  private pending = XML

  constructor(readonly filename: string) {}

  write(text: string, isLast = false): void {
    this.pending += text
    if (this.pending.length < PIECE_LENGTH && !isLast) return
    const bytes = Buffer.from(this.pending)
    this.pending = ''
    this.crc = crc32(bytes, this.crc)
    checkSheetLimit('gigabytes', (this.size += bytes.length) / 1e9)
    const finishFlush = isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH
    this.ondata?.(null, deflateRawSync(bytes, { level: 1, finishFlush }), isLast)
  }
}

export interface SheetWriter {
  /** Rows come in rising order, from 1. */
  row(number: number, cells: readonly SheetCell[]): void
  end(): void
}

export class WorkbookWriter {
  readonly styles = new Styles()
  private readonly zip: Zip
  private readonly names: string[] = []

  constructor(write: (bytes: Uint8Array) => void) {
    this.zip = new Zip((error, bytes) => {
      if (error) throw error
      write(bytes)
    })
  }

  /** End one sheet before starting the next. */
  sheet(name: string, { widths = [], heights = [], frozenRows = 0, lists = [] }: SheetLayout): SheetWriter {
    const part = this.part(`xl/worksheets/sheet${this.names.push(name)}.xml`)
    const within = (tag: string, items: string[]): string => (items.length ? `<${tag}>${items.join('')}</${tag}>` : '')
    const pane = `<pane ySplit="${frozenRows}" topLeftCell="A${frozenRows + 1}" activePane="bottomLeft" state="frozen"/>`
    const columns = widths.map((width, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`)
    const validations = lists.map(
      ({ cell, range }) =>
        `<dataValidation type="list" allowBlank="1" sqref="${cell}"><formula1>${escapeXml(range)}</formula1></dataValidation>`,
    )
    const view = `<sheetViews><sheetView workbookViewId="0">${frozenRows ? pane : ''}</sheetView></sheetViews>`
    part.write(`<worksheet xmlns="${MAIN_NAMESPACE}">${view}${within('cols', columns)}<sheetData>`)
    return {
      row(number, cells) {
        checkSheetLimit('rows', number)
        checkSheetLimit('columns', cells.length)
        const height = heights.at(number - 1)
        let xml = `<row r="${number}"${height ? ` ht="${height}" customHeight="1"` : ''}>`
        cells.forEach((cell, column) => {
          if (cell === null || cell === '') return
          const place = `r="${lettersOf(column)}${number}"`
          xml +=
            typeof cell === 'object'
              ? cellXml(`${place} s="${cell.style ?? 0}"`, cell.value, cell.formula)
              : cellXml(place, cell)
        })
        part.write(`${xml}</row>`)
      },
      end: () => part.write(`</sheetData>${within('dataValidations', validations)}</worksheet>`, true),
    }
  }

  end(): void {
    const relations = (targets: string[][]): string => {
      const items = targets.map(
        ([type, target], at) => `<Relationship Id="r${at + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
      )
      return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${items.join('')}</Relationships>`
    }
    const parts = [
      ...this.names.map((_, at) => ['worksheet', `worksheets/sheet${at + 1}.xml`]),
      ['styles', 'styles.xml'],
    ]
    const types = [['sheet.main', 'workbook.xml'], ...parts].map(
      ([type, target]) =>
        `<Override PartName="/xl/${target}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
    )
    const sheets = this.names.map(
      (name, at) => `<sheet name="${escapeXml(name)}" sheetId="${at + 1}" r:id="r${at + 1}"/>`,
    )
    const files = {
      'xl/styles.xml': this.styles.toXml(),
      'xl/workbook.xml': `<workbook xmlns="${MAIN_NAMESPACE}" xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews><sheets>${sheets.join('')}</sheets><calcPr fullCalcOnLoad="1"/></workbook>`,
      'xl/_rels/workbook.xml.rels': relations(parts),
      '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
      '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${types.join('')}</Types>`,
    }
    for (const [path, xml] of Object.entries(files)) this.part(path).write(xml, true)
    this.zip.end()
  }

  private part(path: string): Part {
    const part = new Part(path)
    this.zip.add(part)
    return part
  }
}
