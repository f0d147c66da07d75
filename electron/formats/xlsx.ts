// Reads one sheet of an xlsx, and no more of the others than it takes to choose.
import { join } from 'node:path/posix'
import type { ReadingOptions } from '@shared/reading'
import { chooseSheet, type Sheet } from './sheet'
import { BUILT_IN_FORMATS, SheetGrid } from './sheet-grid'
import type { Expected, Source } from './source'
import { CellReader, isOn, SharedTexts } from './xlsx-cells'
import { decoded, Parts, unescaped, type Archive, type XmlHandlers } from './xlsx-parts'

const BOOK = 'xl/workbook.xml'
const LINKS = 'xl/_rels/workbook.xml.rels'

const attributeText = (written = ''): string => unescaped(decoded(written))

interface Contents {
  sheets: { name: string; isHidden: boolean; path?: string; isWorksheet: boolean }[]
  from1904: boolean
  texts?: string
  styles?: string
}

async function contentsOf(parts: Parts): Promise<Contents> {
  const links: { id?: string; kind?: string; path: string }[] = []
  await parts.read(LINKS, {
    open(_, attributes) {
      const { Id: id, Type: type, Target: target } = attributes()
      const path = target && join(target[0] === '/' ? '/' : '/xl', decoded(target).replaceAll('\\', '/')).slice(1)
      if (path && parts.has(path)) links.push({ id, kind: type?.split('/').at(-1), path })
    },
  })
  const pathOf = (kind: string): string | undefined =>
    links.find((link) => link.kind === kind)?.path ?? [`xl/${kind}.xml`].find((usual) => parts.has(usual))
  const contents: Contents = { sheets: [], from1904: false, texts: pathOf('sharedStrings'), styles: pathOf('styles') }
  await parts.read(BOOK, {
    open(tag, attributes) {
      if (tag === 'workbookPr') contents.from1904 ||= isOn(attributes().date1904)
      if (tag !== 'sheet') return
      const { name, state, ...others } = attributes()
      const id = Object.entries(others).find(([key]) => /(^|:)id$/.test(key))?.[1]
      const { path, kind } = links.find((link) => link.id === id) ?? {}
      const isHidden = state === 'hidden' || state === 'veryHidden'
      contents.sheets.push({ name: attributeText(name), isHidden, path, isWorksheet: kind === 'worksheet' })
    },
  })
  return contents
}

/** The code of each style's number format. */
async function formatsOf(parts: Parts, path: string): Promise<(string | undefined)[]> {
  const codes: Record<string, string | undefined> = { ...BUILT_IN_FORMATS }
  const ids: string[] = []
  let list = ''
  await parts.read(path, {
    open(name, attributes) {
      if (name === 'numFmts' || name === 'cellXfs') list = name
      const { numFmtId: id = '0', formatCode } = attributes()
      if (list === 'numFmts' && name === 'numFmt' && id !== '0') codes[id] = attributeText(formatCode)
      if (list === 'cellXfs' && name === 'xf') ids.push(id)
    },
    close: (name) => name === list && (list = ''),
  })
  return ids.map((id) => codes[id])
}

/** By its start alone. A damaged sheet is listed, so that choosing it says what is wrong. */
async function holdsCells(parts: Parts, path: string): Promise<boolean> {
  let holds = false
  const open: XmlHandlers['open'] = (name, attributes) =>
    (holds ||= name === 'c' || (name === 'dimension' && !!attributes().ref?.includes(':')))
  await parts.readUntil(path, { open }, () => holds).catch(() => (holds = true))
  return holds
}

/** Undefined unless the workbook is laid out as Excel does it. */
export async function openXlsx(
  archive: Archive,
  options: ReadingOptions,
  expected: Expected,
): Promise<Source | undefined> {
  const parts = new Parts(archive)
  if (!parts.has(BOOK) || !parts.has(LINKS)) return undefined
  const { file } = archive
  const { sheets, from1904, texts, styles } = await contentsOf(parts)
  if (!sheets.length || sheets.some(({ path }) => !path)) return undefined
  const paths = new Map(sheets.map(({ name, path, isWorksheet }) => [name, isWorksheet ? path : undefined]))
  const filled = new Set<string>()
  for (const [name, path] of paths) if (path && (paths.size === 1 || (await holdsCells(parts, path)))) filled.add(name)
  const formats = styles ? await formatsOf(parts, styles) : []
  const shared = new SharedTexts(parts, texts)

  async function sheetOf(name: string, enoughRows = Infinity): Promise<Sheet> {
    const path = paths.get(name)
    const grid = new SheetGrid(file, from1904)
    if (path) {
      if (enoughRows === Infinity) parts.checkSize(path)
      const reader = new CellReader(grid, shared, formats)
      await parts.readUntil(path, reader, async () => {
        await reader.settle()
        return grid.rowCount >= enoughRows
      })
      await reader.settle()
    }
    return {
      name,
      siblings: [...paths.keys()].filter((other) => other === name || filled.has(other)),
      ...grid.finish(),
    }
  }
  const isHidden = (index: number): boolean => sheets[index].isHidden
  try {
    return await chooseSheet({ file, names: sheets.map(({ name }) => name), sheetOf, isHidden }, options, expected)
  } finally {
    await shared.close()
  }
}
