// How format 2 spells what format 1 held as fixed choices. It stays as it is when the formula language grows.
const PLAIN_NAME = /^(?!(?:true|false|vrai|faux)$)[\p{L}_][\p{L}\p{M}\p{N}_.]*$/iu

const writeName = (name: string): string => (PLAIN_NAME.test(name) ? name : `[${name.replaceAll(']', ']]')}]`)
const writeText = (text: string): string => `"${text.replaceAll('"', '""')}"`

/** The types of the columns that each fixed formula took. */
export const TAKES = {
  log: ['number'],
  square: ['number'],
  product: ['number', 'number'],
  ratio: ['number', 'number'],
  year: ['date'],
  month: ['date'],
  weekday: ['date'],
}

export function addedText(formula: keyof typeof TAKES, of: readonly string[], levels: readonly string[]): string {
  const [a, b = a] = of.map(writeName)
  const words = levels.map(writeText).join(', ')
  return {
    log: `LN(${a})`,
    square: `${a} ^ 2`,
    product: `${a} * ${b}`,
    ratio: `${a} / ${b}`,
    year: `YEAR(${a})`,
    month: `CHOOSE(MONTH(${a}), ${words})`,
    weekday: `CHOOSE(WEEKDAY(${a}, 2), ${words})`,
  }[formula]
}

const SIGNS = { below: '<', above: '>', equal: '=', different: '<>' }

/** A blank met no test but `blank`, and a date counted without its time of day. */
export function testText(
  column: string,
  type: string,
  test: keyof typeof SIGNS | 'blank',
  value: string | number,
): string {
  const name = writeName(column)
  if (test === 'blank') return `ISBLANK(${name})`
  const isWords = type === 'category' || type === 'text'
  const written = isWords || typeof value === 'string' ? writeText(String(value)) : String(value)
  const formula = `${type === 'date' ? `INT(${name})` : name} ${SIGNS[test]} ${written}`
  return isWords && test === 'different' ? `AND(${formula}, ${name} <> "")` : formula
}
