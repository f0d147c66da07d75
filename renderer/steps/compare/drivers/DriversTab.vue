<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Comparison, ScoredModel } from '@shared/comparison'
import { driversOf } from '@shared/drivers'
import { t } from '@shared/wording'
import ExplainedTerm from '../../../components/ExplainedTerm.vue'
import SearchBox from '../../../components/SearchBox.vue'
import ViewSwitch from '../../../components/ViewSwitch.vue'
import { useProject } from '../../../stores/project'
import TimeFindings from '../../time/TimeFindings.vue'
import CoefficientsCard from './CoefficientsCard.vue'
import DriverGrid from './DriverGrid.vue'
import FlexibleDrivers from './FlexibleDrivers.vue'
import { useWishes } from './wishes'

/** Fewer columns are found sooner by eye. */
const SEARCH_FROM = 10

const props = defineProps<{ comparison: Comparison; model: ScoredModel; unit: string | null }>()
const project = useProject()
const wishes = useWishes(() => (props.comparison.effects?.[props.model.name]?.takesWishes ? props.model.name : null))

const found = computed(() => driversOf(props.comparison, props.model, (name) => project.columnsByName.get(name)))
const view = shallowRef<'charts' | 'table'>('charts')
const views = computed(() => [
  { value: 'charts' as const, label: t('drivers.view.charts') },
  {
    value: 'table' as const,
    label: t(props.model.kind === 'linear' ? 'drivers.view.table' : 'drivers.view.importance'),
  },
])
const query = shallowRef('')
const isSearchable = computed(() => props.comparison.featureCount >= SEARCH_FROM)
</script>

<template>
  <div v-if="found" class="row tools">
    <p class="fill muted small">
      <template v-if="view === 'charts'">
        {{ comparison.recommended ? found.caption : t('drivers.noSignal') }}
        <ExplainedTerm :explanation="t('driver.key')">{{ t('driver.key.open') }}</ExplainedTerm>
      </template>
    </p>
    <template v-if="view === 'charts'">
      <label v-if="wishes.grid.value" class="row small" :title="t('wish.pairs.term')">
        <input
          type="checkbox"
          :checked="wishes.hasPairs.value"
          @change="wishes.setPairs(($event.target as HTMLInputElement).checked)"
        />{{ t('wish.pairs') }}
      </label>
      <SearchBox v-if="isSearchable" v-model="query" class="search" />
    </template>
    <ViewSwitch v-model="view" :label="t('driver.view')" :views="views" />
  </div>
  <DriverGrid
    v-if="found && view === 'charts'"
    :found="found"
    :comparison="comparison"
    :model="model"
    :query="isSearchable ? query : ''"
    :wishes="wishes"
  >
    <TimeFindings :comparison="comparison" :model="model" />
  </DriverGrid>
  <CoefficientsCard v-else-if="model.kind === 'linear'" :comparison="comparison" :model="model" :unit="unit" />
  <FlexibleDrivers v-else :comparison="comparison" :model="model" :unit="unit" />
</template>

<style scoped>
.tools {
  gap: 12px;
  min-height: 28px;
  margin: -4px 0;
}
.tools .search {
  width: 150px;
  height: 28px;
}
label.row {
  gap: 4px;
}
</style>
