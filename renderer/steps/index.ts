import { computed, type Component, type ComputedRef } from 'vue'
import { shortName } from '@shared/long-names'
import type { Step } from '@shared/settings'
import { t } from '@shared/wording'
import { useComparison } from '../stores/comparison'
import { useOutcomes } from '../stores/outcomes'
import { useProject } from '../stores/project'
import CompareStep from './compare/CompareStep.vue'
import { describeColumns, describeScore, describeTarget } from './compare/describe'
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
  const outcomes = useOutcomes()

  function verdict(): string {
    const run = comparison.currentRun
    if (comparison.running) return t('summary.comparing')
    if (!run && comparison.outdated) return t('summary.comparing.earlier')
    if (!run) return project.runs.length ? t('summary.stale') : ''
    if (!run.recommended) return t('summary.noSignal')
    return describeScore(run.recommended, run, run.unit)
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
        summary: target ? describeTarget(shortName(target.name, 28), outcomes.positive, settings.weights) : '',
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
