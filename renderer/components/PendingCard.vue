<script setup lang="ts">
import { t } from '@shared/wording'
import AppButton from './AppButton.vue'
import AppCard from './AppCard.vue'

/** Holds the place of an answer that has not come, or was `stopped`. */
defineProps<{ stopped: boolean }>()
defineEmits<{ retry: [] }>()
</script>

<template>
  <AppCard class="fill" :aria-busy="!stopped">
    <div class="empty stack">
      <p>{{ t(stopped ? 'work.stopped' : 'work.pending') }}</p>
      <AppButton v-if="stopped" @click="$emit('retry')">{{ t('work.retry') }}</AppButton>
    </div>
  </AppCard>
</template>
