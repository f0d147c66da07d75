import { shortName } from './long-names'
import type { RunSummary } from './run'
import { describeChoice, describeData, describeModels, describeSplit, describeTarget } from './run-facts'
import { t } from './wording'

const TARGET_LETTERS = 28

/** A line for each run, by id. What differs between them comes first, since the end of a line may be cut. */
export function runLabels(runs: readonly RunSummary[]): Map<number, string> {
  const picks = runs.flatMap(({ spec }) => (spec.features ? [new Set(spec.features)] : []))
  const common = picks.reduce((all, one) => all.intersection(one), picks[0])
  const columnsOf = ({ spec }: RunSummary): string => {
    const own = spec.features?.filter((name) => !common.has(name)) ?? []
    return own.length ? t('runs.with', { choice: describeChoice(spec), columns: own }) : describeChoice(spec)
  }
  const parts = [
    { usual: false, texts: runs.map(describeData(runs)) },
    {
      usual: true,
      texts: runs.map(({ spec }) => describeTarget({ ...spec, target: shortName(spec.target, TARGET_LETTERS) })),
    },
    { usual: true, texts: runs.map(columnsOf) },
    { usual: true, texts: runs.map(({ spec, split }) => describeSplit(spec.validation, split)) },
    { usual: false, texts: runs.map(({ spec }) => describeModels(spec)) },
  ].map((part) => ({ ...part, differs: new Set(part.texts).size > 1 }))
  const shown = [...parts.filter(({ differs }) => differs), ...parts.filter(({ differs, usual }) => usual && !differs)]
  return new Map(runs.map(({ id }, at) => [id, shown.map(({ texts }) => texts[at]).join(' · ')]))
}
