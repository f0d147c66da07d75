<script setup lang="ts">
import { computed, onMounted } from 'vue'
import { chosenModel } from '@shared/chosen-model'
import { isWish } from '@shared/drivers/wishes'
import type { Notice } from '@shared/notice'
import { scoredModels, verdictOf } from '@shared/verdict'
import { t } from '@shared/wording'
import AppBanner from '../../components/AppBanner.vue'
import AppButton from '../../components/AppButton.vue'
import AppCard from '../../components/AppCard.vue'
import AppTabs from '../../components/AppTabs.vue'
import StepHeader from '../../components/StepHeader.vue'
import { useComparison } from '../../stores/comparison'
import { useProject } from '../../stores/project'
import { useHandPicked } from '../select/hand-picked'
import StepNotices from '../StepNotices.vue'
import ByDateTab from '../time/ByDateTab.vue'
import ContributionsTab from '../time/ContributionsTab.vue'
import DriversTab from './drivers/DriversTab.vue'
import ErrorsTab from './ErrorsTab.vue'
import FoldSettings from './FoldSettings.vue'
import LessonDialog from './lesson/LessonDialog.vue'
import ModelSettings from './ModelSettings.vue'
import QuestionSwitch from './QuestionSwitch.vue'
import RunsTab from './RunsTab.vue'
import ScoreTable from './ScoreTable.vue'
import TuningTab from './TuningTab.vue'
import YesNoErrors from './YesNoErrors.vue'

/** A longer name would squeeze the headline. */
const LONGEST_ON_BUTTON = 13

const project = useProject()
const comparison = useComparison()

onMounted(() => project.runs.length || comparison.outdated || comparison.run())

const result = computed(() => comparison.partial ?? comparison.result)
const waiting = computed(() => comparison.running && !comparison.partial)
const unit = computed(() => (result.value ? comparison.unitOf(result.value, result.value.target) : null))
const changes = computed(
  () => (!comparison.partial && comparison.shownRun && comparison.changesSince.get(comparison.shownRun.id)) || [],
)
const model = computed(() =>
  result.value && scoredModels(result.value).length ? chosenModel(result.value, comparison.modelName).model : undefined,
)

const isTuned = computed(() => !model.value || Object.keys(model.value.params).some((name) => !isWish(name)))
const hasPenalty = computed(() => !model.value || 'lambda' in model.value.params)
const tabs = computed(() =>
  (['drivers', 'by-date', 'contributions', 'errors', 'penalty', 'runs'] as const)
    .filter((value) => value !== 'penalty' || isTuned.value)
    .filter((value) => !['by-date', 'contributions'].includes(value) || model.value?.byDate)
    .map((value) => ({
      value,
      label: t(`compare.tab.${value === 'penalty' && !hasPenalty.value ? 'tuning' : value}`),
    })),
)
const tab = computed(() => tabs.value.find(({ value }) => value === project.settings.compareTab)?.value ?? 'drivers')
/** The headings, the three best models and the baseline. */
const rowsInSight = computed(() => 2 + Math.min(3, result.value ? scoredModels(result.value).length : 0))
const needsRun = computed(() => !comparison.shownRun || changes.value.length > 0)

const next = computed(() => {
  if (!model.value || (needsRun.value && !comparison.partial)) return undefined
  const name = t(`model.${model.value.name}`)
  return name.length > LONGEST_ON_BUTTON ? t('compare.use.this') : t('compare.use', { model: name })
})

const answer = computed(() => {
  if (comparison.partial) {
    const done = scoredModels(comparison.partial).length
    const count = done + comparison.partial.models.filter(({ skipped }) => skipped === 'pending').length
    return { headline: t('compare.partial', { done, count }), detail: t('compare.partial.detail') }
  }
  if (comparison.running) return { headline: t('compare.running'), detail: t('compare.running.detail') }
  if (!comparison.shownRun) return { headline: t('compare.none'), detail: t('compare.none.detail') }
  if (!result.value) return { headline: t('runs.name', { run: comparison.shownRun.id }), detail: '' }
  const verdict = verdictOf(result.value, unit.value)
  if (!changes.value.length) return verdict
  return {
    headline: t(changes.value.includes('data') ? 'compare.stale.data' : 'compare.stale', {
      run: comparison.shownRun.id,
    }),
    detail: t('compare.stale.detail', {
      changes: changes.value.map((input) => t(`input.${input}`)),
      verdict: verdict.headline,
    }),
  }
})

