<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { describeFit, figuresIn, formatCoefficient, type CoefficientRow } from '@shared/coefficient-table'
import type { Tests } from '@shared/coefficient-tests'
import { t } from '@shared/wording'
import ExplainedTerm from '../../../components/ExplainedTerm.vue'
import { useSearch } from '../../../components/search'
import VirtualList from '../../../components/VirtualList.vue'

const props = defineProps<{ rows: CoefficientRow[]; tests: Tests; query: string }>()

const figures = computed(() => figuresIn(props.rows))
const search = useSearch(() => props.rows)
watchEffect(() => (search.query.value = props.query))
</script>

<template>
  <div class="tests" :style="{ '--columns': `minmax(0, 2.2fr) repeat(${figures.length}, minmax(0, 1fr))` }">
    <div class="list-headings heading">
      <span>{{ t('tests.term') }}</span>
      <ExplainedTerm v-for="figure in figures" :key="figure" class="number" :explanation="t(`term.tests.${figure}`)">{{
        t(`tests.${figure}`)
      }}</ExplainedTerm>
    </div>
    <VirtualList v-slot="{ item }" :items="search.found.value" :label="t('drivers.view.tests')">
      <span class="clipped" :title="item.name">{{ item.name }}</span>
      <span v-for="figure in figures" :key="figure" class="number">{{ formatCoefficient(item, figure) }}</span>
    </VirtualList>
    <p class="muted small">{{ describeFit(tests).join(' · ') }}</p>
  </div>
</template>

<style scoped>
.tests {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 6px;
}
</style>
