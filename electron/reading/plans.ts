import { flagOf, type ColumnType } from '@shared/dataset'
import type { DateOrder, Decimal, ReadingOptions } from '@shared/reading'
import type { ColumnReader, Plan, Votes } from './column-reader'
import { keyNamedBy } from './identifier'
import { NO_SCALE, scaleOf, type Scale, type ScaleHints } from './scale'

/** The share of a column that may be stray words. */
const STRAY_SHARE = 0.05

export interface Verdict {
  plans: Plan[]
  /** For the file as a whole. */
  decimal: Decimal
  dateOrder: DateOrder
  /** Columns where nothing in the file settles the choice. */
  guessedDecimal: number[]
  guessedOrder: number[]
}

/** How the user's other files are written, for where this one does not say. */
export interface Habits {
  decimal?: Decimal
  dateOrder: DateOrder
}

/** What is known of a column apart from its cells. */
export interface Hints extends Omit<ScaleHints, 'forced'>, Pick<Plan, 'spellsBlanks' | 'takesFlags' | 'takesPeriods'> {
  type?: ColumnType
}

const NAMES_PLACE = /r[eé]gion|market|march[eé]|zone|area|geo|territor|countr|pays|continent/i

/** The cells that are numbers on this scale. */
export function numberCount(reader: ColumnReader, rows: number, { factors } = reader.plan.scale): number {
  let count = rows - reader.seen + reader.numbers.total
  for (const [suffix, seen] of reader.suffixes) if (!factors.has(suffix)) count -= seen.count
  return count
}

/** Among numbered stores, WEB is one more store, and no stray word. */
export function hasNamedCodes({ words }: ColumnReader, name: string): boolean {
  return words.total > 0 && !!keyNamedBy(name, [])
}

function kindOf(reader: ColumnReader, rows: number, scale: Scale, { type, name }: Hints): Plan['kind'] {
  if (type) return type === 'number' || type === 'date' ? type : 'words'
  const numbers = numberCount(reader, rows, scale)
  const written = rows - reader.seen + reader.numbers.total + reader.dates.total + reader.words.total
  const rules = (count: number): boolean =>
    count * 2 > written && written - count <= Math.max(1, STRAY_SHARE * (written + reader.missing.total))
  // As numbers, 64-bit identifiers would lose their last digits, and run into each other.
  const areCodes = reader.padded > 0 || reader.longIntegers > 0.9 * numbers || hasNamedCodes(reader, name)
  if (written === 0 || (rules(numbers) && !areCodes)) return 'number'
  return rules(reader.dates.total) ? 'date' : 'words'
}

/** Beside just two answers, NA is no third one; beside EU and APAC, it is North America. */
function hasTwoAnswers({ firstWords, numbers, dates }: ColumnReader, name: string): boolean {
  const words = [...firstWords]
  if (words.length !== 2 || numbers.total || dates.total) return false
  if (words.every((word) => flagOf(word) !== undefined)) return true
  const mayBePlace = /^(eu|emea|apac|latam|row|sa|as|af|oc|uk|us|asia|europe)$|^\P{L}*$/u
  return !NAMES_PLACE.test(name) && !words.some((word) => mayBePlace.test(word))
}

/** Whoever writes 980 without decimals would write 1.25, so 1.250 beside it is a thousand. */
function groupsWithPoints(reader: ColumnReader, rows: number): boolean {
  const sawEveryPoint = reader.seen === rows || reader.plan.decimal === ','
  return sawEveryPoint && reader.endsInZero && numberCount(reader, rows) > reader.marks.either
}

type Count = Pick<Votes, 'first' | 'second' | 'either'>

function orderVotes({ orders, monthStarts: { order } }: ColumnReader): Count {
  return order ? { first: 0, second: 0, either: orders.either, [order]: orders.either } : orders
}

/** Settles a choice for each column: by the user, the rest of the column, the rest of the file, or else a guess. */
function settle<Choice>(
  votes: (Count | null)[],
  [first, second]: [Choice, Choice],
  overruled: Choice | undefined,
  guess: (column: number) => Choice,
): { file: Choice | undefined; choices: Choice[]; guessed: number[] } {
  const lean = (vote: Count | null): number => (vote ? Math.sign(vote.first - vote.second) : 0)
  const byLean = (sum: number): Choice | undefined => (sum > 0 ? first : sum < 0 ? second : undefined)
  const file = overruled ?? byLean(votes.reduce((sum, vote) => sum + lean(vote), 0))
  const guessed: number[] = []
  const choices = votes.map((vote, column) => {
    const choice = overruled ?? byLean(lean(vote)) ?? file
    const torn = !overruled && vote && vote.first > 0 && vote.second > 0
    if (vote?.either && (torn || choice === undefined)) guessed.push(column)
    return choice ?? guess(column)
  })
  return { file: file ?? choices[guessed[0]], choices, guessed }
}

