import { utils } from '@e965/xlsx'
import { EPOCH, ERRORS, type SheetGrid } from './sheet-grid'
import { MS_PER_DAY } from './source'
import { unescaped, type Attributes, type Parts, type XmlHandlers } from './xlsx-parts'

export const isOn = (flag?: string): boolean => flag === '1' || flag?.toLowerCase() === 'true'

/** Joins the runs of a text, without the phonetic guides of Japanese. */
class RichText implements XmlHandlers {
  private joined = ''
  private isInRun = false
  private isInGuide = false

  open(name: string): void {
    if (name === 't') this.isInRun = !this.isInGuide
    else if (name === 'rPh') this.isInGuide = true
  }

  close(name: string): void {
    this.isInRun = false
    if (name === 'rPh') this.isInGuide = false
  }

  text(text: string): void {
    if (this.isInRun) this.joined += text
  }

  take(): string {
    const { joined } = this
    this.joined = ''
    return unescaped(joined)
  }
}

/** The texts of all the sheets, read only as far as they are needed. */
export class SharedTexts {
  readonly texts: string[] = []
  private readonly steps?: AsyncGenerator<void, void>

  constructor(
    private readonly parts: Parts,
    path?: string,
  ) {
    const rich = new RichText()
    if (path)
      this.steps = parts.steps(path, {
        open: (name) => rich.open(name),
        close: (name) => (name === 'si' ? this.texts.push(rich.take()) : rich.close(name)),
        text: (text) => rich.text(text),
      })
  }

  async readTo(index: number): Promise<void> {
    while (!(index < this.texts.length))
      if (((await this.steps?.next())?.done ?? true) && !(index < this.texts.length)) throw this.parts.damaged()
  }

  async close(): Promise<void> {
    await this.steps?.return()
  }
}

/** From 0, of a reference such as AB12. */
function columnOf(reference: string): number {
  let column = 0
  for (let at = 0, letter; (letter = reference.charCodeAt(at) - 64) >= 1 && letter <= 26; at++)
    column = 26 * column + letter
  return column - 1
}

/** The serial number of a date or a time that is written in ISO 8601. */
function serialOf(text: string, from1904: boolean): number {
  if (/^\d+:\d/.test(text)) return Date.parse(`1970-01-01T${text.replace(/Z?$/, 'Z')}`) / MS_PER_DAY
  const time = Date.parse(/[T ][\d:.]+$/.test(text) ? `${text.replace(' ', 'T')}Z` : text)
  const serial = (time + (from1904 ? EPOCH.from1904 : EPOCH.from1900) * MS_PER_DAY) / MS_PER_DAY
  return serial < 60 && !from1904 ? serial - 1 : serial
}

/** Puts the cells of a worksheet in a grid. */
export class CellReader implements XmlHandlers {
  private row = -1
  private column = -1
  private cell?: Attributes
  private value = ''
  private isInValue = false
  private readonly inline = new RichText()
  /** The row, the column and the index of each cell that waits for a shared text. */
  private waiting: number[] = []
  private lastText = -1

  constructor(
    private readonly grid: SheetGrid,
    private readonly shared: SharedTexts,
    /** The code of each style's number format. */
    private readonly formats: (string | undefined)[],
  ) {}

  open(name: string, attributes: () => Attributes): void {
    if (name === 'v') this.isInValue = true
    else if (name === 'c') {
      const { r: reference } = (this.cell = attributes())
      this.column = reference ? columnOf(reference) : this.column + 1
      this.value = ''
    } else if (this.cell) this.inline.open(name)
    else if (name === 'row') {
      const { r: line, hidden } = attributes()
      this.row = line ? Number(line) - 1 : this.row + 1
      this.column = -1
      if (isOn(hidden)) this.grid.hidden.add(this.row)
    } else if (name === 'mergeCell') this.grid.merges.push(utils.decode_range(attributes().ref ?? ''))
  }

  text(text: string): void {
    if (this.isInValue) this.value += text
    else this.inline.text(text)
  }

  close(name: string): void {
    if (name === 'v') this.isInValue = false
    else if (name !== 'c') this.inline.close(name)
    else if (this.cell) {
      this.place(this.cell)
      this.cell = undefined
    }
  }

  /** Fills in the shared texts of the cells so far. */
  async settle(): Promise<void> {
    const { grid, shared, waiting } = this
    await shared.readTo(this.lastText)
    for (let at = 0; at < waiting.length; at += 3) grid.set(waiting[at], waiting[at + 1], shared.texts[waiting[at + 2]])
    this.waiting = []
  }

  private place({ t: type = 'n', s: style = '0' }: Attributes): void {
    const { grid, row, column, value } = this
    const inline = this.inline.take()
    if (!(Number.isInteger(row) && row >= 0 && column >= 0)) throw new RangeError('A cell has no place')
    if (type === 'inlineStr') return grid.set(row, column, inline)
    if (value === '') return
    if (type === 'n' || type === 'd') {
      const number = type === 'n' ? parseFloat(value) : serialOf(value, grid.from1904)
      grid.setNumber(row, column, number, this.formats[Number(style)])
    } else if (type === 's') {
      const index = parseInt(value)
      if (!(index >= 0)) throw new RangeError('A cell names no text')
      this.lastText = Math.max(this.lastText, index)
      this.waiting.push(row, column, index)
    } else if (type === 'b') grid.set(row, column, isOn(value) ? 'TRUE' : 'FALSE')
    else if (type === 'e') grid.set(row, column, ERRORS.values().find((error) => error === value) ?? '#N/A')
    else grid.set(row, column, unescaped(value))
  }
}
