<script setup lang="ts">
/** A bar from the middle, for a `share` between −1 and 1. */
defineProps<{ share: number; faint?: boolean }>()
</script>

<template>
  <span class="track" aria-hidden="true">
    <span class="bar" :class="{ negative: share < 0, faint }" :style="{ width: `${Math.abs(share) * 50}%` }" />
  </span>
</template>

<style scoped>
.track {
  position: relative;
  height: 100%;
  background: linear-gradient(var(--line), var(--line)) center / 1px 100% no-repeat;
}
.bar {
  position: absolute;
  top: calc(50% - 6px);
  left: 50%;
  min-width: 2px;
  height: 12px;
  border-radius: 0 3px 3px 0;
  background: var(--accent);
}
.negative {
  right: 50%;
  left: auto;
  border-radius: 3px 0 0 3px;
  background: var(--negative);
}
.faint {
  background: var(--neutral);
}
</style>
