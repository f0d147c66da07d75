const INDENTED = 'horizontal="left" indent="1"'
/** Each look's font, fill, border and alignment, by their places in `Styles.toXml`. */
const LOOKS = {
  plain: [0, 0, 0, ''],
  heading: [1, 0, 0, ''],
  title: [2, 0, 0, ''],
  muted: [3, 0, 0, ''],
  warning: [4, 0, 0, INDENTED],
  input: [0, 2, 1, 'horizontal="right"'],
  /** Over a column of numbers. */
  rightHeading: [1, 0, 0, 'horizontal="right"'],
  /** Text that follows a column of numbers. */
  indentedHeading: [1, 0, 0, INDENTED],
  aside: [3, 0, 0, INDENTED],
} as const
export type Look = keyof typeof LOOKS

export const MAIN_NAMESPACE = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main'
/** Lower numbers are Excel's own formats. */
const FIRST_FORMAT = 164

// eslint-disable-next-line no-control-regex
const UNSAFE = /[<>&"\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[\da-f]{4}_)/gi
const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;', '"': '&quot;' }

/** What XML cannot hold, a workbook writes as _x0001_. */
export function escapeXml(text: string): string {
  return text.replace(
    UNSAFE,
    (sign) => ENTITIES[sign] ?? `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  )
}

/** A number format that shows a unit. */
export function formatWithUnit(digits: string, unit: string | null): string {
  if (!unit) return digits
  const quoted = unit.replaceAll('"', '')
  return /^[$£¥]$/.test(unit) ? `"${quoted}"${digits}` : `${digits}" ${quoted}"`
}

/** Numbers the styles of one workbook. */
export class Styles {
  private readonly places = new Map([['plain General', 0]])
  private readonly styles: { look: Look; format: string }[] = [{ look: 'plain', format: 'General' }]

  of(look: Look, format = 'General'): number {
    const key = `${look} ${format}`
    if (!this.places.has(key)) this.places.set(key, this.styles.push({ look, format }) - 1)
    return this.places.get(key) ?? 0
  }

  toXml(): string {
    const list = (tag: string, items: string[]): string =>
      items.length ? `<${tag} count="${items.length}">${items.join('')}</${tag}>` : ''
    const font = (bold: string, size: number, colour: string): string =>
      `<font>${bold}<sz val="${size}"/><color rgb="FF${colour}"/><name val="Calibri"/></font>`
    const fill = (pattern: string, inner = ''): string =>
      `<fill><patternFill patternType="${pattern}">${inner}</patternFill></fill>`
    const sides = ['left', 'right', 'top', 'bottom'].map(
      (side) => `<${side} style="thin"><color rgb="FFCDD2DC"/></${side}>`,
    )
    const formats = [...new Set(this.styles.map(({ format }) => format))].slice(1)
    const cellStyles = this.styles.map(({ look, format }) => {
      const [fontId, fillId, borderId, side] = LOOKS[look]
      const formatId = format === 'General' ? 0 : FIRST_FORMAT + formats.indexOf(format)
      const applied = 'applyNumberFormat="1" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"'
      const alignment = side && `<alignment ${side}/>`
      return `<xf numFmtId="${formatId}" fontId="${fontId}" fillId="${fillId}" borderId="${borderId}" xfId="0" ${applied}>${alignment}</xf>`
    })
    return [
      `<styleSheet xmlns="${MAIN_NAMESPACE}">`,
      list(
        'numFmts',
        formats.map((code, place) => `<numFmt numFmtId="${FIRST_FORMAT + place}" formatCode="${escapeXml(code)}"/>`),
      ),
      list('fonts', [
        font('', 11, '000000'),
        font('<b/>', 11, '000000'),
        font('<b/>', 15, '1C2333'),
        font('', 11, '5D667C'),
        font('', 11, 'B3261E'),
      ]),
      list('fills', [fill('none'), fill('gray125'), fill('solid', '<fgColor rgb="FFFFF8DC"/>')]),
      list('borders', ['<border/>', `<border>${sides.join('')}</border>`]),
      list('cellStyleXfs', ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>']),
      list('cellXfs', cellStyles),
      '</styleSheet>',
    ].join('')
  }
}
