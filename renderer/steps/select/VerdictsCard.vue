<script setup lang="ts">
import { computed } from 'vue'
import { shortName } from '@shared/long-names'
import { describeVerdict, keptBy, reasonFor, type Screening } from '@shared/screening'
import { t } from '@shared/wording'
import { call } from '../../call'
import AppButton from '../../components/AppButton.vue'
import AppCard from '../../components/AppCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import ExplainedTerm from '../../components/ExplainedTerm.vue'
import { useSearch } from '../../components/search'
import SearchBox from '../../components/SearchBox.vue'
import ShortName from '../../components/ShortName.vue'
import type { Cell } from '../../components/spreadsheet-text'
import VirtualList from '../../components/VirtualList.vue'
import { useProject } from '../../stores/project'
import { useWork } from '../../stores/work'

const TONES = {
  keep: 'good',
  together: 'good',
  suspect: 'warning',
  unstable: 'warning',
  'stand-in': '',
  'adds-nothing': '',
}

const props = defineProps<{ screening: Screening }>()
defineEmits<{ keep: [names: string[]] }>()
const project = useProject()
const work = useWork()

const columns = computed(() => {
  const unit = project.unitOf(props.screening.target)
  return props.screening.columns.map((column) => ({
    ...column,
    reason: () => reasonFor(column, props.screening, unit),
  }))
})
const { query, found } = useSearch(() => columns.value)
const kept = computed(() => keptBy(props.screening))

const rows = (): Cell[][] => [
  [t('ranking.column'), t('screen.verdict'), t('screen.picked'), t('screen.loss'), t('screen.why')],
  ...found.value.map((column) => [column.name, describeVerdict(column), column.picked, column.loss, column.reason()]),
]
const save = (): unknown => work.perform(() => call('screen.save', { title: t('select.tab.verdicts'), rows: rows() }))
</script>

<template>
  <AppCard
    class="fill verdicts"
    :title="t('screen.headline', { kept: kept.length, count: columns.length, target: screening.target })"
    :detail="t('screen.detail', { restsOn: screening.restsOn })"
  >
    <div class="row">
      <SearchBox v-model="query" class="fill" />
      <AppButton small :disabled="!kept.length" @click="$emit('keep', kept)">{{ t('screen.tick') }}</AppButton>
      <AppButton small @click="save">{{ t('screen.save') }}</AppButton>
      <CopyTable :rows="rows" />
    </div>
    <div class="list-headings heading">
      <span>{{ t('ranking.column') }}</span>
      <ExplainedTerm :explanation="t('term.verdict')">{{ t('screen.verdict') }}</ExplainedTerm>
      <span>{{ t('screen.why') }}</span>
    </div>
    <VirtualList v-slot="{ item }" :items="found" :label="t('screen.list')">
      <span class="row name"
        ><ShortName :name="item.name" /><span
          v-if="item.curved"
          class="badge"
          :class="{ warning: screening.restsOn === 'lasso' }"
          >{{ t('ranking.curved') }}</span
        ></span
      >
      <span class="badge clipped" :class="TONES[item.verdict]" :title="describeVerdict(item)">{{
        describeVerdict({ ...item, standsInFor: item.standsInFor && shortName(item.standsInFor, 24) })
      }}</span>
      <span class="two-lines muted small" :title="item.reason()">{{ item.reason() }}</span>
    </VirtualList>
  </AppCard>
</template>

<style scoped>
.verdicts {
  --columns: min(28%, 380px) min(18%, 240px) minmax(0, 1fr);
}
.name {
  gap: 6px;
  min-width: 0;
}
.badge {
  justify-self: start;
  max-width: 100%;
}
</style>
