<script setup lang="ts">
import { computed, onMounted } from 'vue'
import type { Notice } from '@shared/notice'
import { verdictOf } from '@shared/verdict'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import AppCard from '../../components/AppCard.vue'
import AppTabs from '../../components/AppTabs.vue'
import StepHeader from '../../components/StepHeader.vue'
import { useComparison } from '../../stores/comparison'
import { useProject } from '../../stores/project'
import StepNotices from '../StepNotices.vue'
import DriversTab from './DriversTab.vue'
import ErrorsTab from './ErrorsTab.vue'
import FoldSettings from './FoldSettings.vue'
import ModelSettings from './ModelSettings.vue'
import PenaltyTab from './PenaltyTab.vue'
import RunsTab from './RunsTab.vue'
import { rankedModels } from './scores'
import ScoreTable from './ScoreTable.vue'

const project = useProject()
const comparison = useComparison()

onMounted(() => project.runs.length || comparison.running || comparison.run())

const tabs = (['penalty', 'drivers', 'errors', 'runs'] as const).map((value) => ({
  value,
  label: t(`compare.tab.${value}`),
}))
const result = computed(() => comparison.result)
const unit = computed(() => (result.value ? project.unitOf(result.value.target) : null))
const changes = computed(() => (comparison.shownRun && comparison.changesSince.get(comparison.shownRun.id)) ?? [])
const model = computed(() => {
  const models = result.value ? rankedModels(result.value) : []
  return models.find(({ name }) => name === project.settings.shownModel) ?? models.at(0)
})

const answer = computed(() => {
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

const notices = computed((): Notice[] => {
  if (!result.value || changes.value.length) return []
  const picked = comparison.shownRun?.spec.features?.length ?? Infinity
  // Dropping a few columns is not fishing in the ranking; keeping a few may be.
  const handPicked: Notice[] = picked < project.dataset.columns.length / 2 ? [{ code: 'hand-picked', columns: [] }] : []
  return [...handPicked, ...result.value.notices]
})
</script>

<template>
  <div class="step">
    <StepHeader v-bind="answer">
      <FoldSettings />
      <ModelSettings />
      <AppButton
        v-if="!comparison.shownRun || changes.length"
        kind="main"
        :disabled="comparison.running || !comparison.spec"
        @click="comparison.run"
      >
        {{
          t(comparison.currentRun ? 'compare.showCurrent' : comparison.shownRun ? 'compare.runAgain' : 'compare.run')
        }}
      </AppButton>
    </StepHeader>
    <template v-if="result">
      <StepNotices :notices="notices" tone="warning" />
      <AppCard class="scores" :class="{ stale: changes.length, waiting: comparison.running }">
        <div v-if="changes.length" class="row">
          <span class="badge warning">{{ t('runs.stale') }}</span>
          <AppButton v-if="!changes.includes('data')" small @click="comparison.restoreChoices">{{
            t('compare.restore')
          }}</AppButton>
        </div>
        <ScoreTable
          :comparison="result"
          :unit="unit"
          :shown="model?.name"
          @show="project.show({ shownModel: $event })"
        />
      </AppCard>
    </template>
    <AppTabs
      v-if="comparison.shownRun"
      :class="{ waiting: comparison.running }"
      :tabs="tabs"
      :model-value="project.settings.compareTab"
      @update:model-value="project.show({ compareTab: $event })"
    >
      <template #penalty
        ><PenaltyTab v-if="result && model?.kind === 'linear'" :comparison="result" :model="model" :unit="unit"
      /></template>
      <template #drivers
        ><DriversTab v-if="result && model?.kind === 'linear'" :comparison="result" :model="model" :unit="unit"
      /></template>
      <template #errors><ErrorsTab v-if="result && model" :comparison="result" :model="model" :unit="unit" /></template>
      <template #runs><RunsTab /></template>
      <template #aside><StepNotices :notices="notices" tone="info" /></template>
    </AppTabs>
  </div>
</template>

<style scoped>
.step .scores {
  gap: 0;
  padding: 6px 8px;
}
.step .stale {
  border-color: var(--warning-line);
  background: var(--warning-soft);
}
.stale > .row {
  justify-content: space-between;
  padding: 2px 0 2px 6px;
}
</style>
