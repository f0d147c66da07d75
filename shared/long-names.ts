// A survey's questions make long names, which often differ only at their ends.

/** A name of more letters is cut within a sentence. */
export const LONGEST_NAME = 48
/** Names that open with so many letters in common have a stem, such as “How satisfied are you with”. */
const STEM = 16
/** From this length, there is room to recall the stem by its first words. */
const ROOMY = 36
const QUESTION_NUMBER = /^\p{L}{0,3}\d[\w.):]*\s+(?:[-–:]\s+)?/u

const lettersOf = (text: string): string[] => [...text]
/** A space that must not break, as before a French quotation mark, stays. */
const onOneLine = (text: string): string => text.replace(/[^\S\u00a0\u202f]+/g, ' ')

/** Cut at its end, between two words where that loses little. */
function cut(text: string, length: number): string {
  const letters = lettersOf(text)
  if (letters.length <= length) return text
  // A column's square must not read as the column.
  const end = text.endsWith('²') ? '…²' : '…'
  const kept = letters.slice(0, length - end.length + 1)
  const space = kept.lastIndexOf(' ')
  return kept.slice(0, space > (length < ROOMY ? 0.75 : 0.65) * length ? space : -1).join('') + end
}

/** What all these texts open with, in whole words if they have any. Each keeps something of its own. */
function stemOf([first, ...others]: string[]): string {
  const letters = lettersOf(first)
  const all = others.map(lettersOf)
  const end = letters.findIndex(
    (letter, at) => at === letters.length - 1 || all.some((other) => other[at] !== letter || at === other.length - 1),
  )
  const shared = letters.slice(0, end).join('')
  return /^.*[\s_.]/.exec(shared)?.[0] ?? shared
}

interface Parts {
  number: string
  /** Stands for what was dropped before `rest`. */
  mark: string
  rest: string
}

function dropStems(
  names: Parts[],
  keyOf: (name: Parts) => string,
  markOf: (stem: string, longestRest: number) => string,
): void {
  for (const alike of Map.groupBy(names, keyOf).values()) {
    const stem = alike.length > 1 ? stemOf(alike.map(({ rest }) => rest)) : ''
    const longest = alike.reduce((most, { number, rest }) => Math.max(most, (number + rest).length), 0)
    const mark = markOf(stem, longest - stem.length)
    if (stem.length <= mark.length) continue
    // A name that the others only add to, as “…, with tax?” does, is known by its opening.
    const shortest = alike.reduce((a, b) => (b.rest.length < a.rest.length ? b : a))
    const isBase = alike.every(({ rest }) => rest.startsWith(shortest.rest.replace(/[\s?.:]+$/, '')))
    for (const name of alike)
      if (!isBase || name !== shortest)
        Object.assign(name, { mark: name.mark + mark, rest: name.rest.slice(stem.length) })
  }
}

/** Each name on one line of at most `length` letters. What several open with goes first, so that they still differ. */
export function abridged(names: readonly string[], length: number): string[] {
  const parts = names.map((name): Parts => {
    const line = onOneLine(name)
    const number = QUESTION_NUMBER.exec(line)?.[0] ?? ''
    return { number, mark: '', rest: line.slice(number.length) }
  })
  const whole = ({ number, mark, rest }: Parts): string => number + mark + rest
  const written = (name: Parts): string => cut(whole(name), length)
  const isCut = (name: Parts): boolean => written(name) !== whole(name)
  const opening = ({ rest }: Parts): string => rest.slice(0, STEM)
  const crowded = new Set(parts.filter(isCut).map(opening))
  dropStems(
    parts.filter((name) => crowded.has(opening(name)) && whole(name).length > length / 2),
    opening,
    (stem, longestRest) => {
      const room = Math.max(length - longestRest, length >= ROOMY ? length / 3 : 0) - 1
      const words = stem.slice(0, Math.max(0, room)).replace(/ ?\S*$/, '')
      return words.includes(' ') ? `${words}… ` : '…'
    },
  )
  // Stems within stems: a battery of questions, each asked about several things.
  const third = Math.ceil(length / 3)
  dropStems(parts.filter(isCut), written, (stem) => `${cut(stem.trim(), third)} `)
  // What is still alike differs only at its end.
  for (const alike of Map.groupBy(parts.filter(isCut), written).values())
    if (alike.length > 1) for (const name of alike) name.mark = '…'
  dropStems(parts.filter(isCut), written, () => '')
  const short = parts.map(written)
  // Under different stems, two names may end alike. Each then recalls what its own stem has apart.
  for (const places of Map.groupBy(short.keys(), (at) => short[at]).values()) {
    const stem = places.length > 1 && short[places[0]].includes('…') ? stemOf(places.map((at) => names[at])) : null
    if (stem === null) continue
    for (const at of places) {
      const end = cut(parts[at].rest, Math.ceil(0.6 * length))
      short[at] = cut(cut(onOneLine(names[at].slice(stem.length)), Math.max(2, length - end.length)) + end, length)
    }
  }
  return short
}

/** Of some levels, those that a cut at the end would confuse, each with a short form that keeps them apart. */
export function confusedLevels(cells: readonly unknown[], length: number): Map<unknown, string> {
  const long = [...new Set(cells)].flatMap((cell) => (typeof cell === 'string' && cell.length > length ? cell : []))
  const confused = [...Map.groupBy(long, (level) => level.slice(0, length - 2)).values()].flatMap((alike) =>
    alike.length > 1 ? alike : [],
  )
  return new Map(abridged(confused, length).map((short, at) => [confused[at], short]))
}

type Named = readonly { name: string }[]
const NONE: Named = []
let tableColumns = (): Named => NONE
const known = new WeakMap<Named, Map<number, Map<string, string>>>()

/** Tells this process or thread the table's columns. Until then, every message has its names whole. */
export function takeColumnsFrom(source: () => Named): void {
  tableColumns = source
}

function shortNames(length: number): Map<string, string> {
  const columns = tableColumns()
  const byLength = known.get(columns) ?? new Map<number, Map<string, string>>()
  let found = byLength.get(length)
  if (!found) {
    const names = columns.flatMap(({ name }) => (name.length > length / 2 ? name : []))
    found = new Map(abridged(names, length).map((short, at) => [names[at], short]))
    known.set(columns, byLength.set(length, found))
  }
  return found
}

/**
 * A column's name, still told apart from the table's others. In a text that opens with one, as before a level or a
 * unit, the name gives way first. Any other text is cut at its end.
 */
export function shortName(text: string, length = LONGEST_NAME): string {
  const line = onOneLine(text)
  if (line.length <= length) return line
  const short = shortNames(length).get(text)
  if (short) return short
  const third = Math.ceil(length / 3)
  const column = tableColumns().reduce(
    (best, { name }) => (text.startsWith(name) && name.length > best.length ? name : best),
    '',
  )
  if (column.length <= third) return cut(line, length)
  const rest = onOneLine(text.slice(column.length))
  return cut(shortName(column, Math.max(third, length - rest.length)) + rest, length)
}

/** Whether this is a column whose name would read as part of the sentence around it. */
export function needsQuotes(name: string): boolean {
  const isWordy = name.length > LONGEST_NAME || /\s.*\s.*[:.]$|\s.*\?/.test(name)
  return isWordy && tableColumns().some((column) => column.name === name)
}
