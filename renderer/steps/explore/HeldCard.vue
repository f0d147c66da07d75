<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { CONTROLS_TO_TRY } from '@shared/calls/explore'
import { heldChart } from '@shared/charts/feature'
import type { HeldFixed, RankedFeature, Ranking } from '@shared/correlation'
import { formatFixed, formatPValue } from '@shared/format'
import { canBeFeature } from '@shared/settings'
import { questionOf } from '@shared/split'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import ChartCard from '../../components/ChartCard.vue'
import ColumnPicker from '../../components/ColumnPicker.vue'
import PendingCard from '../../components/PendingCard.vue'
import { useAnswer } from '../../stores/answer'
import { useProject } from '../../stores/project'
import { figuresOf, titleOf } from './feature-words'

const props = defineProps<{ ranking: Ranking; feature: RankedFeature }>()
defineEmits<{ close: [] }>()
const project = useProject()
/** Null for the suggested one. */
const chosen = shallowRef<string | null>(null)
const {
  current,
  latest: held,
  stopped,
  retry,
} = useAnswer('explore.holdFixed', () => ({
  ...project.targetChoice,
  validation: questionOf(project.settings.validation),
  target: props.ranking.target,
  feature: props.feature.name,
  control: chosen.value,
  candidates: props.ranking.features.slice(0, CONTROLS_TO_TRY).map(({ name }) => name),
}))
const controls = computed(() =>
  project.dataset.columns.filter(
    (column) =>
      column.name !== props.feature.name &&
      project.target &&
      (column.type === 'date' || canBeFeature(column, project.target)),
  ),
)
const names = computed(() => ({
  feature: t('held.axis', { name: props.feature.name }),
  target: t('held.axis', { name: props.ranking.target }),
}))
const picture = computed((): HeldFixed['picture'] => held.value?.picture ?? { kind: 'scatter', x: [], y: [] })
const chart = computed(() => heldChart(picture.value, names.value))

function inWords({ control, partial, pValue }: HeldFixed): string {
  if (partial === null) return t('held.nothingLeft', { control })
  const r = props.feature.pearson ?? 0
  const outcome =
    (pValue ?? 1) >= 0.05 ? 'vanishes' : partial * r < 0 ? 'reverses' : partial / r < 0.5 ? 'weakens' : 'stays'
  return t(`held.${outcome}`, { control, r: formatFixed(r, 2), partial: formatFixed(partial, 2) })
}
</script>

<template>
  <ChartCard
    v-if="held !== undefined"
    :class="{ waiting: current === undefined }"
    :title="
      titleOf(held ? 'held.title' : 'feature.title', {
        target: ranking.target,
        feature: feature.name,
        control: held?.control ?? '',
      })
    "
    :detail="held ? inWords(held) : t('held.choose')"
    :chart="chart"
    :figures="figuresOf.bind(null, picture, names)"
  >
    <p v-if="held && held.partial !== null && held.pValue !== null" class="middle muted small">
      {{ t('held.figures', { partial: formatFixed(held.partial, 2), p: formatPValue(held.pValue), rows: held.n }) }}
    </p>
    <div class="control">
      <span class="heading">{{ t('held.control') }}</span>
      <ColumnPicker
        :model-value="chosen ?? held?.control ?? null"
        :label="t('held.control')"
        :columns="controls"
        @update:model-value="chosen = $event"
      />
      <AppButton @click="$emit('close')">{{ t('held.stop') }}</AppButton>
    </div>
    <p v-if="held && chosen === null" class="muted small">{{ t('held.suggested') }}</p>
  </ChartCard>
  <PendingCard v-else :stopped="stopped" @retry="retry" />
</template>

<style scoped>
.control {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 8px;
  align-items: center;
}
</style>
