<script setup lang="ts">
import { computed, shallowRef, useId, watch } from 'vue'
import { formatRate } from '@shared/format'
import { describeConditions, describeSegment, describeSegments, segmentFigures } from '@shared/segment-words'
import type { Segments } from '@shared/segments'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import PendingCard from '../../components/PendingCard.vue'
import type { Cell } from '../../components/spreadsheet-text'
import { useProject } from '../../stores/project'
import { useSegments } from '../../stores/segments'
import StepNotices from '../StepNotices.vue'
import SegmentRowsCard from './SegmentRowsCard.vue'

const project = useProject()
const found = useSegments()
const name = useId()
const picked = shallowRef(0)
watch(
  () => found.result,
  () => (picked.value = 0),
)

/** The ranking's notices tell of every other leak. */
const sums = computed(() => found.result?.notices.filter(({ values }) => values?.how === 'sum') ?? [])

const listed = computed(() => {
  const { result } = found
  if (!result) return []
  const means = result.segments.flatMap(({ mean, others }) => [mean, others])
  const [low, high] = [Math.min(0, ...means), Math.max(0, ...means)]
  const placeOf = (value: number): string => `${(100 * (value - low)) / (high - low)}%`
  return result.segments.map((segment) => ({
    segment,
    conditions: describeConditions(segment.conditions, project.columnsByName),
    size: t('segments.size', { count: segment.rows, share: formatRate(segment.rows / result.rows) }),
    figures: segmentFigures(segment, result, project.columnsByName),
    bar: {
      '--from': placeOf(Math.min(0, segment.mean)),
      '--to': placeOf(Math.max(0, segment.mean)),
      '--others': placeOf(segment.others),
    },
  }))
})

function cellsOf({ segments }: Segments): Cell[][] {
  return [
    (['rule', 'rows', 'mean', 'others'] as const).map((key) => t(`segments.${key}`)),
    ...segments.map((one) => [describeSegment(one, project.columnsByName), one.rows, one.mean, one.others]),
  ]
}
</script>

<template>
  <StepNotices :notices="sums" tone="warning" />
  <PendingCard v-if="!found.result" :stopped="found.stopped" @retry="found.retry" />
  <AppCard v-else-if="!listed.length" class="fill">
    <div class="empty stack">
      <h2>{{ describeSegments(found.result).title }}</h2>
      <p>{{ describeSegments(found.result).detail }}</p>
    </div>
  </AppCard>
  <div v-else class="side-by-side">
    <AppCard v-bind="describeSegments(found.result)">
      <template #tools><CopyTable :rows="cellsOf.bind(null, found.result)" /></template>
      <div class="segments" role="radiogroup" :aria-label="t('explore.tab.segments')">
        <label v-for="({ segment, conditions, size, figures, bar }, place) in listed" :key="place">
          <input v-model="picked" class="unseen" type="radio" :name="name" :value="place" />
          <span class="rule" :title="segment.columns.join('\n')">
            <span v-for="(condition, at) in conditions" :key="at">
              <span v-if="at" class="muted">{{ t('segments.and') }}</span> {{ `${condition} ` }}
            </span>
          </span>
          <span class="number">
            <strong>{{ figures.mean }}</strong>
            <span class="muted small">{{ t('segments.against', figures) }}</span>
          </span>
          <span class="bar" :class="{ lower: segment.mean < segment.others }" :style="bar" aria-hidden="true" />
          <span class="number muted small">{{ size }}</span>
        </label>
      </div>
    </AppCard>
    <SegmentRowsCard v-if="listed[picked]" :segment="listed[picked].segment" :figures="listed[picked].figures" />
  </div>
</template>

<style scoped>
.side-by-side {
  --left: 1.3fr;
}
.segments {
  flex: 1 1 0;
  min-height: 150px;
  margin: 0 -8px;
  overflow-y: auto;
  scrollbar-width: thin;
}
label {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(120px, auto);
  gap: 4px 14px;
  align-items: center;
  padding: 9px 10px;
  border-top: 1px solid var(--line-soft);
  border-left: 3px solid transparent;
  cursor: pointer;
}
label:hover {
  background: var(--hover);
}
label:has(:checked) {
  border-left-color: var(--accent);
  background: var(--accent-soft);
}
label:has(:focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
.rule,
.number {
  display: grid;
}
.rule {
  font-weight: 500;
  overflow-wrap: anywhere;
}
strong {
  font-size: 19px;
  font-weight: 650;
  line-height: 1.2;
}
.bar {
  position: relative;
  height: 6px;
  border-radius: 3px;
  background: var(--line-soft);
}
.bar::before,
.bar::after {
  position: absolute;
  content: '';
}
.bar::before {
  inset: 0 calc(100% - var(--to)) 0 var(--from);
  border-radius: inherit;
  background: var(--accent);
}
.lower::before {
  background: var(--negative);
}
/* Where the other rows stand. */
.bar::after {
  inset: -3px auto -3px calc(var(--others) - 1px);
  width: 2px;
  background: var(--text);
}
</style>
