<script setup lang="ts" generic="Value">
defineProps<{ label: string; options: readonly { value: Value; label: string; disabled?: boolean }[] }>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <label class="field">
    <span class="heading">{{ label }}</span>
    <select v-model="chosen" :aria-label="label">
      <option v-for="(option, index) in options" :key="index" :value="option.value" :disabled="option.disabled">
        {{ option.label }}
      </option>
    </select>
  </label>
</template>
