import * as docx from 'docx'
import { sum } from 'simple-statistics'
import { palettes } from '@shared/charts/parts'
import {
  isShort,
  LAST_ROWS,
  legible,
  PAGE,
  RULE,
  sizeOf,
  TEXT_WIDTH,
  TINT,
  type Block,
  type Cell,
  type Figures,
  type ReportDocument,
  type Table,
} from './document'
import { rasteriser } from './png'
import { svgOf } from './svg'
import { BULLETS, numbering, TWIPS_PER_PIXEL, wordStyles } from './word-styles'

type Part = docx.Paragraph | docx.Table
type ToPng = (svg: string) => Uint8Array

const PADDING = 6
const BAR_HEIGHT = 8
const DIGIT_WIDTH = 6.3
/** The share of their width that columns of words keep. */
const LEAST_FOR_WORDS = 0.5
const STYLES = {
  title: 'Title',
  lead: 'Lead',
  note: 'Note',
  colophon: 'Note',
  heading: 'Heading2',
  section: 'Heading1',
  text: undefined,
}

const twips = (pixels: number): number => Math.round(pixels * TWIPS_PER_PIXEL)

function paragraph(text: string, options: docx.IParagraphOptions = {}): docx.Paragraph {
  const lines = legible(text).split('\n')
  return new docx.Paragraph({
    ...options,
    children: lines.map((line, at) => new docx.TextRun({ text: line, break: at && 1 })),
  })
}

function picture(
  data: Uint8Array,
  transformation: { width: number; height: number },
  description: string,
): docx.ImageRun {
  return new docx.ImageRun({
    type: 'png',
    data,
    transformation,
    altText: { name: '', description: legible(description) },
  })
}

/** `widths` are in pixels. */
function grid(
  widths: number[],
  rows: docx.ITableRowPropertiesOptionsBase[],
  cells: docx.ITableCellOptions[][],
  padding: [number, number],
): docx.Table {
  const [top, left] = padding.map(twips)
  return new docx.Table({
    layout: docx.TableLayoutType.FIXED,
    width: { size: twips(TEXT_WIDTH), type: docx.WidthType.DXA },
    columnWidths: widths.map(twips),
    borders: docx.TableBorders.NONE,
    margins: { top, bottom: top, left, right: left },
    rows: cells.map(
      (row, line) =>
        new docx.TableRow({
          cantSplit: true,
          ...rows[line],
          children: row.map(
            (cell, at) => new docx.TableCell({ ...cell, width: { size: twips(widths[at]), type: docx.WidthType.DXA } }),
          ),
        }),
    ),
  })
}

/** Cells of equal width, with empty ones for the gaps. */
function sideBySide(rows: docx.ITableCellOptions[][], padding: [number, number]): docx.Table {
  const spaced = <Item>(items: Item[], gap: () => Item): Item[] =>
    items.flatMap((item, at) => (at ? [gap(), item] : [item]))
  const width = (TEXT_WIDTH - PAGE.gap * (rows[0].length - 1)) / rows[0].length
  const empty = (): docx.ITableCellOptions => ({
    children: [paragraph('', { style: 'Cell' })],
    margins: { left: 0, right: 0 },
  })
  return grid(
    spaced(
      rows[0].map(() => width),
      () => PAGE.gap,
    ),
    [],
    rows.map((row) => spaced(row, empty)),
    padding,
  )
}

/** In pixels. Word would break a long figure, so its column widens, as it does in a browser, and the words give way. */
function widthsOf({ columns, rows }: Table): number[] {
  const total = sum(columns.map(({ width }) => width))
  const wanted = columns.map(({ heading, width, isNumber }, at) => {
    const unbroken = isNumber ? [...heading.split(' '), ...rows.map((row) => row[at])] : []
    const letters = Math.max(0, ...unbroken.map((cell) => (typeof cell === 'string' ? cell.length : 0)))
    return Math.max((TEXT_WIDTH * width) / total, 2 * PADDING + DIGIT_WIDTH * letters)
  })
  const words = sum(wanted.filter((_, at) => !columns[at].isNumber))
  const left = Math.max(LEAST_FOR_WORDS, 1 - (sum(wanted) - TEXT_WIDTH) / words)
  const widths = wanted.map((width, at) => (columns[at].isNumber ? width : width * left))
  return widths.map((width) => (width * TEXT_WIDTH) / sum(widths))
}

