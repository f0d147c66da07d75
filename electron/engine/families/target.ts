import { answersIn, joinAnswers } from '@shared/answers'
import type { Response, TargetChoice } from '@shared/comparison'
import { Fault } from '@shared/fault'
import { scorerOf } from '@shared/scales'
import { foldWord } from '@shared/words'
import { hasManyAnswers, targetFault } from '@shared/target'
import { sum } from '../compute/arrays'
import { findColumn, holdsWords, readWhole, type Table } from '../compute/table'
import { families } from '.'

export const YES = /^(1|y|yes|oui|true|vrai)$/i
const NO = /^(0|n|no|non|false|faux)$/i

export interface Target {
  column: number
  response: Response
  /** The column that says how much each row counts. */
  weights: number | null
  /** How many rows have a response. */
  rows: number
  /** How many have an answer that is not on the target's scale. */
  unscored: number
  /** The response on one chunk: the column itself, its logarithm, or 0 and 1. NaN for a blank, or a weight of 0. */
  read(chunk: number): Float64Array
}

type Encoded = Pick<Target, 'response' | 'read'>
/** How to take the target, where its values leave a choice. */
export type ResponseChoice = TargetChoice & { logTarget?: boolean; countTarget?: boolean }

/** How often each value occurs. It gives up at the third different value. */
function twoValues(table: Table, column: number): Map<number, number> | null {
  const counts = new Map<number, number>()
  for (let chunk = 0; chunk < table.chunkSizes.length; chunk++)
    for (const value of table.read(column, chunk))
      if (!Number.isNaN(value) && counts.set(value, (counts.get(value) ?? 0) + 1).size > 2) return null
  return counts
}

function usualPositive(values: { label: string; rows: number }[]): string {
  const [rarer, other] = values.toSorted((a, b) => a.rows - b.rows || (a.label < b.label ? 1 : -1))
  return YES.test(other.label) || NO.test(rarer.label) ? other.label : rarer.label
}

function yesNoTarget(table: Table, column: number, typed: string | null): Encoded {
  const { name, scale } = table.columns[column]
  const levels = holdsWords(table.columns[column]) ? table.levels(column) : null
  const labelOf = (code: number): string => levels?.[code] ?? String(code)
  const values = [...(twoValues(table, column) ?? [])].map(([code, rows]) => ({ code, rows, label: labelOf(code) }))
  const highest = scale?.findLast(({ level }) => values.some(({ label }) => label === level))?.level
  const wanted = answersIn(typed ?? highest ?? usualPositive(values))
  const found = wanted.map((answer) =>
    levels ? levels.findIndex((level) => foldWord(level) === foldWord(answer)) : Number(answer.trim() || NaN),
  )
  const occurs = (test: (value: number) => boolean): boolean =>
    table.chunkSizes.some((_, chunk) => table.read(column, chunk).some(test))
  const absent = found.findIndex((code) => !occurs((value) => value === code))
  if (absent >= 0)
    throw new Fault('bad-target', 'fault.target.positive', { column: name, positive: wanted[absent].trim() })
  const codes = new Set(found)
  if (!occurs((value) => !Number.isNaN(value) && !codes.has(value)))
    throw new Fault('bad-target', 'fault.target.allYes', { column: name })
  return {
    response: {
      kind: 'yes-no',
      positive: joinAnswers(found.map(labelOf)) ?? '',
      negative: values.find(({ code }) => !codes.has(code))?.label ?? null,
    },
    read: (chunk) => table.read(column, chunk).map((value) => (Number.isNaN(value) ? NaN : Number(codes.has(value)))),
  }
}

