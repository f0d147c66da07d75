<script setup lang="ts" generic="View extends string">
import { useId } from 'vue'

/** Chooses one of a few views of the same thing. */
defineProps<{ label: string; views: readonly { value: View; label: string }[] }>()
const shown = defineModel<View>({ required: true })
const name = useId()
</script>

<template>
  <div class="switch" role="radiogroup" :aria-label="label">
    <label v-for="view in views" :key="view.value">
      <input v-model="shown" type="radio" :name="name" :value="view.value" />{{ view.label }}
    </label>
  </div>
</template>

<style scoped>
.switch {
  display: flex;
  flex: none;
  padding: 2px;
  border-radius: var(--radius-small);
  background: var(--line);
  font-size: 13px;
}
label {
  position: relative;
  padding: 2px 10px;
  border-radius: 5px;
  white-space: nowrap;
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  cursor: pointer;
  appearance: none;
}
label:has(:checked) {
  background: var(--surface);
  font-weight: 550;
}
</style>
