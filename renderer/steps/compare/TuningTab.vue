<script setup lang="ts">
import { computed } from 'vue'
import { errorName } from '@shared/charts/tuning'
import type { Comparison, ScoredModel } from '@shared/comparison'
import { stopsOf } from '@shared/penalty'
import { curveAlong, parameterName, parameterValue } from '@shared/tuning'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import ParameterCard from './ParameterCard.vue'
import PenaltyTab from './PenaltyTab.vue'

const props = defineProps<{ comparison: Comparison; model: ScoredModel; unit: string | null }>()

const stops = computed(() => (props.model.kind === 'linear' ? stopsOf(props.model) : []))
const curves = computed(() =>
  Object.keys(props.model.params)
    .map((parameter) => ({ parameter, points: curveAlong(props.model, parameter) }))
    .filter(({ points }) => points.length > 1),
)
const settings = computed(() =>
  Object.entries(props.model.params).map(([name, value]) =>
    t('tuning.setting', { parameter: parameterName(name), value: parameterValue(value) }),
  ),
)
</script>

<template>
  <PenaltyTab
    v-if="model.kind === 'linear' && stops.length > 1"
    :comparison="comparison"
    :model="model"
    :stops="stops"
    :unit="unit"
  />
  <div v-else-if="curves.length" class="curves">
    <ParameterCard
      v-for="curve in curves"
      :key="curve.parameter"
      v-bind="curve"
      :error-axis="errorName(comparison.response, unit)"
    />
  </div>
  <AppCard v-else class="fill">
    <p class="empty">{{ t('tuning.fixed', { model: model.name, settings }) }}</p>
  </AppCard>
</template>

<style scoped>
.curves {
  display: grid;
  flex: 1;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: var(--gap);
}
</style>
