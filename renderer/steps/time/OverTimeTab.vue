<script setup lang="ts">
import { computed } from 'vue'
import { measureOf, tableOver } from '@shared/charts/time/frame'
import { targetChart, targetLines } from '@shared/charts/time/target'
import type { Ranking } from '@shared/correlation'
import { unitOf } from '@shared/dataset'
import { questionOf } from '@shared/split'
import { describeExtremes } from '@shared/time-views/over-time'
import { describeBins } from '@shared/time-views/periods'
import { t } from '@shared/wording'
import ChartCard from '../../components/ChartCard.vue'
import PendingCard from '../../components/PendingCard.vue'
import { useAnswer } from '../../stores/answer'
import { useProject } from '../../stores/project'
import { useRanking } from '../../stores/ranking'
import { useTime } from '../../stores/time'
import { outcomeOf } from '../explore/strength'
import LagCards from './LagCards.vue'
import SeriesPicker from './SeriesPicker.vue'
import StretchSwitch from './StretchSwitch.vue'

const props = defineProps<{ ranking: Ranking }>()
const project = useProject()
const ranked = useRanking()
const time = useTime()

const asked = computed(() => ({
  ...project.targetChoice,
  target: props.ranking.target,
  validation: questionOf(project.settings.validation),
}))
const target = useAnswer('time.target', () => ({ ...asked.value, series: time.series, latest: time.latest }), {
  subject: () => asked.value,
})
const { current: lags, stopped, retry } = useAnswer('time.lags', () => ({ ...asked.value, exclude: ranked.leftOut }))

const card = computed(() => {
  const view = target.latest.value
  if (!view) return null
  const unit = unitOf(project.dataset.columns.find(({ name }) => name === props.ranking.target))
  const measure = measureOf(props.ranking, unit)
  return {
    title: t('time.title', { target: outcomeOf(props.ranking) }),
    detail: `${describeExtremes(view, measure.write)} ${describeBins(view.periods)}`,
    chart: targetChart(view, measure),
    figures: () => tableOver(view.periods, targetLines(view, measure.name).flat()),
  }
})
</script>

<template>
  <ChartCard v-if="card && target.latest.value" v-bind="card" class="target">
    <template #tools>
      <StretchSwitch v-if="target.latest.value.isLong" v-model="time.latest" />
      <SeriesPicker v-model="time.series" :names="target.latest.value.names" />
    </template>
  </ChartCard>
  <PendingCard v-else :stopped="target.stopped.value" @retry="target.retry" />
  <LagCards v-if="lags" :lags="lags" />
  <PendingCard v-else :stopped="stopped" @retry="retry" />
</template>

<style scoped>
.target {
  flex: 1.1;
}
</style>
