<script setup lang="ts">
import { Check } from 'lucide-vue-next'
import { computed, shallowRef, watch } from 'vue'

import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import AppCard from '../../components/AppCard.vue'
import CopyTable from '../../components/CopyTable.vue'
import { useSearch } from '../../components/search'
import SearchBox from '../../components/SearchBox.vue'
import ShortName from '../../components/ShortName.vue'
import type { Cell } from '../../components/spreadsheet-text'
import VirtualList from '../../components/VirtualList.vue'
import FeatureCells from '../explore/FeatureCells.vue'
import type { Candidate } from './choice'

const props = defineProps<{ candidates: Candidate[]; kept: Set<string> }>()
defineEmits<{ keep: [names: Set<string>] }>()

const { query, found } = useSearch(() => props.candidates)
const foundNames = computed(() => new Set(found.value.map(({ name }) => name)))
const active = shallowRef(0)
watch(query, () => (active.value = 0))

const rows = (): Cell[][] => [
  [t('ranking.column'), t('select.kept'), t('figure.pearson'), t('figure.eta')],
  ...found.value.map(({ name, correlation }) => [
    name,
    Number(props.kept.has(name)),
    correlation?.pearson ?? null,
    correlation?.eta ?? null,
  ]),
]
</script>

<template>
  <AppCard class="ticks">
    <div class="row tools">
      <SearchBox v-model="query" class="fill" />
      <AppButton small @click="$emit('keep', kept.union(foundNames))">{{
        t(query ? 'select.tickFound' : 'select.tickAll')
      }}</AppButton>
      <AppButton small @click="$emit('keep', kept.difference(foundNames))">{{
        t(query ? 'select.untickFound' : 'select.untickAll')
      }}</AppButton>
      <CopyTable :rows="rows" />
    </div>
    <div class="list-headings heading">
      <span />
      <span>{{ t('ranking.column') }}</span>
      <span class="middle">{{ t('ranking.withLuck') }}</span>
      <span class="number">{{ t('figure.pearson') }}</span>
    </div>
    <VirtualList
      v-slot="{ item }"
      v-model:active="active"
      :items="found"
      :label="t('select.list')"
      :ticked="({ name }) => kept.has(name)"
      @pick="$emit('keep', kept.symmetricDifference(new Set([$event.name])))"
    >
      <span class="box" :class="{ ticked: kept.has(item.name) }"><Check v-if="kept.has(item.name)" /></span>
      <FeatureCells v-if="item.correlation" :feature="item.correlation" />
      <span v-else class="row muted"
        ><ShortName :name="item.name" /><span class="badge">{{ t('select.identifier') }}</span></span
      >
    </VirtualList>
  </AppCard>
</template>

<style scoped>
.ticks {
  --columns: 16px minmax(0, 1fr) clamp(90px, 80% - 250px, 300px) 48px;

  padding: 10px 8px 8px;
}
.middle {
  justify-self: center;
  white-space: nowrap;
}
.tools {
  padding-left: 4px;
}
.box {
  display: grid;
  place-content: center;
  width: 16px;
  height: 16px;
  border: 1.5px solid var(--muted);
  border-radius: 4px;
}
.ticked {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}
.box svg {
  width: 12px;
  stroke-width: 3.5;
}
</style>
