<script setup lang="ts">
import { computed } from 'vue'
import { byDateChart, describeHeldOut, heldOutLines } from '@shared/charts/time/by-date'
import { measureOf, tableOver } from '@shared/charts/time/frame'
import type { Comparison, ScoredModel } from '@shared/comparison'
import { t } from '@shared/wording'
import ChartCard from '../../components/ChartCard.vue'
import { useTime } from '../../stores/time'
import SeriesPicker from './SeriesPicker.vue'
import StretchSwitch from './StretchSwitch.vue'

const props = defineProps<{ comparison: Comparison; model: ScoredModel; unit: string | null }>()
const time = useTime()

const card = computed(() => {
  const shown = heldOutLines(props.comparison, props.model, time)
  if (!shown) return null
  return {
    title: t('byDate.title'),
    detail: describeHeldOut(shown),
    chart: byDateChart(shown, measureOf(props.comparison, props.unit)),
    figures: () => tableOver(shown.periods, shown.lines),
  }
})
</script>

<template>
  <ChartCard v-if="card && comparison.byDate" v-bind="card" class="dated">
    <template #tools>
      <StretchSwitch v-if="comparison.byDate.stretches.length > 1" v-model="time.latest" />
      <SeriesPicker v-model="time.series" :names="comparison.byDate.names" />
    </template>
  </ChartCard>
</template>

<style scoped>
.dated {
  flex: 1;
  min-height: 280px;
}
</style>
