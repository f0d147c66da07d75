import { escapeHtml, palettes } from '@shared/charts/parts'
import { currentLocale } from '@shared/wording/language'
import {
  isShort,
  legible,
  LAST_ROWS,
  PAGE,
  RULE,
  sizeOf,
  TEXT_HEIGHT,
  TINT,
  type Block,
  type Cell,
  type ReportDocument,
  type Table,
} from './document'
import { FONTS } from './fonts'
import style from './report.css?raw'
import { svgOf } from './svg'

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"

const text = (plain: string): string => escapeHtml(legible(plain))
const each = <Item>(items: readonly Item[], write: (item: Item, at: number) => string): string =>
  items.map(write).join('')

function cell(content: Cell): string {
  return typeof content === 'string'
    ? text(content)
    : `<div class="bar" style="width:${(100 * content.bar).toFixed(1)}%"></div>`
}

function table(block: Table): string {
  const { columns, rows, markedRow } = block
  const total = columns.reduce((sum, { width }) => sum + width, 0)
  const align = (at: number): string => (columns[at].isNumber ? ' class="number"' : '')
  const head = each(
    columns,
    ({ heading, width }, at) =>
      `<th${align(at)} style="width:${((100 * width) / total).toFixed(1)}%">${text(heading)}</th>`,
  )
  const body = each(
    rows,
    (row, line) =>
      `<tr${line === markedRow ? ' class="marked"' : ''}>${each(row, (content, at) => `<td${align(at)}>${cell(content)}</td>`)}</tr>\n`,
  )
  return `<table${isShort(block) ? ' class="short"' : ''}><thead><tr>${head}</tr></thead><tbody>\n${body}</tbody></table>`
}

function blockHtml(block: Block): string {
  switch (block.kind) {
    case 'title':
      return `<h1>${text(block.text)}</h1>`
    case 'section':
      return `<h2>${text(block.text)}</h2>`
    case 'heading':
      return `<h3>${text(block.text)}</h3>`
    case 'list':
      return `<ul>${each(block.items, (item) => `<li>${text(item)}</li>`)}</ul>`
    case 'tiles':
      return `<div class="tiles">${each(block.tiles, ({ value, label }) => `<div><b>${text(value)}</b><span>${text(label)}</span></div>`)}</div>`
    case 'table':
      return table(block)
    case 'figures':
      return `<div class="figures">${each(
        block.figures,
        ({ title, detail, chart }) =>
          `<figure><figcaption><b>${text(title)}</b><span>${text(detail)}</span></figcaption>` +
          `<div role="img" aria-label="${text(title)}">${svgOf(chart, sizeOf(block))}</div></figure>`,
      )}</div>`
    default:
      return `<p class="${block.kind}">${text(block.text)}</p>`
  }
}

/** One file, with no script and nothing to fetch. It is also what the PDF is printed from. */
export function htmlOf({ title, pageOne, rest }: ReportDocument): string {
  const { text: ink, muted, accent } = palettes.light
  const faces = each(
    [FONTS.greek, FONTS.latin],
    (url) => `@font-face { font-family: 'Inter Variable'; font-weight: 100 900; src: url(${url}) }\n`,
  )
  return `<!doctype html>
<html lang="${currentLocale().language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=${PAGE.width}">
<title>${text(title)}</title>
<style>
${faces}:root { --text: ${ink}; --muted: ${muted}; --accent: ${accent}; --tint: ${TINT}; --rule: ${RULE};
  --page: ${PAGE.width}px; --text-height: ${TEXT_HEIGHT - 2}px; --margin: ${PAGE.margin}px; --gap: ${PAGE.gap}px }
@page { size: A4; margin: ${PAGE.margin}px;
  @bottom-right { content: counter(page) ' / ' counter(pages); color: ${muted}; font: 10px 'Inter Variable' } }
tr:nth-last-child(-n + ${LAST_ROWS - 1}):not(:first-child) { break-before: avoid }
${style}</style>
</head>
<body>
<div class="page-one">
${pageOne.map(blockHtml).join('\n')}
</div>
${rest.map(blockHtml).join('\n')}
</body>
</html>
`
}
