import { foldWord, type ColumnType } from '../dataset'
import { DECIMALS_IN_TEXT } from './expression'
import { withinDepth } from './sql-depth'

export const SQL_DIALECTS = ['sqlite', 'postgresql', 'mysql'] as const
export type DialectName = (typeof SQL_DIALECTS)[number]

/** What databases spell in their own ways. A string is SQL, unless it is named as a word or a name. */
export interface Dialect {
  /** With the oldest version that has all that is used. */
  title: { name: string; version: string }
  text(word: string): string
  /** A literal that is computed with as a double. */
  number(value: number): string
  /** A table's column, however it is declared. What is not a plain number or an ISO date is NULL. */
  read: Record<'number' | 'date' | 'text', (name: string) => string>
  /** Without case, and with single spaces, to be compared exactly with `words`. */
  fold(text: string, words: readonly string[]): string
  /** What `fold` may make of a word. */
  folded(word: string): string[]
  /** NULL if any operand is. */
  extreme(which: 'min' | 'max', operands: string[]): string
  datePart(part: 'year' | 'month' | 'day' | 'weekday', day: string): string
  texts: {
    concat(texts: string[]): string
    /** `count` is NULL or a whole number from 1. */
    end(side: 'LEFT' | 'RIGHT', text: string, count: string): string
    digits(number: string): string
    length(text: string): string
    /** In small letters, at least for ASCII and the letters of `words`. */
    lower(text: string, words: readonly string[]): string
    /** Of the second in the first, from 1, compared exactly. */
    position(texts: string[]): string
  }
  /** How many of `knots` are at or below `x`, where the database can search for that. */
  segment?(x: string, knots: string[]): string
  /** Where the database cannot parse a deep expression as it stands. */
  withinDepth?: typeof withinDepth
}

const quote = (text: string, mark: string): string => mark + text.replaceAll(mark, mark + mark) + mark
const NUMBER = "'^ *[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)? *$'"
const DATE = "'^[0-9]{4}-[0-9]{2}-[0-9]{2}([ T][0-9]{2}:[0-9]{2}(:[0-9]{2})?)?'"
const UNIX_JULIAN_DAY = 2_440_587.5

/** The capitals beyond ASCII that these words have, or would have in capitals, each with its small letter. */
function casePairs(words: readonly string[]): string[][] {
  return [...new Set(words.flatMap((word) => [...word, ...word.toUpperCase()]))]
    .map((letter) => [letter, letter.toLowerCase()])
    .filter(([upper, lower]) => upper > '\x7f' && upper !== lower && [...lower].length === 1)
}

/** SQLite takes a name in double quotes for a text if no column has it. */
const backticked = (name: string): string => quote(name, '`')

