<script setup lang="ts">
import { t } from '@shared/wording'

defineProps<{ fault: string }>()
const name = defineModel<string>({ required: true })
</script>

<template>
  <div class="field">
    <label class="field">
      <span class="heading">{{ t('prepare.name') }}</span>
      <input v-model="name" :aria-invalid="!!fault" />
    </label>
    <p v-if="fault" class="small" role="alert">{{ fault }}</p>
  </div>
</template>

<style scoped>
p {
  color: var(--danger);
}
</style>