const handPicked = useHandPicked(() => (changes.value.length ? undefined : result.value))
const notices = computed((): Notice[] => {
  if (!result.value || changes.value.length) return []
  return [...handPicked.value, ...result.value.notices]
})
</script>

<template>
  <div class="step">
    <StepHeader
      v-bind="answer"
      :next="next"
      :next-disabled="comparison.running"
      @next="project.show({ step: 'predict' })"
    >
      <FoldSettings />
      <ModelSettings />
      <AppButton
        v-if="needsRun && !comparison.partial"
        kind="main"
        :disabled="comparison.running || !comparison.spec"
        @click="comparison.run"
      >
        {{
          t(comparison.currentRun ? 'compare.showCurrent' : comparison.shownRun ? 'compare.runAgain' : 'compare.run')
        }}
      </AppButton>
    </StepHeader>
    <AppBanner
      v-if="comparison.outdated"
      tone="info"
      role="note"
      :text="t('compare.outdated', { target: comparison.outdated.target })"
    />
    <AppBanner
      v-if="comparison.lacksNewModels && !comparison.running"
      tone="info"
      role="note"
      :text="t('compare.newModels')"
    >
      <AppButton small @click="comparison.run">{{ t('compare.runAgain') }}</AppButton>
    </AppBanner>
    <template v-if="result">
      <QuestionSwitch v-if="!changes.length" :result="result" />
      <StepNotices :notices="notices" tone="warning" />
      <AppCard class="scores" :class="{ stale: changes.length, waiting }" :style="{ '--rows': rowsInSight }">
        <div v-if="changes.length" class="row">
          <span class="badge warning">{{ t('runs.stale') }}</span>
          <AppButton v-if="!changes.includes('data')" small @click="comparison.restoreChoices">{{
            t('compare.restore')
          }}</AppButton>
        </div>
        <ScoreTable :comparison="result" :unit="unit" :shown="model?.name" @show="comparison.chooseModel" />
      </AppCard>
    </template>
    <AppTabs
      v-if="comparison.shownRun || result"
      :class="{ waiting }"
      :tabs="tabs"
      :model-value="tab"
      @update:model-value="project.show({ compareTab: $event })"
    >
      <template #penalty
        ><TuningTab v-if="result && model" :comparison="result" :model="model" :unit="unit"
      /></template>
      <template #drivers>
        <DriversTab v-if="result && model" :comparison="result" :model="model" :unit="unit" />
      </template>
      <template #by-date
        ><ByDateTab v-if="result && model" :comparison="result" :model="model" :unit="unit"
      /></template>
      <template #contributions
        ><ContributionsTab v-if="result && model" :comparison="result" :model="model" :unit="unit"
      /></template>
      <template #errors>
        <YesNoErrors
          v-if="result?.response.kind === 'yes-no' && model?.bands"
          :bands="model.bands"
          :positive="result.response.positive"
        />
        <ErrorsTab v-else-if="result && model" :comparison="result" :model="model" :unit="unit" />
      </template>
      <template #runs><RunsTab /></template>
      <template #aside
        ><div class="row">
          <LessonDialog v-if="tab === 'penalty' && hasPenalty && result && !changes.length" :comparison="result" />
          <StepNotices :notices="notices" tone="info" /></div
      ></template>
    </AppTabs>
  </div>
</template>

<style scoped>
/* In a low window the table gives up rows, and scrolls, before the step does. */
.step > .tabs {
  flex-basis: 350px;
}
.step .scores {
  flex-shrink: 100;
  gap: 0;
  min-height: calc(14px + var(--rows) * 27px);
  padding: 6px 8px;
}
.step .stale {
  --table-surface: var(--warning-soft);

  min-height: calc(46px + var(--rows) * 27px);
  border-color: var(--warning-line);
  background: var(--warning-soft);
}
.stale > .row {
  justify-content: space-between;
  padding: 2px 0 2px 6px;
}
</style>