const sqlite: Dialect = {
  title: { name: 'SQLite', version: '3.35' },
  text: (word) => quote(word, "'").replaceAll('\0', "' || CHAR(0) || '"),
  number: (value) => String(value).replace(/^-?\d+$/, '$&.0'),
  read: {
    // A bare cast would read '' and 'NA' as 0.
    number(name) {
      const number = `CAST(${backticked(name)} AS REAL)`
      return `CASE WHEN ${number} = ${backticked(name)} THEN ${number} END`
    },
    // A time is what its clock showed, so its zone is cut off.
    date(name) {
      const date = backticked(name)
      return `(JULIANDAY(SUBSTR(${date}, 1, IIF(SUBSTR(${date}, 17, 1) = ':', 19, 16))) - ${UNIX_JULIAN_DAY})`
    },
    text: (name) => `NULLIF(CAST(${backticked(name)} AS TEXT), '')`,
  },
  fold: (text) =>
    `LOWER(TRIM(${['CHAR(9)', 'CHAR(10)', 'CHAR(13)', 'CHAR(160)', "'    '", "'  '", "'  '"].reduce((inner, space) => `REPLACE(${inner}, ${space}, ' ')`, text)}))`,
  // SQLite lowers ASCII letters alone, so others are listed in each of their usual cases.
  folded(word) {
    const key = foldWord(word)
    const capitals = [/^./u, /(?<!\p{L})\p{L}/gu, /.+/u].map((part) => key.replace(part, (some) => some.toUpperCase()))
    const cases = [key, word.trim().replace(/\s+/g, ' '), ...capitals]
    return cases.map((text) => text.replace(/[A-Z]/g, (letter) => letter.toLowerCase()))
  },
  extreme: (which, operands) => `${which.toUpperCase()}(${operands.join(', ')})`,
  datePart(part, day) {
    const code = { year: 'Y', month: 'm', day: 'd', weekday: 'w' }[part]
    const shift = part === 'weekday' ? 1 : 0
    return `(STRFTIME('%${code}', FLOOR(${day}) + ${UNIX_JULIAN_DAY - shift}) + ${shift}.0)`
  },
  texts: {
    concat: (texts) => `(${texts.join(' || ')})`,
    end: (side, text, count) => `SUBSTR(${text}, ${side === 'LEFT' ? '1, ' : '-'}${count})`,
    digits: (number) =>
      `IIF(${number} IS NULL, NULL, RTRIM(RTRIM(PRINTF('%.${DECIMALS_IN_TEXT}f', ROUND(${number}, ${DECIMALS_IN_TEXT}) + 0.0), '0'), '.'))`,
    length: (text) => `LENGTH(${text})`,
    lower: (text, words) =>
      casePairs(words).reduce((inner, [upper, lower]) => `REPLACE(${inner}, '${upper}', '${lower}')`, `LOWER(${text})`),
    position: (texts) => `INSTR(${texts.join(', ')})`,
  },
  withinDepth,
}

const postgresText = (name: string): string => `${quote(name, '"')}::text`

const postgresql: Dialect = {
  title: { name: 'PostgreSQL', version: '12' },
  // A backslash means the same in E'', whatever `standard_conforming_strings` is. No text can hold a NUL.
  text: (word) =>
    (word.includes('\\') ? 'E' : '') + quote(word.replaceAll('\\', '\\\\').replaceAll('\0', '\ufffd'), "'"),
  number: (value) => `${value < 0 ? `(${value})` : value}::float8`,
  read: {
    number(name) {
      const text = postgresText(name)
      const others = `CASE pg_typeof(${quote(name, '"')})::text WHEN 'boolean' THEN ${text}::boolean::int WHEN 'money' THEN ${text}::money::numeric END`
      return `CASE WHEN ${text} ~ ${NUMBER} THEN ${text}::float8 ELSE ${others} END`
    },
    // JSON has ISO dates, whatever `DateStyle` is.
    date: (name) =>
      `(DATE_PART('epoch', SUBSTRING(TO_JSON(${quote(name, '"')}) #>> '{}' FROM '(${DATE.slice(1, -1)})')::timestamp) / 86400)`,
    text: (name) => `NULLIF(${postgresText(name)}, '')`,
  },
  fold: (text, words) => `BTRIM(REGEXP_REPLACE(${postgresql.texts.lower(text, words)}, '[[:space:]]+', ' ', 'g'))`,
  folded: (word) => [foldWord(word), [...word.trim().replace(/\s+/g, ' ')].map(lowerAlone).join('')],
  // GREATEST skips NULL. NaN is above every number, so it can carry a NULL through.
  extreme(which, operands) {
    const sign = which === 'min' ? '-' : ''
    return `(${sign}NULLIF(GREATEST(${operands.map((one) => `COALESCE(${sign}${one}, 'NaN')`).join(', ')}), 'NaN'))`
  },
  datePart: (part, day) =>
    `DATE_PART('${part === 'weekday' ? 'isodow' : part}', DATE '1970-01-01' + FLOOR(${day})::int)`,
  texts: {
    concat: (texts) => `(${texts.join(' || ')})`,
    end: (side, text, count) => `${side}(${text}, (${count})::int)`,
    digits: (number) => `RTRIM(RTRIM(ROUND((${number})::numeric, ${DECIMALS_IN_TEXT})::text, '0'), '.')`,
    length: (text) => `LENGTH(${text})`,
    // LOWER follows the database's locale, which may know ASCII alone, or lower I as Turkish does.
    lower(text, words) {
      const [from, to] = [0, 1].map((side) =>
        casePairs(words)
          .map((pair) => pair[side])
          .join(''),
      )
      return `TRANSLATE(LOWER(${text} COLLATE "C"), CHR(160) || '${from}', ' ${to}')`
    },
    position: (texts) => `STRPOS(${texts.join(', ')})`,
  },
  segment: (x, knots) => `WIDTH_BUCKET(${x}, ARRAY[${knots.join(', ')}])`,
}

