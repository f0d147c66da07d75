<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { NameChanges } from '@shared/table-changes'
import { t } from '@shared/wording'
import AppButton from '../../components/AppButton.vue'
import { useSearch } from '../../components/search'
import SearchBox from '../../components/SearchBox.vue'

const AT_A_TIME = 8
const MOST_OPTIONS = 300

/** Lets the user say which new name each name that went now has. With `merges`, several can share one. */
const props = defineProps<{ label: string; names: NameChanges; merges?: boolean }>()
/** From the old name to the new. */
const pairs = defineModel<ReadonlyMap<string, string>>({ required: true })

const shown = shallowRef(AT_A_TIME)
const { query, found } = useSearch(() => props.names.came.map((name) => ({ name })))
const free = computed(() => {
  const taken = new Set(props.merges ? [] : pairs.value.values())
  return found.value.flatMap(({ name }) => (taken.has(name) ? [] : name)).slice(0, MOST_OPTIONS)
})
const optionsFor = (old: string): string[] => [...new Set([pairs.value.get(old) ?? [], free.value].flat())]

function pair(old: string, { target }: Event): void {
  const { value } = target as HTMLSelectElement
  const next = new Map(pairs.value)
  if (value) next.set(old, value)
  else next.delete(old)
  pairs.value = next
}
</script>

<template>
  <div class="field" role="group" :aria-label="label">
    <h3>{{ label }}</h3>
    <SearchBox v-if="names.came.length > MOST_OPTIONS" v-model="query" />
    <label v-for="old in names.went.slice(0, shown)" :key="old" class="pair">
      <span class="old">{{ old }}</span>
      <select :aria-label="t('rename.of', { name: old })" @change="pair(old, $event)">
        <option value="" :selected="!pairs.has(old)">{{ t('rename.none') }}</option>
        <option v-for="name in optionsFor(old)" :key="name" :value="name" :selected="pairs.get(old) === name">
          {{ t('rename.to', { name }) }}
        </option>
      </select>
    </label>
    <AppButton v-if="names.went.length > shown" small data-repeats @click="shown *= 3">
      {{ t('rename.more', { count: names.went.length - shown }) }}
    </AppButton>
  </div>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 12px;
  align-items: center;
}
.old {
  padding-block: 2px;
  line-height: 1.25;
  overflow-wrap: anywhere;
}
</style>
