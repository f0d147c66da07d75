// Headers of several rows: groups over their columns, and a survey's questions over their options.
import { foldWord } from '@shared/dataset'
import type { Row } from '../formats/source'
import { textOf, unitOf } from './cells'
import { isValue, isYear, type Seen } from './find-header'
import { NOTE } from './notes'

/** What survey tools write under a question that has no options. */
const FILLER = /^((open[- ]ended )?response|réponse( ouverte| libre)?|(offene )?antwort|respuesta( abierta)?)$/i
/** What pandas writes for a cell that a group leaves empty. */
const UNNAMED = /^Unnamed: \d+_level_\d$/

const textsOf = ({ cells }: Row): string[] => cells.map((cell) => textOf(cell).replace(UNNAMED, ''))
const repeats = (texts: string[]): number =>
  texts.filter(Boolean).length - new Set(texts.filter(Boolean).map(foldWord)).size

/** The upper row, with each group's name over all its columns. */
function spread(upper: Row, lower: string[]): string[] {
  const written = textsOf(upper)
  const texts = Array.from({ length: Math.max(written.length, lower.length) }, (_, column) => written[column] ?? '')
  if (upper.spans?.length) {
    for (const [from, to] of upper.spans) texts.fill(texts[from], from, to + 1)
    return texts
  }
  const starts = [...texts.keys()].filter((column) => texts[column])
  starts.forEach((start, at) => {
    let end = start + 1
    if (lower[start]) while (end < (starts[at + 1] ?? lower.length) && lower[end]) end++
    // The last group ends where it has repeated the columns of the one before.
    const before = at === starts.length - 1 && at > 0 ? lower.slice(starts[at - 1], start) : []
    if (before.length > 1 && before.every((name, place) => name === lower[start + place])) end = start + before.length
    texts.fill(texts[start], start, end)
  })
  return texts
}

/** The names that rows give together, upper first: Web Orders. */
export function joinedNames(rows: readonly Row[]): string[] {
  return rows.slice(0, -1).reduceRight(
    (lower, upper) =>
      spread(upper, lower).map((group, column) => {
        const own = lower[column] ?? ''
        return group && (own === group || FILLER.test(own)) ? group : [group, own].filter(Boolean).join(' ')
      }),
    textsOf(rows[rows.length - 1]),
  )
}

/** Names may be years or months, but no other figures. */
function holdsNames({ meanings }: Seen): boolean {
  return meanings.every((meaning) => meaning.kind !== 'number' || isYear(meaning.point))
}

/** Whether a row names groups of the columns under it, unlike a title. */
function headsGroups(upper: Seen, rows: Seen[]): boolean {
  const [above, lower] = [textsOf(upper), joinedNames(rows)]
  if (upper.line !== rows[0].line - 1 || !holdsNames(upper) || above.some((text) => NOTE.test(text))) return false
  if (above.findLastIndex(Boolean) >= lower.length + (upper.spans ? upper.filled : 1)) return false
  const groups = spread(upper, lower)
  if (upper.filled > 1 && lower.some((text) => FILLER.test(text))) return true
  if (repeats(joinedNames([upper, ...rows])) < repeats(lower) && (upper.filled > 1 || !above[0])) return true
  if (new Set(above.filter(Boolean)).size < 2) return false
  const wide = new Set(groups.filter((text, column) => text && text === groups[column + 1]))
  const namesGap = above.some((text, column) => text && (!lower[column] || lower[column] === text))
  const areAllGroups = above.every((text) => !text || wide.has(text)) && (!!upper.spans?.length || !above[0])
  return wide.size > 0 && (namesGap || areAllGroups || (wide.size > 1 && !wide.has(above[0])))
}

/** Whether the row under a header names the columns of its groups, unlike units or data. */
function dividesGroups(header: Seen, [lower, ...below]: Seen[], valueColumns: number[]): boolean {
  if (!lower || !below.length || lower.line !== header.line + 1 || !holdsNames(lower)) return false
  const [above, texts] = [textsOf(header), textsOf(lower)]
  const recurs = (column: number): boolean => below.some(({ cells }) => textOf(cells[column]) === texts[column])
  if (texts.some((text, column) => FILLER.test(text) && !recurs(column))) return true
  const isLikeData = (column: number): boolean => {
    const [own, next] = [lower.meanings[column], below[0].meanings[column]]
    return isValue(own) && own.kind === next?.kind && (next.kind !== 'number' || isYear(next.point))
  }
  if (valueColumns.some(isLikeData)) return false
  const first = above.findIndex(Boolean)
  const holdsValues = new Set(valueColumns)
  // A ticked option repeats its name in the rows, but every respondent has a number.
  const lacksKey = !texts[0] && below.length > 4 && below.every(({ cells }) => textOf(cells[0]))
  const divides = (text: string, column: number): boolean =>
    column > first &&
    !!text &&
    (holdsValues.has(column)
      ? lower.meanings[column]?.kind !== 'missing'
      : lacksKey || (!!header.spans?.length && !recurs(column))) &&
    (above[column] ? above[column] === above[column - 1] && text !== texts[column - 1] : !!texts[column - 1])
  const parts = [...texts.keys()].filter((column) => divides(texts[column], column))
  return parts.some((column) => !!above[column] || unitOf(texts[column]) === null || unitOf(texts[column - 1]) !== null)
}

/** The rows that make the header, from the top. `above` are those that may join it from above, in order. */
export function headerRowsOf(header: Seen, above: Seen[], below: Seen[], valueColumns: number[]): Seen[] {
  const rows = [header]
  while (rows.length < 3 && dividesGroups(rows[rows.length - 1], below.slice(rows.length - 1), valueColumns))
    rows.push(below[rows.length - 1])
  for (const upper of above.toReversed()) {
    if (!headsGroups(upper, rows)) break
    rows.unshift(upper)
  }
  // pandas names its row labels in a row of their own.
  const next = below.find((row) => !rows.includes(row))
  const namesLabels =
    next?.filled === 1 && next.meanings[0].kind === 'word' && !rows.some(({ cells }) => textOf(cells[0]))
  if (rows.length > 1 && namesLabels && !rows.some((row) => textsOf(row).slice(1).includes(''))) rows.push(next)
  return rows
}
