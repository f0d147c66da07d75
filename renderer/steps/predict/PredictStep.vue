<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { decisionOf } from '@shared/decision'
import { describeDecision } from '@shared/decision-words'
import { formatPercent } from '@shared/format'
import { scoredModels } from '@shared/verdict'
import { factsOf } from '@shared/responses'
import { describeForecast } from '@shared/time-views/forecast'
import { t } from '@shared/wording'
import AppBanner from '../../components/AppBanner.vue'
import AppButton from '../../components/AppButton.vue'
import AppTabs from '../../components/AppTabs.vue'
import NoticeList from '../../components/NoticeList.vue'
import StepHeader from '../../components/StepHeader.vue'
import { useComparison } from '../../stores/comparison'
import { useForecast } from '../../stores/forecast'
import { usePrediction } from '../../stores/prediction'
import { useProject } from '../../stores/project'
import NextPeriodsTab from '../time/NextPeriodsTab.vue'
import DecideTab from './DecideTab.vue'
import ExportsCard from './ExportsCard.vue'
import { figuresOf } from './figures'
import ReportCard from './ReportCard.vue'
import ScoreTab from './ScoreTab.vue'
import WhatIfTab from './WhatIfTab.vue'

const LEVELS = [0.5, 0.8, 0.9, 0.95, 0.99]

const project = useProject()
const comparison = useComparison()
const prediction = usePrediction()
const next = useForecast()

const tabs = computed(() => prediction.tabs.map((value) => ({ value, label: t(`predict.tab.${value}`) })))
const shown = computed(() => {
  const [{ result }, { model }] = [comparison, prediction]
  return result && model ? { comparison: result, model, figures: figuresOf(result, model) } : null
})
/** The threshold, while its line is being dragged. */
const dragged = shallowRef<number>()
const decision = computed(() => {
  const [bands, run] = [prediction.model?.bands, comparison.shownRun]
  return bands && run ? decisionOf(bands, { ...run, threshold: dragged.value ?? run.threshold }) : null
})
const staleRun = computed(() => {
  const run = comparison.shownRun?.id
  return run !== undefined && comparison.changesSince.get(run)?.length ? run : null
})
const modelName = computed({
  get: () => prediction.model?.name,
  set: (name) => name && comparison.chooseModel(name),
})

const answer = computed(() => {
  if (!shown.value || !prediction.answer) return { headline: t('predict.headline') }
  const {
    comparison: { target, response, rows },
    model: { name: model },
    figures,
  } = shown.value
  const { value, low, high } = prediction.answer
  if (prediction.tab === 'decide')
    return {
      headline: decision.value ? describeDecision(decision.value, shown.value.comparison).headline : '',
      detail: t('decide.judged', { rows: shown.value.comparison.sample.outOf }),
    }
  if (prediction.tab === 'next' && next.forecast)
    return describeForecast(next.forecast, next.series, { comparison: shown.value.comparison, write: figures.value })
  if (prediction.tab !== 'what-if')
    return {
      headline: t(`predict.headline.${prediction.tab}`, { target }),
      detail: t('predict.answer.model', { model, rows }),
    }
  if (response.kind === 'yes-no')
    return {
      headline: t('predict.answer.yesNo', { target, positive: response.positive, chance: figures.value(value) }),
      detail: t('predict.answer.model', { model, rows }),
    }
  const ends = { low: figures.value(low ?? value), high: figures.value(high ?? value) }
  return {
    headline: t('predict.answer', { target, value: figures.value(value) }),
    detail: t('predict.answer.range', { level: prediction.level, model, ...ends }),
  }
})
</script>

<template>
  <div class="step">
    <StepHeader v-bind="answer">
      <template v-if="shown">
        <select
          v-if="!factsOf(shown.comparison.response).isChance"
          v-model="prediction.level"
          :aria-label="t('predict.level')"
        >
          <option v-for="level in LEVELS" :key="level" :value="level">
            {{ t('predict.level.option', { level: formatPercent(level) }) }}
          </option>
        </select>
        <select v-model="modelName" :aria-label="t('predict.model')">
          <option v-for="{ name } in scoredModels(shown.comparison)" :key="name" :value="name">
            {{
              name === shown.comparison.recommended
                ? t('predict.model.recommended', { model: name })
                : t(`model.${name}`)
            }}
          </option>
        </select>
      </template>
    </StepHeader>
    <AppBanner v-if="staleRun !== null" tone="warning" :text="t('predict.stale', { run: staleRun })" role="note">
      <AppButton small @click="project.show({ step: 'compare' })">{{ t('predict.stale.action') }}</AppButton>
    </AppBanner>
    <NoticeList :notices="prediction.form?.notices ?? []" />
    <AppTabs v-if="shown && prediction.form" v-model="prediction.tab" :tabs="tabs">
      <template #decide>
        <DecideTab
          v-if="decision && comparison.shownRun"
          v-bind="shown"
          v-model:dragged="dragged"
          :run="comparison.shownRun"
          :decision="decision"
        />
      </template>
      <template #next
        ><NextPeriodsTab :comparison="shown.comparison" :figures="shown.figures" :level="prediction.level"
      /></template>
      <template #what-if
        ><WhatIfTab
          :controls="prediction.form.controls"
          :figures="shown.figures"
          :tree="shown.model.name === 'cart' ? shown.comparison.tree : null"
      /></template>
      <template #score><ScoreTab v-bind="shown" :controls="prediction.form.controls" /></template>
      <template #share><ReportCard /><ExportsCard :model="shown.model" /></template>
    </AppTabs>
    <p v-else-if="comparison.result && !shown" class="empty">{{ t('fault.noModel') }}</p>
  </div>
</template>

<style scoped>
.step select {
  height: 36px;
  font-weight: 550;
}
</style>
