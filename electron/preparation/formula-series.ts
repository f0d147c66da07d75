import { foldWord } from '@shared/dataset'
import { evaluate, type Vector } from '@shared/expression/evaluate'
import { column, rewrite, type Expression } from '@shared/expression/expression'
import { Fault } from '@shared/fault'
import { looksBack } from '@shared/formula/earlier'
import { freeName, type Added } from '@shared/steps/add-column'
import { columnsOfOrder, type History } from '@shared/steps/row-order'
import { holdsWords } from '../engine/compute/table'
import { Draft } from './draft'
import { EarlierRows, wholeOf } from './earlier-rows'
import type { Series } from './steps'

type Values = Pick<Series, 'read' | 'levels'>

function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined
  return () => (made ??= make())
}

/** With just the words that a chunk uses, so that a column of a million words does not cost a million in each chunk. */
function vectorOf(series: Series, chunk: number, words: () => readonly string[]): Vector {
  const values = series.read(chunk)
  if (!holdsWords(series.column)) return { values }
  const all = words()
  if (all.length <= values.length) return { values, levels: all }
  return {
    values: values.map((code, row) => (code >= 0 ? row : NaN)),
    levels: Array.from(values, (code) => all[code] ?? ''),
  }
}

/** Works a formula out on one chunk of the draft's columns, as they now stand. */
export function evaluatorOf(expression: Expression, of: string[], draft: Draft): (chunk: number) => Vector {
  const inputs = of.length ? of.map((name) => draft.need(name)) : draft.series.slice(0, 1)
  const words: (readonly string[])[] = []
  return (chunk) => {
    const vectors = inputs.map((input, at) => vectorOf(input, chunk, () => (words[at] ??= input.levels())))
    return evaluate(expression, vectors[0].values.length, (name) => vectors[of.indexOf(name)])
  }
}

/** The same for a formula that may read earlier rows. Its functions that do are worked out once, on the whole table. */
export function orderedEvaluatorOf(
  expression: Expression,
  { of, over, history }: Pick<Added, 'of' | 'over'> & { history?: History },
  draft: Draft,
): { evaluator: (chunk: number) => Vector; history?: () => History } {
  if (!over && looksBack(expression)) throw new Fault('bad-option', 'fault.earlier.noDate')
  if (!over) return { evaluator: evaluatorOf(expression, of, draft) }
  // Later steps change the draft, and no row is read before they have.
  const now = new Draft(
    [...of, ...columnsOfOrder(over)].map((name) => draft.need(name)),
    draft.rowsKey,
    draft.chunkSizes,
  )
  now.filters.push(...draft.filters)
  const names = [...of]
  const functions: (() => Float64Array)[] = []
  const rows = once(() => new EarlierRows(now, over, history))
  const plain = rewrite(expression, (node) => {
    if (node.kind !== 'earlier') return node
    const [place, operand] = [functions.length, evaluatorOf(node.operands[0], [...names], now)]
    const whole = once(() =>
      rows().over(
        node,
        place,
        wholeOf(now, (chunk) => operand(chunk).values),
      ),
    )
    const [name, [size]] = [freeName(node.how, now.columns), now.chunkSizes]
    const read = (chunk: number): Float64Array => whole().subarray(chunk * size, (chunk + 1) * size)
    now.add({ column: { ...now.columns[0], name, type: 'number' }, read, levels: () => [] })
    functions.push(whole)
    names.push(name)
    return column(name)
  })
  return {
    evaluator: evaluatorOf(plain, names, now),
    history: () => (functions.forEach((whole) => whole()), rows().left),
  }
}

/** Keeps the last chunk, or a chain of columns that each use the two before would double its work at every link. */
export function numbersOf(evaluator: (chunk: number) => Vector): Values {
  let last: { chunk: number; values: Float64Array } | undefined
  return {
    read(chunk) {
      if (last?.chunk !== chunk) last = { chunk, values: evaluator(chunk).values }
      return last.values
    },
    levels: () => [],
  }
}

/** Numbers words as a file's are numbered: those that differ only in case or spacing are one. A blank gets −1. */
export function wordNumbering(): { words: string[]; codeOf(word: string): number } {
  const words: string[] = []
  const codes = new Map([['', -1]])
  function codeOf(word: string): number {
    const key = foldWord(word)
    const code = codes.get(key) ?? words.push(word.trim()) - 1
    codes.set(key, code)
    return code
  }
  return { words, codeOf }
}

export function recoded(values: ArrayLike<number>, codes?: ArrayLike<number>): Float64Array {
  const cells = new Float64Array(values.length)
  for (let row = 0; row < cells.length; row++) {
    const code = codes ? codes[values[row]] : values[row]
    cells[row] = code >= 0 ? code : NaN
  }
  return cells
}

/** Every thread must give a word the same code, so the first reading goes through all the chunks, in order. */
export function wordsOf(evaluator: (chunk: number) => Vector, draft: Draft): Values {
  const { words, codeOf } = wordNumbering()
  const chunks: Int32Array[] = []
  function readAll(): void {
    while (chunks.length < draft.chunks) {
      const { values, levels = [] } = evaluator(chunks.length)
      const codes = levels.map(codeOf)
      chunks.push(new Int32Array(values.length).map((_, row) => codes[values[row]] ?? -1))
    }
  }
  return { read: (chunk) => (readAll(), recoded(chunks[chunk])), levels: () => (readAll(), words) }
}
