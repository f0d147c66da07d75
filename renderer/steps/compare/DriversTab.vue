<script setup lang="ts">
import { computed } from 'vue'
import type { Comparison, LinearResult } from '@shared/comparison'
import { describeEffect, effectsOf, equationOf, type Effect } from '@shared/effects'
import { formatNumber } from '@shared/format'
import { t } from '@shared/wording'
import AppCard from '../../components/AppCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import ExplainedTerm from '../../components/ExplainedTerm.vue'
import { useSearch } from '../../components/search'
import SearchBox from '../../components/SearchBox.vue'
import SignedBar from '../../components/SignedBar.vue'
import type { Cell } from '../../components/spreadsheet-text'
import VirtualList from '../../components/VirtualList.vue'
import { useProject } from '../../stores/project'

const TERMS_SHOWN = 6

const props = defineProps<{ comparison: Comparison; model: LinearResult; unit: string | null }>()
const project = useProject()

const effects = computed(() =>
  effectsOf(props.comparison.terms.map((term, index) => [term, props.model.estimates[index]])),
)
const { query, found } = useSearch(() => effects.value)
const equation = computed(() =>
  equationOf(
    props.comparison.target,
    props.model.intercept,
    effects.value.slice(0, TERMS_SHOWN),
    effects.value.length <= TERMS_SHOWN,
  ),
)

const inWords = (effect: Effect): string =>
  describeEffect(effect, {
    target: props.comparison.target,
    targetUnit: props.unit,
    unit: project.unitOf(effect.term.column),
  })

const rows = (): Cell[][] => [
  [t('ranking.column'), t('drivers.coefficient'), t('path.axis')],
  [t('figure.intercept'), props.model.intercept, null],
  ...effects.value.map(({ name, estimate, strength }) => [name, estimate, strength]),
]
</script>

<template>
  <AppCard
    class="drivers"
    :title="t('drivers.title', { model: t(`model.${model.name}`), count: model.featureCount })"
    :detail="t('drivers.detail')"
  >
    <template #tools>
      <SearchBox v-model="query" class="search" />
      <CopyTable :rows="rows" />
    </template>
    <template v-if="effects.length">
      <div class="list-headings heading">
        <span>{{ t('ranking.column') }}</span>
        <ExplainedTerm class="middle" :explanation="t('term.strength')">{{ t('drivers.strength') }}</ExplainedTerm>
        <ExplainedTerm class="number" :explanation="t('term.coefficient')">{{
          t('drivers.coefficient')
        }}</ExplainedTerm>
        <span class="words">{{ t('drivers.words') }}</span>
      </div>
      <VirtualList v-slot="{ item }" :items="found" :label="t('compare.tab.drivers')">
        <span class="clipped" :title="item.name">{{ item.name }}</span>
        <SignedBar :share="item.strength / Math.abs(effects[0].strength)" />
        <span class="number">{{ formatNumber(item.estimate, 4) }}</span>
        <span class="clipped muted words" :title="inWords(item)">{{ inWords(item) }}</span>
      </VirtualList>
    </template>
    <p class="equation small">{{ equation }}</p>
  </AppCard>
</template>

<style scoped>
.drivers {
  --columns: minmax(0, 1.2fr) minmax(0, 0.8fr) 84px minmax(0, 2.2fr);

  flex: 1;
}
.drivers .search {
  height: 28px;
}
/* Nothing is picked in this list: only the keyboard's place shows. */
.drivers :deep(.item.active.single:not(:hover)) {
  background: none;
}
.words {
  padding-left: 12px;
}
.equation {
  padding: 6px 10px;
  border-radius: var(--radius-small);
  background: var(--page);
  overflow-wrap: anywhere;
}
</style>
