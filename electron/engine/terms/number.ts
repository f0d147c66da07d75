import { call, column } from '@shared/expression/expression'
import { holdsWords } from '../compute/table'
import type { Effect, NumberFeature } from './features'
import type { TermKind } from './term'

/** A number, or a date, as it stands. */
export const numberTerm: TermKind = {
  suits: (column) => !holdsWords(column),
  levels: () => null,
  values: (cells) => cells,
  nameOf: (column) => column,
}

export function slopeEffect({ column: name, term, mean }: NumberFeature, estimates: readonly number[]): Effect {
  const slope = estimates[term]
  return {
    addTo(sums, values) {
      for (let row = 0; row < sums.length; row++)
        if (!Number.isNaN(values[row])) sums[row] += slope * (values[row] - mean)
    },
    expression: () => call('coalesce', call('multiply', slope, call('subtract', column(name), mean)), 0),
  }
}
