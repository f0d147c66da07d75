import type { Correlation, RankedFeature, Ranking } from '@shared/correlation'
import { formatFixed } from '@shared/format'
import { t } from '@shared/wording'

export type ListedFeature = RankedFeature & { twins: string[] }

export function figureOf({ pearson, eta }: Correlation): string {
  if (eta !== null) return t('ranking.eta', { eta: formatFixed(eta, 2) })
  return pearson === null ? t('table.none') : formatFixed(pearson, 2)
}

function withoutFaintCurve(feature: RankedFeature): RankedFeature {
  return feature.curve?.beyondLuck === false ? { ...feature, curve: null } : feature
}

/** Strongest first, except that twins stand together, and a link that r hides comes before those that could be luck. */
export function listed({ features, twins }: Ranking): ListedFeature[] {
  const groupOf = new Map(twins.flatMap((group) => group.map((name) => [name, group])))
  const tier = ({ beyondLuck, curve, odd }: RankedFeature): number => (beyondLuck ? 0 : curve || odd ? 1 : 2)
  const groups = Map.groupBy(
    features.map(withoutFaintCurve).sort((a, b) => tier(a) - tier(b)),
    ({ name }) => groupOf.get(name) ?? name,
  )
  return [...groups.values()].flatMap((group) =>
    group.map((feature) => ({
      ...feature,
      twins: groupOf.get(feature.name)?.filter((name) => name !== feature.name) ?? [],
    })),
  )
}

/** The target as a sentence names it: a yes/no column with the value that counts. */
export function outcomeOf({ target, response }: Pick<Ranking, 'target' | 'response'>): string {
  return response.kind === 'yes-no' ? t('explore.outcome', { target, positive: response.positive }) : target
}
