import { call, callOn, column } from '@shared/expression/expression'
import { holdsWords } from '../compute/table'
import { numberTermsOf, type Effect, type NumberFeature } from './features'
import type { TermKind } from './term'

/** A number, or a date, as it stands. */
export const numberTerm: TermKind = {
  suits: (column) => !holdsWords(column),
  levels: () => null,
  values: (cells) => cells,
  nameOf: (column) => column,
}

export function slopeEffect(feature: NumberFeature, estimates: readonly number[]): Effect {
  const used = numberTermsOf(feature).filter(({ term }) => estimates[term])
  return {
    addTo(sums, cells) {
      for (const { term, mean, values } of used) {
        const [own, slope] = [values(cells), estimates[term]]
        for (let row = 0; row < sums.length; row++) if (!Number.isNaN(own[row])) sums[row] += slope * (own[row] - mean)
      }
    },
    expression() {
      const parts = used.map(({ term, mean, expression }) =>
        call(
          'coalesce',
          call('multiply', estimates[term], call('subtract', expression(column(feature.column)), mean)),
          0,
        ),
      )
      return parts.length > 1 ? callOn('add', parts) : parts[0]
    },
  }
}
