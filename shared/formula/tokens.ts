import { createToken, Lexer, type IToken } from 'chevrotain'
import { Fault } from '../fault'
import type { MessageKey, MessageValues } from '../wording'

/** Where something stands in a formula: `to` is just past its end. */
export interface Span {
  from: number
  to: number
}

export function faultAt({ from, to }: Span, key: MessageKey, values: MessageValues = {}): Fault {
  return new Fault(key === 'formula.fault.column' ? 'unknown-column' : 'bad-option', key, { ...values, from, to })
}

const NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_.]*$/u
/** The lexer cannot take Unicode classes in a pattern of its own. */
const NAME_AHEAD = new RegExp(NAME.source.slice(1, -1), 'uy')
const token = (name: string, pattern: RegExp): ReturnType<typeof createToken> => createToken({ name, pattern })

/** Word processors and keyboards put their own quotes and signs in place of the plain ones. */
export const TOKENS = {
  space: createToken({ name: 'space', pattern: /\s+/, group: Lexer.SKIPPED }),
  text: token('text', /"(?:[^"]|"")*"|“[^”]*”|«[^»]*»/),
  bracketed: token('bracketed', /\[(?:[^\]]|\]\])+\]/),
  number: token('number', /(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?/),
  comparison: token('comparison', /<>|<=|>=|[=<>≠≤≥]/),
  ampersand: token('ampersand', /&/),
  sign: token('sign', /[-+−]/),
  times: token('times', /[*/×÷]/),
  caret: token('caret', /\^/),
  percent: token('percent', /%/),
  open: token('open', /\(/),
  close: token('close', /\)/),
  separator: token('separator', /[,;]/),
  name: createToken({
    name: 'name',
    line_breaks: false,
    pattern(text, offset) {
      NAME_AHEAD.lastIndex = offset
      return NAME_AHEAD.exec(text)
    },
  }),
  stray: token('stray', /[^]/),
}

let lexer: Lexer | undefined

/** Never fails: what belongs in no formula is a `stray` token. */
export function tokensOf(formula: string): IToken[] {
  lexer ??= new Lexer(Object.values(TOKENS), { positionTracking: 'onlyOffset', safeMode: true })
  return lexer.tokenize(formula).tokens
}

export const is = (one: IToken | undefined, kind: keyof typeof TOKENS): boolean => one?.tokenType === TOKENS[kind]
export const spanOf = ({ startOffset, image }: IToken): Span => ({ from: startOffset, to: startOffset + image.length })

export const TRUTHS = new Map([
  ['TRUE', 1],
  ['VRAI', 1],
  ['FALSE', 0],
  ['FAUX', 0],
])

/** What a text or a name says, without its marks. */
export function contentOf(one: IToken): string {
  if (is(one, 'name')) return one.image
  const inner = one.image.slice(1, -1)
  if (is(one, 'bracketed')) return inner.replaceAll(']]', ']')
  return one.image[0] === '«' ? inner.trim() : inner.replaceAll('""', '"')
}

export function writeName(name: string): string {
  return NAME.test(name) && !TRUTHS.has(name.toUpperCase()) ? name : `[${name.replaceAll(']', ']]')}]`
}

export const writeText = (text: string): string => `"${text.replaceAll('"', '""')}"`