/** Answers on a scale, as their scores. One that is not on it, such as "Don't know", sets its row aside. */
function scoredTarget(table: Table, column: number, fewestRows?: number): Encoded & Pick<Target, 'rows' | 'unscored'> {
  const scores = table.levels(column).map(scorerOf(table.columns[column].scale ?? []))
  const read = (chunk: number): Float64Array => table.read(column, chunk).map((code) => scores[code] ?? NaN)
  const rows = sum(table.chunkSizes.map((_, chunk) => read(chunk).filter((score) => !Number.isNaN(score)).length))
  const known = scores.filter((score) => !Number.isNaN(score))
  const [min, max] = [Math.min(...known), Math.max(...known)]
  const fault = targetFault({ ...table.columns[column], type: 'number', missing: 0, min, max }, rows, { fewestRows })
  if (fault) throw fault
  return {
    response: { kind: 'amount' },
    read,
    rows,
    unscored: sum(table.chunkSizes) - table.columns[column].missing - rows,
  }
}

function encode(table: Table, column: number, choice: ResponseChoice): Encoded {
  const { type, min, max } = table.columns[column]
  if (choice.logTarget && choice.countTarget) throw new Fault('bad-option', 'fault.target.logAndCount')
  const isYesNo = type === 'category' || choice.positive !== null
  const kind = choice.logTarget ? 'log' : choice.countTarget ? 'count' : 'amount'
  if (kind === 'amount' && (isYesNo || (min === 0 && max === 1 && twoValues(table, column))))
    return yesNoTarget(table, column, choice.positive)
  const { check, transform } = families[kind]
  check?.(isYesNo ? { ...table.columns[column], min: null } : table.columns[column])
  const read = (chunk: number): Float64Array => table.read(column, chunk)
  return { response: { kind }, read: transform ? (chunk) => read(chunk).map(transform.forward) : read }
}

/** A row of weight 0 takes no part, as in R. */
function withWeights(table: Table, target: Target, name: string, fewestRows?: number): Target {
  const weights = findColumn(table)(name)
  const refuse = (cause: 'type' | 'target' | 'value', row = 0): Fault =>
    new Fault('bad-option', `fault.weights.${cause}`, { column: name, row })
  if (table.columns[weights].type !== 'number') throw refuse('type')
  if (weights === target.column) throw refuse('target')
  let [rows, start, min, max] = [0, 1, Infinity, -Infinity]
  table.chunkSizes.forEach((size, chunk) => {
    const [responses, own] = [target.read(chunk), table.read(weights, chunk)]
    for (let row = 0; row < size; row++) {
      if (Number.isNaN(responses[row]) || own[row] === 0) continue
      if (!(own[row] > 0)) throw refuse('value', start + row)
      rows++
      min = Math.min(min, responses[row])
      max = Math.max(max, responses[row])
    }
    start += size
  })
  const fault = targetFault({ ...table.columns[target.column], type: 'number', missing: 0, min, max }, rows, {
    fewestRows,
  })
  if (fault) throw fault
  const read = (chunk: number): Float64Array => {
    const own = table.read(weights, chunk)
    return target.read(chunk).map((response, row) => (own[row] ? response : NaN))
  }
  return { ...target, weights, rows, read: rows < target.rows ? read : target.read }
}

export function targetOf(table: Table, choice: ResponseChoice, fewestRows?: number): Target {
  const [column, allRows] = [findColumn(table)(choice.target), sum(table.chunkSizes)]
  const fault = targetFault(table.columns[column], allRows, { fewestRows, positive: choice.positive })
  if (fault) throw fault
  const isScored =
    hasManyAnswers(table.columns[column]) && choice.positive === null && !choice.logTarget && !choice.countTarget
  const target = {
    column,
    weights: null,
    unscored: 0,
    rows: allRows - table.columns[column].missing,
    ...(isScored ? scoredTarget(table, column, fewestRows) : encode(table, column, choice)),
  }
  return choice.weights ? withWeights(table, target, choice.weights, fewestRows) : target
}

/** Narrows whole columns to the rows that have a response. */
export function rowsWithResponse(table: Table, target: Target): (values: Float64Array) => Float64Array {
  const responses = target.rows < sum(table.chunkSizes) ? readWhole(table, target.read) : null
  return (values) => (responses ? values.filter((_, row) => !Number.isNaN(responses[row])) : values)
}
