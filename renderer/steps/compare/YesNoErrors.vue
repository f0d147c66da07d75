<script setup lang="ts">
import { computed, shallowRef, watchEffect } from 'vue'
import { calibrationChart, calibrationFigures, rocChart, rocFigures } from '@shared/charts/yes-no'
import type { Band } from '@shared/comparison'
import { confusionTableOf } from '@shared/confusion-table'
import { formatThreshold } from '@shared/format'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import ChartCard from '../../components/ChartCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import type { Cell } from '../../components/spreadsheet-text'
import { useComparison } from '../../stores/comparison'

const props = defineProps<{ bands: Band[]; positive: string }>()
const comparison = useComparison()

/** It follows the drag, and becomes a choice, to save and to undo, when the drag ends. */
const percent = shallowRef(0)
watchEffect(() => (percent.value = 100 * comparison.threshold))
const threshold = computed(() => percent.value / 100)

const confusion = computed(() => confusionTableOf(props.bands, threshold.value))
const roc = computed(() => rocChart(props.bands, threshold.value))
const calibration = computed(() => calibrationChart(props.bands))
const cells = (): Cell[][] => [
  [null, ...confusion.value.headings],
  ...confusion.value.rows.map(({ label, cells }) => [label, ...cells.map(({ count }) => count)]),
]
</script>

<template>
  <div class="three">
    <AppCard
      :title="t('confusion.title')"
      :detail="t('confusion.rule', { positive, threshold: formatThreshold(threshold) })"
    >
      <template #tools><CopyTable :rows="cells" /></template>
      <input
        v-model.number="percent"
        type="range"
        min="1"
        max="99"
        :aria-label="t('confusion.threshold')"
        :aria-valuetext="formatThreshold(threshold)"
        @change="comparison.chooseThreshold(threshold)"
      />
      <table :aria-label="t('confusion.table')">
        <thead>
          <tr>
            <td />
            <th v-for="heading in confusion.headings" :key="heading" scope="col" class="middle">{{ heading }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in confusion.rows" :key="row.label">
            <th scope="row" class="heading">{{ row.label }}</th>
            <td v-for="cell in row.cells" :key="cell.meaning" class="middle" :class="cell.isRight ? 'right' : 'wrong'">
              <strong>{{ cell.text }}</strong>
              <p class="muted small">{{ cell.meaning }}</p>
            </td>
          </tr>
        </tbody>
      </table>
      <p aria-live="polite">{{ confusion.summary }}</p>
    </AppCard>
    <ChartCard :title="t('roc.title')" :detail="t('roc.detail')" :chart="roc" :figures="() => rocFigures(bands)" />
    <ChartCard
      :title="t('calibration.title')"
      :detail="t('calibration.detail')"
      :chart="calibration"
      :figures="() => calibrationFigures(bands)"
    />
  </div>
</template>

<style scoped>
.three {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1.1fr) repeat(2, minmax(0, 1fr));
  gap: var(--gap);
}
table {
  flex: 1;
  max-height: 200px;
  border-collapse: separate;
  border-spacing: 3px;
}
th {
  height: 0;
  padding: 0 4px 0 0;
  white-space: nowrap;
}
tbody td {
  width: 42%;
  padding: 4px 2px;
  border-radius: var(--radius-small);
}
strong {
  font-size: 17px;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}
.right {
  background: var(--good-soft);
}
.wrong {
  background: var(--danger-soft);
}
</style>
