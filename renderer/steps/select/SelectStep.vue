<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@shared/wording'
import AppBanner from '../../components/AppBanner.vue'
import AppButton from '../../components/AppButton.vue'
import AppTabs from '../../components/AppTabs.vue'
import PendingCard from '../../components/PendingCard.vue'
import StepHeader from '../../components/StepHeader.vue'
import { useComparison } from '../../stores/comparison'
import { useProject } from '../../stores/project'
import { useRanking } from '../../stores/ranking'
import { useScreening } from '../../stores/screening'
import AwaitedRanking from '../explore/AwaitedRanking.vue'
import StepNotices from '../StepNotices.vue'
import { useChoice } from './choice'
import HowFewCard from './HowFewCard.vue'
import LiveScores from './LiveScores.vue'
import RuleChoice from './RuleChoice.vue'
import TickList from './TickList.vue'
import VerdictsCard from './VerdictsCard.vue'

const project = useProject()
const ranking = useRanking()
const comparison = useComparison()
const screening = useScreening()

const { candidates, usual, kept, keep } = useChoice()

const tabs = computed(() =>
  (['columns', 'few', 'verdicts'] as const).map((value) => ({ value, label: t(`select.tab.${value}`) })),
)
const selection = computed(() => project.settings.selection)
const rule = computed(() => selection.value.rule)
const headline = computed(() => {
  const values = {
    kept: kept.value.size,
    count: usual.value.union(kept.value).size,
    target: ranking.result?.target ?? '',
  }
  const wording = !values.kept ? 'none' : values.kept === values.count ? 'all' : rule.value === 'top' ? 'top' : 'some'
  return t(`select.headline.${wording}`, values)
})

function adjust(change: Partial<typeof selection.value>): void {
  void project.choose({ selection: { ...selection.value, ...change } })
}
</script>

<template>
  <div v-if="ranking.result" class="step">
    <StepHeader
      :headline="headline"
      :detail="t(`select.detail.${rule}`)"
      :next="t('select.next')"
      :next-disabled="!kept.size"
      @next="comparison.run"
    />

    <AppBanner
      v-if="rule === 'top' && selection.amongTicked"
      tone="info"
      :text="t('select.amongTicked', { count: selection.ticked.length })"
    >
      <AppButton small @click="adjust({ amongTicked: false })">{{ t('select.amongAll') }}</AppButton>
    </AppBanner>
    <AppBanner
      v-else-if="rule !== 'manual' && project.excluded.length"
      tone="info"
      :text="t('select.excluded', { columns: project.excluded, count: project.excluded.length })"
    >
      <AppButton small @click="project.choose({ excluded: [] })">
        {{ t('select.include', { count: project.excluded.length }) }}
      </AppButton>
    </AppBanner>
    <RuleChoice
      :count="usual.size"
      @by-hand="keep(project.settings.selection.ticked.length ? project.settings.selection.ticked : kept)"
    />
    <AppTabs v-model="screening.tab" :tabs="tabs">
      <template #columns>
        <div class="side-by-side choice">
          <TickList :candidates="candidates" :kept="kept" @keep="keep" />
          <LiveScores :empty="!kept.size" :offered="usual.size" />
        </div>
      </template>
      <template #few>
        <StepNotices :notices="screening.result?.notices ?? []" tone="warning" />
        <HowFewCard v-if="screening.result" :screening="screening.result" />
        <PendingCard v-else :stopped="screening.stopped" @retry="screening.retry" />
      </template>
      <template #verdicts>
        <StepNotices :notices="screening.result?.notices ?? []" tone="warning" />
        <VerdictsCard v-if="screening.result" :screening="screening.result" @keep="keep" />
        <PendingCard v-else :stopped="screening.stopped" @retry="screening.retry" />
      </template>
      <template #aside>
        <label v-if="ranking.result.twins.length || selection.oneOfTwins" class="row twins">
          <input
            type="checkbox"
            :checked="selection.oneOfTwins"
            @change="adjust({ oneOfTwins: !selection.oneOfTwins })"
          />
          {{ t('select.oneOfTwins') }}
        </label>
      </template>
    </AppTabs>
  </div>
  <AwaitedRanking v-else />
</template>

<style scoped>
.choice {
  --left: 1.3fr;
}
.twins {
  gap: 4px;
  padding-bottom: 7px;
}
</style>