function table(block: Table, swatch: Uint8Array): docx.Table {
  const { columns, rows, markedRow } = block
  const widths = widthsOf(block)
  const borders = { bottom: { style: docx.BorderStyle.SINGLE, size: 4, color: RULE } }
  function content(cell: Cell, line: number, at: number): docx.Paragraph {
    const keepNext = line === 0 || ((isShort(block) || line > rows.length - LAST_ROWS) && line < rows.length)
    const options = {
      style: line ? 'Cell' : 'Label',
      keepNext,
      alignment: columns[at].isNumber ? 'right' : 'left',
    } as const
    if (typeof cell === 'string') return paragraph(cell, options)
    const size = { width: Math.max(2, cell.bar * (widths[at] - 2 * PADDING - 1)), height: BAR_HEIGHT }
    return new docx.Paragraph({ ...options, children: [picture(swatch, size, '')] })
  }
  const cells = [columns.map(({ heading }) => heading), ...rows].map((row, line) =>
    row.map((cell, at) => ({
      children: [content(cell, line, at)],
      borders,
      shading: line - 1 === markedRow ? { fill: TINT } : undefined,
    })),
  )
  return grid(widths, [{ tableHeader: true }], cells, [3.5, PADDING])
}

function figuresPart(block: Figures, toPng: ToPng): docx.Table {
  const [{ figures }, size] = [block, sizeOf(block)]
  const captions = figures.map(({ title, detail }) => ({
    children: [paragraph(title, { style: 'Figure' }), paragraph(detail, { style: 'Label' })],
  }))
  const charts = figures.map(({ title, chart }) => ({
    children: [new docx.Paragraph({ children: [picture(toPng(svgOf(chart, size)), size, title)] })],
  }))
  // The inner rows keep the charts level, and the outer one keeps them on the page of their captions.
  return sideBySide([[{ children: [sideBySide([captions, charts], [0, 0]), paragraph('', { style: 'Gap' })] }]], [0, 0])
}

function partsOf(block: Block, next: Block | undefined, opensPage: boolean, toPng: ToPng, swatch: Uint8Array): Part[] {
  switch (block.kind) {
    case 'list':
      return block.items.map((item, at) =>
        paragraph(item, { numbering: { reference: BULLETS, level: 0 }, keepNext: at < block.items.length - 1 }),
      )
    case 'tiles': {
      const cells = block.tiles.map(({ value, label }) => ({
        children: [paragraph(value, { style: 'Tile' }), paragraph(label, { style: 'Label' })],
        shading: { fill: TINT },
      }))
      return [sideBySide([cells], [9, 13])]
    }
    case 'table':
      return [table(block, swatch)]
    case 'figures':
      return [figuresPart(block, toPng)]
    default: {
      const introduces = next?.kind === 'table' || next?.kind === 'figures'
      return [
        paragraph(block.text, {
          style: STYLES[block.kind],
          keepNext: introduces || undefined,
          ...(opensPage && { pageBreakBefore: true, spacing: { before: 0 } }),
        }),
      ]
    }
  }
}

export async function wordOf({ title, pageOne, rest }: ReportDocument): Promise<Uint8Array> {
  const blocks = [...pageOne, ...rest]
  const toPng = await rasteriser()
  const swatch = toPng(
    `<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><rect width="4" height="4" fill="${palettes.light.accent}"/></svg>`,
  )
  const margin = twips(PAGE.margin)
  const pageNumber = new docx.TextRun({ children: [docx.PageNumber.CURRENT, ' / ', docx.PageNumber.TOTAL_PAGES] })
  const document = new docx.Document({
    title: legible(title),
    creator: 'Lariat',
    lastModifiedBy: 'Lariat',
    styles: wordStyles(),
    numbering,
    sections: [
      {
        properties: {
          page: { margin: { top: margin, bottom: margin, left: margin, right: margin, footer: margin / 2 } },
        },
        footers: {
          default: new docx.Footer({
            children: [new docx.Paragraph({ style: 'Note', alignment: 'right', children: [pageNumber] })],
          }),
        },
        children: blocks.flatMap((block, at) => partsOf(block, blocks[at + 1], at === pageOne.length, toPng, swatch)),
      },
    ],
  })
  return docx.Packer.toBuffer(document)
}
