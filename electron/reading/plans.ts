import type { ColumnType } from '@shared/dataset'
import type { DateOrder, Decimal, ReadingOptions } from '@shared/reading'
import type { ColumnReader, Plan, Votes } from './column-reader'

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

export function numberCount(reader: ColumnReader, rows: number): number {
  return rows - reader.seen + reader.numbers.total
}

function kindOf(reader: ColumnReader, rows: number, type?: ColumnType): Plan['kind'] {
  if (type) return type === 'number' || type === 'date' ? type : 'words'
  const numbers = numberCount(reader, rows)
  const written = numbers + reader.dates.total + reader.words.total
  const rules = (count: number): boolean =>
    count * 2 > written && written - count <= Math.max(1, STRAY_SHARE * (written + reader.missing.total))
  if (written === 0 || (rules(numbers) && !reader.padded)) return 'number'
  return rules(reader.dates.total) ? 'date' : 'words'
}

/** Whoever writes 980 without decimals would write 1.25, so 1.250 beside it is a thousand. */
function groupsWithPoints(reader: ColumnReader, rows: number): boolean {
  const sawEveryPoint = reader.seen === rows || reader.plan.decimal === ','
  return sawEveryPoint && reader.endsInZero && numberCount(reader, rows) > reader.marks.either
}

/** Settles a choice for each column: by the user, the rest of the column, the rest of the file, or else a guess. */
function settle<Choice>(
  votes: (Votes | null)[],
  [first, second]: [Choice, Choice],
  overruled: Choice | undefined,
  guess: (column: number) => Choice,
): { file: Choice | undefined; choices: Choice[]; guessed: number[] } {
  const lean = (vote: Votes | null): number => (vote ? Math.sign(vote.first - vote.second) : 0)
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

/** The plans that the cells seen so far call for. */
export function judge(
  readers: ColumnReader[],
  rows: number,
  types: (ColumnType | undefined)[],
  options: ReadingOptions,
  separator: string | null,
  habits?: Habits,
): Verdict {
  const kinds = readers.map((reader, column) => kindOf(reader, rows, types[column]))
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
    readers.map((reader, column) => (kinds[column] === 'date' ? reader.orders : null)),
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
    })),
    decimal,
    dateOrder: orders.file ?? usualOrder,
    guessedDecimal: decimals.guessed.filter((column) => !isPlain(column)),
    guessedOrder: orders.guessed,
  }
}

/** Whether a column read by its own plan has the values that `plan` would give. */
export function agrees({ plan: used, marks, orders }: ColumnReader, plan: Plan): boolean {
  if (used.kind !== plan.kind) return false
  if (plan.kind === 'number') return used.decimal === plan.decimal || !marks.either
  return plan.kind === 'words' || used.dateOrder === plan.dateOrder || !orders.either
}
