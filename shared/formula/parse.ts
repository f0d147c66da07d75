import { EmbeddedActionsParser, EOF, type IToken, type TokenType } from 'chevrotain'
import { functionNamed } from './functions'
import { contentOf, faultAt, is, spanOf, TOKENS, tokensOf, TRUTHS, type Span } from './tokens'

/** Excel's own. */
export const LIMITS = { length: 8192, depth: 64 }

export type Syntax = Span &
  (
    | { kind: 'number'; value: number; isTruth?: true }
    | { kind: 'text'; value: string }
    | { kind: 'column'; name: string }
    | { kind: 'function' | 'operator'; name: string; operands: Syntax[] }
  )

const PLAIN_SIGNS: Record<string, string> = { '−': '-', '×': '*', '÷': '/', '≠': '<>', '≤': '<=', '≥': '>=' }

function operated(sign: IToken, ...operands: Syntax[]): Syntax {
  const spans = [spanOf(sign), ...operands]
  const [from, to] = [Math.min(...spans.map((span) => span.from)), Math.max(...spans.map((span) => span.to))]
  return { kind: 'operator', name: PLAIN_SIGNS[sign.image] ?? sign.image, operands, from, to }
}

const ORDERS = /^([<>]=?|[≤≥])$/

function leafOf(one: IToken): Syntax {
  if (is(one, 'number')) return { kind: 'number', value: Number(one.image.replace(',', '.')), ...spanOf(one) }
  if (is(one, 'text')) return { kind: 'text', value: contentOf(one), ...spanOf(one) }
  const value = TRUTHS.get(one.image.toUpperCase())
  return {
    ...(value === undefined ? { kind: 'column', name: contentOf(one) } : { kind: 'number', value, isTruth: true }),
    ...spanOf(one),
  }
}

/** Excel's grammar, from the tightest rule to the loosest. So −2^2 is 4, and 2^3^2 is 64. */
class Grammar extends EmbeddedActionsParser {
  private readonly called = this.RULE('called', (): Syntax => {
    const name = this.CONSUME(TOKENS.name)
    const operands: Syntax[] = []
    this.CONSUME(TOKENS.open)
    this.MANY_SEP({ SEP: TOKENS.separator, DEF: () => operands.push(this.SUBRULE(this.formula)) })
    const { to } = spanOf(this.CONSUME(TOKENS.close))
    return { kind: 'function', name: name.image, operands, from: name.startOffset, to }
  })

  private readonly bracket = this.RULE('bracket', (): Syntax => {
    const { from } = spanOf(this.CONSUME(TOKENS.open))
    const inner = this.SUBRULE(this.formula)
    return { ...inner, from, to: spanOf(this.CONSUME(TOKENS.close)).to }
  })

  private readonly signed = this.RULE('signed', (): Syntax => {
    const signs: IToken[] = []
    this.MANY(() => signs.push(this.CONSUME(TOKENS.sign)))
    const leaf = (one: IToken): Syntax => this.ACTION(() => leafOf(one))
    let value = this.OR<Syntax>([
      { ALT: () => this.SUBRULE(this.called) },
      { ALT: () => this.SUBRULE(this.bracket) },
      ...[TOKENS.number, TOKENS.text, TOKENS.bracketed, TOKENS.name].map((kind) => ({
        ALT: () => leaf(this.CONSUME(kind)),
      })),
    ])
    this.ACTION(() => (value = signs.reduceRight((inner, sign) => operated(sign, inner), value)))
    this.OPTION(() => {
      const percent = this.CONSUME(TOKENS.percent)
      this.ACTION(() => (value = operated(percent, value)))
    })
    return value
  })

  readonly formula: () => Syntax = [
    TOKENS.caret,
    TOKENS.times,
    TOKENS.sign,
    TOKENS.ampersand,
    TOKENS.comparison,
  ].reduce((operand, signs) => this.chain(operand, signs), this.signed)

  constructor() {
    super(Object.values(TOKENS), { maxLookahead: 2 })
    this.performSelfAnalysis()
  }

  private chain(operand: () => Syntax, signs: TokenType): () => Syntax {
    return this.RULE(`${signs.name}Chain`, () => {
      let left = this.SUBRULE(operand)
      let last = ''
      this.MANY(() => {
        const sign = this.CONSUME(signs)
        const right = this.SUBRULE2(operand)
        this.ACTION(() => {
          left = operated(sign, left, right)
          // 100 < Net < 200 would compare 1 or 0 with 200, and so always hold.
          if ([last, sign.image].every((own) => ORDERS.test(own))) throw faultAt(left, 'formula.fault.between')
          last = sign.image
        })
      })
      return left
    })
  }
}

/** A comma between digits is a decimal mark wherever it cannot separate arguments: always, once `;` does that. */
function withDecimalCommas(tokens: IToken[]): IToken[] {
  const usesSemicolons = tokens.some(({ image }) => image === ';')
  const joined: IToken[] = []
  /** For each open bracket: whether a comma separates in it. */
  const separates: boolean[] = []
  for (let at = 0; at < tokens.length; at++) {
    const [one, before, after] = [tokens[at], joined.at(-1), tokens.at(at + 1)]
    if (is(one, 'open')) {
      const name = before && is(before, 'name') ? before.image.toUpperCase() : ''
      const called = functionNamed(name)
      separates.push(!!called && called.takes[name === called.name ? 1 : 0] > 1)
      if (separates.length > LIMITS.depth) throw faultAt(spanOf(one), 'formula.fault.depth', { most: LIMITS.depth })
    }
    if (is(one, 'close')) separates.pop()
    const isBetweenDigits =
      one.image === ',' && /^\d+$/.test(before?.image ?? '') && /^\d+([eE][-+]?\d+)?$/.test(after?.image ?? '')
    if (before && after && isBetweenDigits && (usesSemicolons || !separates.at(-1))) {
      const number = { ...before, image: `${before.image},${after.image}` }
      if (spanOf(number).to === spanOf(after).to) {
        if (!usesSemicolons && /^[1-9]\d{0,2},\d{3}$/.test(number.image))
          throw faultAt(spanOf(number), 'formula.fault.thousands', { whole: before.image, rest: after.image })
        joined[joined.length - 1] = number
        at++
        continue
      }
    }
    if (usesSemicolons && one.image === ',') throw faultAt(spanOf(one), 'formula.fault.separators')
    joined.push(one)
  }
  return joined
}

let grammar: Grammar | undefined

/** Throws a `Fault` whose values `from` and `to` say where the formula goes wrong. */
export function parse(formula: string): Syntax {
  const all = withDecimalCommas(tokensOf(formula))
  const tokens = all[0]?.image === '=' ? all.slice(1) : all
  grammar ??= new Grammar()
  grammar.input = tokens
  const syntax = grammar.formula()
  if (!grammar.errors.length) return syntax
  const [{ token, name }] = grammar.errors
  if (token.tokenType === EOF) {
    const end = { from: formula.trimEnd().length, to: formula.trimEnd().length + 1 }
    throw faultAt(end, name === 'MismatchedTokenException' ? 'formula.fault.bracket' : 'formula.fault.unfinished')
  }
  if (/^["“«[]$/.test(token.image)) throw faultAt(spanOf(token), 'formula.fault.unclosed', { mark: token.image })
  const before = tokens[tokens.indexOf(token) - 1]
  if (is(before, 'name') && (is(token, 'name') || is(token, 'number')))
    throw faultAt({ from: before.startOffset, to: spanOf(token).to }, 'formula.fault.spaced')
  throw faultAt(spanOf(token), 'formula.fault.unexpected', { text: token.image })
}
