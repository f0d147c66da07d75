import { formatExact } from './format'

/** Whole digits, plain or in groups of three; then decimals after `mark`; then a power of ten. */
const patternWith = (mark: string, group: string): RegExp =>
  new RegExp(String.raw`^([-+]?)(\d*|[1-9]\d{0,2}(?:[${group}\s'’]\d{3})+)(?:[${mark}](\d*))?(e[-+]?\d+)?$`, 'i')
const PATTERNS = { '.': patternWith('.', ','), ',': patternWith(',', '.') }

function readWith(mark: '.' | ',', text: string): number {
  const [, sign, whole, decimals = '', power = ''] = PATTERNS[mark].exec(text) ?? []
  return whole || decimals ? Number(`${sign}${whole.replace(/\D/g, '')}.${decimals}${power}`) + 0 : NaN
}

/**
 * What a typed text can mean, with either decimal mark: nothing, one number, or two that the user must choose
 * between, the smaller first. The window's own mark is never in doubt, so what it shows can be typed back.
 */
export function readTypedNumber(typed: string, { whole = false } = {}): number[] {
  const text = typed.normalize('NFKC').trim().replace(/[−–]/g, '-')
  const readings = [...new Set([readWith('.', text), readWith(',', text)])]
    .filter(Number.isFinite)
    .sort((a, b) => Math.abs(a) - Math.abs(b))
  if (whole) return readings.slice(-1).filter(Number.isSafeInteger)
  return text.includes(formatExact(0.5)[1]) ? readings.slice(0, 1) : readings
}
