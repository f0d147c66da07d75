// How much of a page some blocks take, in pixels. The sizes are report.css's; Word's are a little smaller.
import { format } from 'echarts/core'
import { sum } from 'simple-statistics'
import { PAGE, sizeOf, TEXT_WIDTH, type Block, type Table } from './document'

/** ECharts knows the widths of Arial's plain letters. Inter's are wider, and its bold wider still. */
const WIDER = { plain: 1.065, bold: 1.11 }

interface Style {
  size: number
  leading: number
  isBold?: boolean
}

const BODY = { size: 12.5, leading: 1.5 }
const NOTE = { size: 11, leading: 1.5 }
const LABEL = { size: 11, leading: 1.35 }
const CELL = { size: 11.5, leading: 1.35 }
const PARAGRAPHS: Record<Extract<Block, { text: string }>['kind'], Style & { above: number }> = {
  title: { size: 24, leading: 1.2, isBold: true, above: 0 },
  lead: { size: 15, leading: 1.35, isBold: true, above: 6 },
  section: { size: 17, leading: 1.5, isBold: true, above: 36 },
  heading: { size: 14, leading: 1.5, isBold: true, above: 16 },
  text: { ...BODY, above: 6 },
  note: { ...NOTE, above: 6 },
  colophon: { ...NOTE, above: 12 },
}

/** Any other letter counts as a full square, which only those of East Asia are. */
function inPlainLetters(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[\s’]/g, ' ')
    .replace(/[\u0080-\u2e7f]/g, (letter) => (/\p{Lu}/u.test(letter) ? 'H' : 'n'))
}

function textHeight(text: string, { size, leading, isBold }: Style, width: number): number {
  // With its space: ECharts caches widths in a plain object, where "__proto__" alone would write to every object.
  const widthOf = (word: string): number =>
    format.getTextRect(` ${inPlainLetters(word)}`, `${size}px sans-serif`).width * (isBold ? WIDER.bold : WIDER.plain)
  let lines = 0
  for (const paragraph of text.split('\n')) {
    let used = Infinity
    for (const word of paragraph.split(' ').map(widthOf)) {
      used += word
      if (used <= width) continue
      lines += Math.ceil(word / width)
      used = word % width
    }
  }
  return lines * size * leading
}

function tableHeight({ columns, rows }: Table): number {
  const total = sum(columns.map(({ width }) => width))
  const cellHeight = (cell: unknown, at: number): number =>
    typeof cell === 'string' ? textHeight(cell, CELL, (TEXT_WIDTH * columns[at].width) / total - 12) : 0
  return sum([columns.map(({ heading }) => heading), ...rows].map((row) => 9 + Math.max(...row.map(cellHeight))))
}

function blockHeight(block: Block): number {
  switch (block.kind) {
    case 'list':
      return sum(block.items.map((item) => 3 + textHeight(item, BODY, TEXT_WIDTH - 18))) + 3
    case 'table':
      return 6 + tableHeight(block)
    case 'tiles': {
      const width = (TEXT_WIDTH + PAGE.gap) / block.tiles.length - PAGE.gap - 24
      const heights = block.tiles.map(
        ({ value, label }) =>
          textHeight(value, { ...BODY, size: 18, isBold: true }, width) + textHeight(label, LABEL, width),
      )
      return 30 + Math.max(...heights)
    }
    case 'figures': {
      const { width, height } = sizeOf(block)
      const captions = block.figures.map(
        ({ title, detail }) => textHeight(title, { ...BODY, isBold: true }, width) + textHeight(detail, LABEL, width),
      )
      return 18 + Math.max(...captions) + height
    }
    default:
      return PARAGRAPHS[block.kind].above + textHeight(block.text, PARAGRAPHS[block.kind], TEXT_WIDTH)
  }
}

export function heightOf(blocks: Block[]): number {
  return sum(blocks.map(blockHeight))
}
