<script setup lang="ts">
import { computed } from 'vue'
import type { Comparison } from '@shared/comparison'
import { describeFlag, predictionHeadings, type Scoring } from '@shared/prediction'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import type { Cell } from '../../components/spreadsheet-text'
import type { Figures } from './figures'

const props = defineProps<{ scoring: Scoring; comparison: Comparison; figures: Figures; level: number }>()

const headings = computed(() => predictionHeadings(props.comparison.target, props.comparison.response, props.level))
const rows = computed(() =>
  props.scoring.firstRows.map((row, place) => {
    const { value, low, high, flags } = props.scoring.predictions[place]
    return {
      ...row,
      values: [value, low, high].filter((one) => one !== null),
      flags: flags.map(describeFlag).join('; '),
    }
  }),
)
const detail = computed(() =>
  rows.value.length < props.scoring.rows ? t('score.preview.first', { shown: rows.value.length }) : undefined,
)

function cells(): Cell[][] {
  return [
    [t('scored.line'), props.scoring.firstColumn, ...headings.value, t('scored.flags')],
    ...rows.value.map(({ line, label, values, flags }) => [line, label, ...values, flags]),
  ]
}
</script>

<template>
  <AppCard class="rows" :title="t('score.preview')" :detail="detail">
    <template #tools><CopyTable :rows="cells" /></template>
    <div class="scroller" tabindex="0">
      <table :aria-label="t('score.preview')">
        <thead>
          <tr>
            <th class="number">{{ t('scored.line') }}</th>
            <th class="clipped text">{{ scoring.firstColumn }}</th>
            <th v-for="heading in headings" :key="heading" class="number">{{ heading }}</th>
            <th>{{ t('scored.flags') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ line, label, values, flags } in rows" :key="line">
            <td class="number muted">{{ line }}</td>
            <td class="clipped text" :title="label">{{ label }}</td>
            <td v-for="(value, at) in values" :key="at" class="number" :class="{ muted: at }">
              {{ figures.value(value) }}
            </td>
            <td class="clipped flags" :title="flags">{{ flags }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </AppCard>
</template>

<style scoped>
.rows {
  flex: 1;
}
.scroller {
  flex: 1 1 0;
  min-height: 128px;
  overflow: auto;
  scrollbar-width: thin;
}
th {
  position: sticky;
  top: 0;
  background: var(--surface);
  vertical-align: bottom;
}
th.number {
  white-space: normal;
}
.text {
  max-width: 160px;
}
.flags {
  width: 28%;
  max-width: 0;
  color: var(--warning);
}
</style>
