import type { Column } from '@shared/dataset'
import type { Notice } from '@shared/notice'
import { sum } from '../compute/arrays'
import { holdsWords, readColumn, type Table } from '../compute/table'

const SOMEONE =
  /^(customer|cust|client|patient|user|member|subject|participant|person|employee|student|account|household|company|firm|store|shop|site|machine|device|vehicle|player|country|utilisateur|membre|sujet|personne|employé|salarié|élève|compte|ménage|entreprise|société|magasin|joueur|pays)$/
const KEY = /^(id|key|code|ref|no|nr|number|name|n°|numéro|nom|identifiant)$/
const CODE = /^\p{L}{0,4}[-_]?\d+$/u
const BIRTH = /birth|born|\bdob\b|naissance/i
/** The fewest values that make a key: under a header that names someone; of codes; of any words. */
const FEWEST_KEYS = { named: 8, coded: 30, any: 201 }
const FEWEST_ROWS_PER_KEY = 1.5
const FEWEST_DATES = 12

function wordsOf(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase()
  return spaced.replace(/(\p{L}{4})id$/u, '$1 id').match(/n°|\p{L}+/gu) ?? []
}

function distinctCount(table: Table, column: number): number {
  const sorted = readColumn(table, column).sort()
  return sorted.reduce((count, value, i) => count + Number(value !== sorted[i - 1]), 0)
}

/** Its values name someone or something that several rows are about. An ordinary category sorts rows into kinds. */
function isRepeatingKey(table: Table, column: number, rows: number): boolean {
  const own = table.columns[column]
  const words = wordsOf(own.name)
  const rest = words.filter((word) => !KEY.test(word))
  const isNamed = rest.length === 1 && SOMEONE.test(rest[0])
  const saysId = words.includes('id')
  if (own.type === 'date' || !(holdsWords(own) || ((isNamed || saysId) && Number.isInteger(own.max)))) return false
  const count = own.levelCount ?? distinctCount(table, column)
  if (rows < FEWEST_ROWS_PER_KEY * count) return false
  if (isNamed || count >= FEWEST_KEYS.any) return count >= FEWEST_KEYS.named
  return count >= FEWEST_KEYS.coded && (saysId || table.levels(column).every((level) => CODE.test(level)))
}

function hasManyDates(table: Table, column: number): boolean {
  const seen = new Set<number>()
  return table.chunkSizes.some((_, chunk) =>
    table.read(column, chunk).some((day) => seen.add(day).size >= FEWEST_DATES),
  )
}

/** The first column that suits. One with blanks cannot decide folds. */
function firstOf(table: Table, target: number, suits: (column: Column, position: number) => boolean): number | null {
  const found = table.columns.findIndex((own, i) => i !== target && !own.missing && !own.madeFrom && suits(own, i))
  return found < 0 ? null : found
}

export function repeatingKey(table: Table, target: number): number | null {
  const rows = sum(table.chunkSizes)
  return firstOf(table, target, (_, column) => isRepeatingKey(table, column, rows))
}

/** Folds that would suit this table better than shuffled ones. */
export function foldAdvice(table: Table, target: number): Notice[] {
  const date = firstOf(
    table,
    target,
    ({ type, name }, i) => type === 'date' && !BIRTH.test(name) && hasManyDates(table, i),
  )
  const advice = (code: Notice['code'], column: number | null): Notice[] =>
    column === null ? [] : [{ code, columns: [table.columns[column].name] }]
  return [...advice('repeating-key', repeatingKey(table, target)), ...advice('dated', date)]
}
