import type { RankedFeature } from '@shared/correlation'
import type { Column } from '@shared/dataset'
import type { Notice } from '@shared/notice'
import type { RowSplit } from '@shared/split'

const MOST_NAMED = 6

const namesOf = (features: { name: string }[]): string[] => features.map(({ name }) => name)

/** One notice for all curves. Its values list the columns that each formula would straighten. */
function curveNotices(features: RankedFeature[], target: string): Notice[] {
  const curved = features.filter(({ curve }) => curve?.beyondLuck && !curve.treated)
  const first = curved[0]?.curve
  if (!first) return []
  const [square, log] = ['square', 'log'].map((remedy) =>
    namesOf(curved.filter(({ curve }) => curve?.remedy === remedy)),
  )
  const kind = curved.length > MOST_NAMED ? 'many' : curved.length === 1 && first.at !== null ? first.shape : undefined
  return [
    {
      code: 'curved',
      kind,
      columns: namesOf(curved),
      values: { target, first: curved[0].name, at: first.at ?? 0, square, log },
    },
  ]
}

function faintCurveNotices(features: RankedFeature[]): Notice[] {
  const faint = features.filter(({ curve }) => curve && !curve.beyondLuck && !curve.treated)
  return faint.length ? [{ code: 'curved', kind: 'faint', columns: namesOf(faint) }] : []
}

export function oddRowNotices(features: Pick<RankedFeature, 'name' | 'odd'>[], target: string): Notice[] {
  const odd = features.filter((feature) => feature.odd)
  const rows = [...new Set(odd.flatMap((feature) => feature.odd?.rows.map(({ row }) => row + 1) ?? []))]
  const values = { target, rowCount: rows.length, rows: rows.sort((a, b) => a - b).map(String) }
  return odd.length ? [{ code: 'odd-rows', columns: namesOf(odd), values }] : []
}

export function dependenceNotice({ kind, column, facts = [], automatic }: RowSplit): Notice {
  if (column === null) return { code: 'dependent-rows', kind: 'unnamed', columns: facts }
  return { code: 'dependent-rows', kind: kind === 'time' ? kind : automatic ? undefined : 'chosen', columns: [column] }
}

/** `owners` has, for each feature that is a fact about a few levels, the category that has them. */
export function factNotices(features: RankedFeature[], owners: (Column | null)[]): Notice[] {
  return [...new Set(owners)]
    .filter((owner) => !!owner)
    .map((owner) => ({
      code: 'dependent-rows',
      kind: 'facts',
      columns: namesOf(features.filter((_, at) => owners[at] === owner)),
      values: { owner: owner.name, levels: owner.levelCount ?? 0 },
    }))
}

function blankNotices(features: RankedFeature[], target: string): Notice[] {
  const columns = namesOf(features.filter(({ blanks }) => blanks))
  return columns.length ? [{ code: 'telling-blanks', columns, values: { target } }] : []
}

/** `features` is strongest first. */
export function rankingNotices(features: RankedFeature[], twins: string[][], target: string): Notice[] {
  return [
    ...oddRowNotices(features, target),
    ...curveNotices(features, target),
    ...twins.map((columns): Notice => ({ code: 'redundant', columns })),
    ...blankNotices(features, target),
    ...faintCurveNotices(features),
  ]
}
