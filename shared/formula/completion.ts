import { currentLocale } from '../wording/language'
import { FUNCTIONS, type FunctionName } from './functions'
import { is, spanOf, tokensOf, writeName, type Span } from './tokens'

const MOST_SHOWN = 7

export interface Completion extends Span {
  /** Takes the place of the span. */
  text: string
  /** Null for a column. */
  function: FunctionName | null
}

export function localName(name: FunctionName): string {
  return currentLocale().language === 'fr' ? FUNCTIONS[name].french : name
}

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()

/** The columns and functions that the name being typed at `caret` may become: those that start with it come first. */
export function completionsAt(formula: string, caret: number, columns: readonly { name: string }[]): Completion[] {
  const tokens = tokensOf(formula.slice(0, caret))
  if (tokens.some(({ image }) => image === '"')) return []
  const bracket = tokens.findLast(({ image }) => image === '[')
  const last = tokens.at(-1)
  if (!last || (!bracket && !(is(last, 'name') && spanOf(last).to === caret))) return []
  // "Net sa" is the start of [Net sales].
  const from = (bracket ?? tokens[tokens.findLastIndex((one) => !is(one, 'name')) + 1]).startOffset
  const rest = (bracket ? /^[^[\]]*\]/ : /^[\p{L}\p{N}_]*/u).exec(formula.slice(caret))
  const span = { from, to: caret + (rest?.[0].length ?? 0) }
  const typed = plain(formula.slice(bracket ? from + 1 : from, caret))
  const names = columns.map(({ name }) => name).filter((name) => plain(name).includes(typed))
  const { true: starting = [], false: others = [] } = Object.groupBy(
    names,
    (name) => `${plain(name).startsWith(typed)}`,
  )
  const functions = (bracket ? [] : (Object.keys(FUNCTIONS) as FunctionName[])).flatMap((name) => {
    const spelled = [localName(name), name, FUNCTIONS[name].french].find((one) => plain(one).startsWith(typed))
    return spelled ? { ...span, text: `${spelled}(`, function: name } : []
  })
  const asColumn = (name: string): Completion => ({ ...span, text: writeName(name), function: null })
  const all = [...starting.map(asColumn), ...functions, ...others.map(asColumn)]
  // Enter must not turn a finished name into a longer one.
  return all.some(({ text }) => text === formula.slice(span.from, span.to)) ? [] : all.slice(0, MOST_SHOWN)
}
