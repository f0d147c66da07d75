import { computed, type Component, type ComputedRef } from 'vue'
import { formatAmount } from '@shared/format'
import type { Step } from '@shared/settings'
import { t } from '@shared/wording'
import { useComparison } from '../stores/comparison'
import { useProject } from '../stores/project'
import CompareStep from './compare/CompareStep.vue'
import { describeColumns } from './compare/describe'
import DataStep from './data/DataStep.vue'
import ExploreStep from './explore/ExploreStep.vue'
import PredictStep from './predict/PredictStep.vue'
import SelectStep from './select/SelectStep.vue'

interface StepEntry {
  step: Step
  screen: Component
  /** Where the step stands, in a few words. */
  summary: string
  done: boolean
  reachable: boolean
}

export function useSteps(): ComputedRef<StepEntry[]> {
  const project = useProject()
  const comparison = useComparison()

  function verdict(): string {
    const run = comparison.currentRun
    if (!run) return project.runs.length ? t('summary.stale') : ''
    if (!run.recommended) return t('summary.noSignal')
    const rmse = formatAmount(run.rmse, project.unitOf(run.spec.target))
    return t('summary.compare', { model: t(`model.${run.recommended}`), rmse })
  }

  return computed(() => {
    const { dataset, settings, runs, usableTarget: target } = project
    const compared = !!comparison.currentRun
    return [
      {
        step: 'data',
        screen: DataStep,
        summary: t('summary.data', { rows: dataset.rows, columns: dataset.columns.length }),
        done: !!target,
        reachable: true,
      },
      {
        step: 'explore',
        screen: ExploreStep,
        summary: target ? t('summary.target', { target: target.name }) : '',
        done: !!target && (compared || settings.step !== 'data'),
        reachable: !!target,
      },
      {
        step: 'select',
        screen: SelectStep,
        summary: comparison.spec ? describeColumns(comparison.spec) : '',
        done: !!target && (compared || settings.step === 'compare'),
        reachable: !!target,
      },
      {
        step: 'compare',
        screen: CompareStep,
        summary: verdict(),
        done: compared,
        reachable: !!target || runs.length > 0,
      },
      { step: 'predict', screen: PredictStep, summary: '', done: false, reachable: runs.length > 0 },
    ]
  })
}
