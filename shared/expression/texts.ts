// The operations on text. Each is worked out once for each distinct set of operands, not once for each row.
import { foldWord } from '../words'
import type { Vector } from './evaluate'
import { DECIMALS_IN_TEXT, type Operation } from './expression'

/** A letter outside the basic plane takes two places in a string, and must not be cut in half. */
const lettersOf = (text: string): string | string[] => (/[\ud800-\udfff]/.test(text) ? [...text] : text)

function part(text: string, from: number, to?: number): string {
  const some = lettersOf(text).slice(from, to)
  return typeof some === 'string' ? some : some.join('')
}

/** Each takes a blank text as '' and a blank number as NaN, and gives them likewise. */
export const ON_TEXT = {
  trim: (text: string) => text.trim(),
  concat: (a: string, b: string) => a + b,
  left: (text: string, count: number) => (count >= 0 ? part(text, 0, Math.floor(count)) : ''),
  right: (text: string, count: number) => (count >= 1 ? part(text, -Math.floor(count)) : ''),
  digits: (value: number) => (Number.isNaN(value) ? '' : String(+(+value.toFixed(DECIMALS_IN_TEXT)).toPrecision(15))),
  length: (text: string) => lettersOf(text).length,
  contains: (text: string, sought: string) => Number(text.toLowerCase().includes(sought.toLowerCase())),
  sameText: (a: string, b: string) => Number(foldWord(a) === foldWord(b)),
} satisfies Partial<Record<Operation, (...operands: never[]) => string | number>>

export function applyToText(
  operation: keyof typeof ON_TEXT,
  [first, second = first]: Vector[],
  isText: boolean,
): Vector {
  const compute = ON_TEXT[operation] as (a: string | number, b: string | number) => string | number
  const cellOf = ({ levels }: Vector, value: number): string | number => (levels ? (levels[value] ?? '') : value)
  const codes = new Map<string | number, number>()
  const known = new Map<number, Map<number, number>>()
  const values = first.values.map((a, row) => {
    const b = second === first ? 0 : second.values[row]
    let withB = known.get(b)
    if (!withB) known.set(b, (withB = new Map()))
    let value = withB.get(a)
    if (value !== undefined) return value
    const result = compute(cellOf(first, a), cellOf(second, second.values[row]))
    if (isText && result && !codes.has(result)) codes.set(result, codes.size)
    value = isText ? (codes.get(result) ?? NaN) : Number(result)
    withB.set(a, value)
    return value
  })
  return isText ? { values, levels: [...codes.keys()] as string[] } : { values }
}
