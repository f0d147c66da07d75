<script setup lang="ts">
/** Chooses what a card shows, from among its tools. */
defineProps<{ label: string; options: readonly { value: string; label: string }[] }>()
const chosen = defineModel<string>({ required: true })
</script>

<template>
  <select v-model="chosen" class="view small" :aria-label="label">
    <option v-for="option in options" :key="option.value" :value="option.value">{{ option.label }}</option>
  </select>
</template>

<style scoped>
select.view {
  height: 26px;
  margin-right: 4px;
  padding: 0 24px 0 6px;
  background-position-x:
    right 12.5px,
    right 8px;
  field-sizing: content;
}
</style>
