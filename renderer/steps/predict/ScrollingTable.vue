<script setup lang="ts">
/** A table that fills what its card has left, and keeps its headings in view. */
defineProps<{ label: string }>()
</script>

<template>
  <div class="scroller" tabindex="0">
    <table :aria-label="label">
      <slot />
    </table>
  </div>
</template>

<style scoped>
.scroller {
  flex: 1 1 0;
  min-height: 116px;
  overflow: auto;
  scrollbar-width: thin;
}
:slotted(thead th) {
  position: sticky;
  top: 0;
  background: var(--surface);
  white-space: nowrap;
}
:slotted(td) {
  padding-block: 5px;
  vertical-align: baseline;
}
</style>