/** Where most cells are percentages, 15 is 15%, and not 1,500%. */
function percentScale(reader: ColumnReader, rows: number, { type, typical }: Hints): Scale {
  const [signed, all] = [reader.units.counts?.get('%') ?? 0, numberCount(reader, rows, NO_SCALE)]
  const isOverruled = type === 'number' && typical === undefined
  if (signed === all || 2 * signed <= all || isOverruled) return NO_SCALE
  return { ...NO_SCALE, percentsAbove: Math.max(1, reader.topPercent) }
}

/** The plans that the cells seen so far call for. */
export function judge(
  readers: ColumnReader[],
  rows: number,
  hints: Hints[],
  options: ReadingOptions,
  separator: string | null,
  habits?: Habits,
): Verdict {
  const scales = readers.map((reader, column) =>
    reader.suffixes.size
      ? scaleOf(reader.suffixes, numberCount(reader, rows, NO_SCALE), {
          ...hints[column],
          forced: hints[column].type === 'number',
        })
      : percentScale(reader, rows, hints[column]),
  )
  const kinds = readers.map((reader, column) => kindOf(reader, rows, scales[column], hints[column]))
  // A plain number that the short cut read leaves no example, and had the mark of its plan.
  const showsComma = ({ marks, plan }: ColumnReader): boolean =>
    marks.example ? marks.example.includes(',') : plan.decimal === ','
  const decimals = settle<Decimal>(
    readers.map((reader, column) => (kinds[column] === 'number' ? reader.marks : null)),
    ['.', ','],
    options.decimal,
    // Semicolons separate cells where the comma is taken by decimals.
    (column) =>
      habits?.decimal ??
      (separator === ';' && (showsComma(readers[column]) || groupsWithPoints(readers[column], rows)) ? ',' : '.'),
  )
  const decimal = decimals.file ?? habits?.decimal ?? (habits && separator === ';' ? ',' : '.')
  const usualOrder = habits?.dateOrder ?? (decimal === '.' && separator === ',' ? 'month-first' : 'day-first')
  const orders = settle<DateOrder>(
    readers.map((reader, column) => (kinds[column] === 'date' ? orderVotes(reader) : null)),
    ['day-first', 'month-first'],
    options.dateOrder,
    () => usualOrder,
  )
  // Where commas separate the cells, 1.250 is what it seems.
  const isPlain = (column: number): boolean =>
    separator === ',' && decimals.choices[column] === '.' && !showsComma(readers[column])
  return {
    plans: kinds.map((kind, column) => ({
      kind,
      decimal: decimals.choices[column],
      dateOrder: orders.choices[column],
      scale: scales[column],
      spellsBlanks:
        kind === 'words' && (hints[column].spellsBlanks ?? hasTwoAnswers(readers[column], hints[column].name)),
      takesFlags: hints[column].takesFlags,
      takesPeriods: hints[column].takesPeriods,
    })),
    decimal,
    dateOrder: orders.file ?? usualOrder,
    guessedDecimal: decimals.guessed.filter((column) => !isPlain(column)),
    guessedOrder: orders.guessed,
  }
}

/** Whether a column read by its own plan has the values that `plan` would give. */
export function agrees({ plan: used, marks, orders, suffixes, noAnswers }: ColumnReader, plan: Plan): boolean {
  if (used.kind !== plan.kind) return false
  if (plan.kind === 'words') return used.spellsBlanks === plan.spellsBlanks || !noAnswers.size
  const scalesAlike = (suffix: string): boolean =>
    Object.is(used.scale.factors.get(suffix), plan.scale.factors.get(suffix))
  if (plan.kind === 'number')
    return (
      used.scale.percentsAbove === plan.scale.percentsAbove &&
      (used.decimal === plan.decimal || !marks.either) &&
      suffixes.keys().every(scalesAlike)
    )
  return used.dateOrder === plan.dateOrder || !orders.either
}
