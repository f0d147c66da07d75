import type { Term } from '@shared/comparison'
import type { Notice } from '@shared/notice'
import { range } from '../compute/arrays'
import { families } from '../families'
import type { Design } from '../matrix/design'
import { momentsOf } from '../matrix/summaries'
import type { Report } from '../models/model'
import type { Dependence } from '../solvers/solutions'

/** Fewer than these do not fill ten folds, and noise then beats the baseline in up to one table in five. */
const FEW = { rows: 20, ofOneOutcome: 10 }

/** One notice for each group of tied number columns, and one for all the ties that involve categories' levels. */
export function collinearNotices(dependences: Dependence[], terms: Term[]): Notice[] {
  const involved = ({ dropped, others }: Dependence): number[] => [...others, dropped]
  const describe = (group: Dependence[], kind?: string): Notice => {
    const members = group.flatMap(involved).sort((a, b) => a - b)
    const dropped = group.map((dependence) => dependence.dropped).sort((a, b) => a - b)
    return {
      code: 'collinear',
      kind,
      columns: [...new Set(members.map((term) => terms[term].column))],
      values: { dropped: dropped.map((term) => terms[term].name) },
    }
  }
  const amongLevels: Dependence[] = []
  let groups: Dependence[][] = []
  for (const dependence of dependences) {
    const members = new Set(involved(dependence))
    if ([...members].some((term) => terms[term].level !== null)) amongLevels.push(dependence)
    else {
      const linked = groups.filter((group) => group.flatMap(involved).some((term) => members.has(term)))
      groups = [...groups.filter((group) => !linked.includes(group)), [...linked.flat(), dependence]]
    }
  }
  return [...groups.map((group) => describe(group)), ...(amongLevels.length ? [describe(amongLevels, 'levels')] : [])]
}

export function unconvergedNotice(model: string): Notice {
  return { code: 'not-converged', columns: [], values: { model } }
}

export function separationNotices(separation: Report['separation'], terms: Term[]): Notice[] {
  if (!separation) return []
  const columns = [...new Set(separation.terms.map((term) => terms[term].column))]
  return [{ code: 'separation', kind: separation.complete ? undefined : 'partial', columns }]
}

export function fewRowNotices({ summaries, target, family }: Design, column: string): Notice[] {
  const { n, meanX } = momentsOf(summaries, target.cell, range(0, summaries.blocks))
  const rarer = Math.round(n * Math.min(meanX, 1 - meanX))
  if (families[family].isBinary && rarer < FEW.ofOneOutcome)
    return [{ code: 'few-rows', kind: 'outcome', columns: [column], values: { rows: rarer } }]
  return n < FEW.rows ? [{ code: 'few-rows', columns: [], values: { rows: n } }] : []
}