/** As a database lowers a letter: without regard to its neighbours, and never into two. */
function lowerAlone(letter: string): string {
  return [...letter.toLowerCase()].length === 1 ? letter.toLowerCase() : letter
}

/** A BIT(1) is cast to a byte, not to a digit. */
const mysqlText = (name: string): string =>
  `REPLACE(REPLACE(CAST(${backticked(name)} AS CHAR CHARACTER SET utf8mb4), X'01', '1'), X'00', '0')`

const mysql: Dialect = {
  title: { name: 'MySQL', version: '8.0' },
  // In hexadecimal, a backslash means the same in every `sql_mode`.
  text: (word) =>
    /[\\\p{Cc}]/u.test(word)
      ? `_utf8mb4 X'${Array.from(new TextEncoder().encode(word), (byte) => byte.toString(16).padStart(2, '0')).join('')}'`
      : `_utf8mb4${quote(word, "'")}`,
  // Without an exponent, it would be a decimal, and its quotients would keep four digits.
  number: (value) => String(value).replace(/^[^e]+$/, '$&e0'),
  read: {
    number: (name) => `(REGEXP_SUBSTR(${mysqlText(name)}, ${NUMBER}) + 0e0)`,
    date: (name) =>
      `(TIMESTAMPDIFF(SECOND, '1970-01-01', CAST(REGEXP_SUBSTR(${mysqlText(name)}, ${DATE}) AS DATETIME)) / 86400e0)`,
    text: (name) => `NULLIF(${mysqlText(name)}, '')`,
  },
  // The usual collations would take é for e.
  fold: (text) => `CAST(LOWER(TRIM(REGEXP_REPLACE(${text}, _utf8mb4'[[:space:]]+', _utf8mb4' '))) AS BINARY)`,
  folded: (word) => [...postgresql.folded(word), foldWord(word.replaceAll('İ', 'i'))],
  extreme: (which, operands) => `${which === 'min' ? 'LEAST' : 'GREATEST'}(${operands.join(', ')})`,
  datePart: (part, day) =>
    `(${part.toUpperCase()}(DATE '1970-01-01' + INTERVAL FLOOR(${day}) DAY) + ${part === 'weekday' ? 1 : 0}e0)`,
  texts: {
    concat: (texts) => `CONCAT(${texts.join(', ')})`,
    end: (side, text, count) => `${side}(${text}, ${count})`,
    digits: (number) =>
      `TRIM(TRAILING '.' FROM TRIM(TRAILING '0' FROM CAST(CAST(${number} AS DECIMAL(65, ${DECIMALS_IN_TEXT})) AS CHAR CHARACTER SET utf8mb4)))`,
    length: (text) => `CHAR_LENGTH(${text})`,
    lower: (text) => `LOWER(${text})`,
    position: (texts) => `INSTR(${texts.map((text) => `CAST(${text} AS BINARY)`).join(', ')})`,
  },
  segment: (x, knots) => `INTERVAL(${x}, ${knots.join(', ')})`,
}

export const dialects: Record<DialectName, Dialect> = { sqlite, postgresql, mysql }

export function readColumn({ read }: Dialect, name: string, type: ColumnType): string {
  return read[type === 'category' ? 'text' : type](name)
}
