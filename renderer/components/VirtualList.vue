<script setup lang="ts" generic="Item">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useId, useTemplateRef, watch } from 'vue'
import { t } from '@shared/wording'

const ROW_HEIGHT = 32

/**
 * A list of any length. The arrow keys move `active`; a click, Enter or Space picks an item. With `ticked`, several
 * items can be selected at once.
 */
const props = defineProps<{ items: readonly Item[]; label: string; ticked?: (item: Item) => boolean }>()
const emit = defineEmits<{ pick: [item: Item] }>()
const active = defineModel<number>('active', { default: 0 })

const id = useId()
const scroller = useTemplateRef('scroller')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: props.items.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  })),
)
watch([active, scroller], () => active.value >= 0 && virtualizer.value.scrollToIndex(active.value), { flush: 'post' })

function pick(index: number): void {
  if (index < 0 || index >= props.items.length) return
  active.value = index
  emit('pick', props.items[index])
}

function onKey(event: KeyboardEvent): void {
  const page = Math.floor((scroller.value?.clientHeight ?? 0) / ROW_HEIGHT)
  const move = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -Infinity, End: Infinity }[event.key]
  if (move !== undefined) active.value = Math.max(0, Math.min(props.items.length - 1, active.value + move))
  else if (event.key === 'Enter' || event.key === ' ') pick(active.value)
  else return
  event.preventDefault()
}
</script>

<template>
  <div
    ref="scroller"
    class="list"
    role="listbox"
    tabindex="0"
    :aria-label="label"
    :aria-multiselectable="!!ticked"
    :aria-activedescendant="items[active] === undefined ? undefined : `${id}-${active}`"
    @keydown="onKey"
  >
    <div class="rows" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div
        v-for="{ index, start } in virtualizer.getVirtualItems()"
        :id="`${id}-${index}`"
        :key="index"
        class="item"
        :class="{ active: index === active, single: !ticked }"
        :style="{ top: `${start}px`, height: `${ROW_HEIGHT}px` }"
        role="option"
        :aria-selected="ticked ? ticked(items[index]) : index === active"
        :aria-posinset="index + 1"
        :aria-setsize="items.length"
        @click="pick(index)"
      >
        <slot :item="items[index]" :index="index" />
      </div>
    </div>
    <p v-if="!items.length" class="empty">{{ t('search.nothing') }}</p>
  </div>
</template>

<style scoped>
.list {
  flex: 1 1 0;
  min-height: 128px;
  overflow-y: auto;
  outline: none;
  scrollbar-gutter: stable;
  scrollbar-width: thin;
  contain: strict;
}
.rows {
  position: relative;
}
.item {
  position: absolute;
  display: grid;
  grid-template-columns: var(--columns, minmax(0, 1fr));
  gap: 12px;
  align-items: center;
  width: 100%;
  padding: 0 8px;
  border-top: 1px solid var(--line-soft);
  cursor: pointer;
  user-select: none;
}
.item:hover {
  background: var(--hover);
}
.item.active.single {
  background: var(--accent-soft);
}
.list:focus-visible .active {
  border-radius: 4px;
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
</style>
