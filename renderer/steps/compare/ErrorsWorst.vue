<script setup lang="ts">
import { ArrowRight } from 'lucide-vue-next'
import { computed } from 'vue'
import type { ScoredModel } from '@shared/comparison'
import { formatAmount, formatFixed } from '@shared/format'
import type { Misses } from '@shared/misses'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import SignedBar from '../../components/SignedBar.vue'
import type { Cell } from '../../components/spreadsheet-text'
import VirtualList from '../../components/VirtualList.vue'
import { showRow } from '../../stores/sought-row'

const props = defineProps<{ worst: ScoredModel['worst']; misses: Misses; rowNumbers: ReadonlyMap<number, number> }>()

const items = computed(() =>
  props.worst.map(({ row, actual, predicted }) => ({
    row,
    number: props.rowNumbers.get(row) ?? row + 1,
    figures: [actual, predicted, actual - predicted],
  })),
)
const headings = computed(() => {
  const { target } = props.misses
  return [t('errors.actual', { target }), t('errors.predicted', { target }), t('errors.residual')]
})
const rows = (): Cell[][] => [
  [t('errors.rowNumber'), ...headings.value],
  ...items.value.map(({ number, figures }) => [number, ...figures]),
]
</script>

<template>
  <AppCard class="worst" :title="t('errors.worst', { count: items.length })" :detail="t('errors.worst.detail')">
    <template #tools><CopyTable :rows="rows" /></template>
    <div class="list-headings heading">
      <span>{{ t('errors.rowNumber') }}</span>
      <span v-for="(heading, at) in headings" :key="at" class="number clipped" :title="heading">{{ heading }}</span>
    </div>
    <VirtualList v-slot="{ item }" :items="items" :label="t('errors.view.worst')" @pick="showRow($event.row)">
      <span class="row link">{{ formatFixed(item.number, 0) }}<ArrowRight /></span>
      <span v-for="(figure, at) in item.figures" :key="at" class="number">{{
        formatAmount(figure, misses.unit, 4)
      }}</span>
      <SignedBar :share="item.figures[2] / Math.abs(items[0].figures[2])" />
    </VirtualList>
  </AppCard>
</template>

<style scoped>
.worst {
  --columns: 110px repeat(4, minmax(0, 1fr));

  flex: 1;
}
.link {
  gap: 4px;
  color: var(--accent);
}
</style>
