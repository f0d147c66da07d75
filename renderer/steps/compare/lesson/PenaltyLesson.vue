<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { withUnit } from '@shared/charts/parts'
import type { Column } from '@shared/dataset'
import { formatNumber } from '@shared/format'
import { lambdaAt, spreadOf } from '@shared/lesson'
import { shortName } from '@shared/long-names'
import { t } from '@shared/wording'
import AppTabs from '../../../components/AppTabs.vue'
import ColumnPicker from '../../../components/ColumnPicker.vue'
import PendingCard from '../../../components/PendingCard.vue'
import { useAnswer } from '../../../stores/answer'
import { useProject } from '../../../stores/project'
import SamplesView from './SamplesView.vue'
import SlopeView from './SlopeView.vue'

const STEPS = 100
/** Below this, the slope is rounding. */
const WEAKEST = 1e-6

const props = defineProps<{ target: string; columns: Column[] }>()
const project = useProject()

const tabs = computed(() =>
  (['slope', 'samples'] as const).map((value) => ({ value, label: t(`lesson.tab.${value}`) })),
)
const tab = shallowRef(tabs.value[0].value)
const column = shallowRef(props.columns[0].name)
const position = shallowRef(0)

const view = useAnswer('explore.feature', () => ({
  target: props.target,
  positive: null,
  weights: project.targetChoice.weights,
  feature: column.value,
}))
const rows = computed(() => {
  const { picture, correlation } = view.current.value ?? {}
  if (picture?.kind !== 'scatter' || !correlation) return undefined
  const [x, y] = [column.value, props.target].map((name) => withUnit(name, project.unitOf(name)))
  return { points: picture, spread: spreadOf(picture), names: { x, y }, isSample: picture.x.length < correlation.n }
})
const isFlat = computed(() => !!rows.value && Math.abs(rows.value.spread.r) < WEAKEST)
const lambda = computed(() => (rows.value && !isFlat.value ? lambdaAt(rows.value.spread, position.value / STEPS) : 0))
const lambdaText = computed(() => t('penalty.lambda', { lambda: formatNumber(lambda.value) }))
</script>

<template>
  <div class="controls">
    <div class="field">
      <span class="heading clipped">{{ t('lesson.column', { target: shortName(target, 24) }) }}</span>
      <ColumnPicker
        :model-value="column"
        :label="t('lesson.column', { target })"
        :columns="columns"
        @update:model-value="column = $event ?? column"
      />
    </div>
    <label class="field">
      <span class="heading">{{ t('lesson.slider') }}</span>
      <span class="row">
        <input
          v-model.number="position"
          class="fill"
          type="range"
          min="0"
          :max="STEPS"
          :aria-label="t('lesson.slider')"
          :aria-valuetext="lambdaText"
        />
        <strong>{{ lambdaText }}</strong>
      </span>
    </label>
  </div>
  <AppTabs v-model="tab" :tabs="tabs">
    <template #[tab]>
      <PendingCard v-if="!rows" :stopped="view.stopped.value" @retry="view.retry" />
      <p v-else-if="isFlat" class="empty">{{ t('lesson.flat', { column, target }) }}</p>
      <SlopeView
        v-else-if="tab === 'slope'"
        :points="rows.points"
        :spread="rows.spread"
        :names="rows.names"
        :column="column"
        :lambda="lambda"
      />
      <SamplesView v-else :points="rows.points" :names="rows.names" :lambda="lambda" :unit="project.unitOf(target)" />
    </template>
    <template #aside>
      <span class="muted small">{{
        rows?.isSample ? t('lesson.sampled', { shown: rows.points.x.length }) : t('lesson.harmless')
      }}</span>
    </template>
  </AppTabs>
</template>

<style scoped>
.controls {
  display: grid;
  grid-template-columns: 260px minmax(0, 1fr);
  gap: 28px;
  margin-bottom: 6px;
}
input {
  height: 32px;
  margin: 0;
  cursor: ew-resize;
}
strong {
  width: 120px;
  font-size: 15px;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
  text-align: right;
  white-space: nowrap;
}
</style>
