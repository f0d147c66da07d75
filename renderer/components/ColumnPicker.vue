<script setup lang="ts">
import { ChevronDown } from 'lucide-vue-next'
import { shallowRef, watch } from 'vue'
import { t } from '@shared/wording'
import AppPopover from './AppPopover.vue'
import { useSearch } from './search'
import SearchBox from './SearchBox.vue'
import ShortName from './ShortName.vue'
import VirtualList from './VirtualList.vue'

/** Chooses one of any number of columns, or of other things, by name. */
const props = defineProps<{ label: string; columns: readonly { name: string }[] }>()
const chosen = defineModel<string | null>({ required: true })

const open = shallowRef(false)
const active = shallowRef(0)
const { query, found } = useSearch(() => props.columns)
watch(open, () => (query.value = ''))
watch([found, open], () => {
  active.value = Math.max(
    0,
    found.value.findIndex(({ name }) => name === chosen.value),
  )
})

function pick(column?: { name: string }): void {
  if (!column) return
  chosen.value = column.name
  open.value = false
}
</script>

<template>
  <AppPopover v-model:open="open" align="start">
    <template v-if="$slots.default" #trigger><slot /></template>
    <template v-else #trigger>
      <button
        type="button"
        class="input row"
        :aria-label="t('picker.label', { label, column: chosen ?? t('picker.none') })"
      >
        <ShortName class="fill" :class="{ muted: chosen === null }" :name="chosen ?? t('picker.none')" />
        <ChevronDown />
      </button>
    </template>
    <div class="stack choices" :class="{ wide: columns.some(({ name }) => name.length > 34) }">
      <SearchBox
        v-model="query"
        @keydown.enter.prevent="pick(found[active])"
        @keydown.down.prevent="active = Math.min(active + 1, found.length - 1)"
        @keydown.up.prevent="active = Math.max(active - 1, 0)"
      />
      <VirtualList v-slot="{ item }" v-model:active="active" :items="found" :label="label" @pick="pick">
        <ShortName :name="item.name" />
      </VirtualList>
    </div>
  </AppPopover>
</template>

<style scoped>
.choices {
  width: 280px;
  height: 300px;
}
.wide {
  width: 520px;
}
</style>
