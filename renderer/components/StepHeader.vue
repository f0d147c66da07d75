<script setup lang="ts">
import { ArrowRight } from 'lucide-vue-next'
import AppButton from './AppButton.vue'

/** `next` labels the main button. The slot holds other buttons, before it. */
defineProps<{ headline: string; detail?: string; next?: string; nextDisabled?: boolean }>()
defineEmits<{ next: [] }>()
</script>

<template>
  <header>
    <div class="fill" aria-live="polite">
      <h1>{{ headline }}</h1>
      <p class="muted">{{ detail }}</p>
    </div>
    <div class="row">
      <slot />
      <AppButton v-if="next" kind="main" :disabled="nextDisabled" @click="$emit('next')">
        {{ next }}<ArrowRight />
      </AppButton>
    </div>
  </header>
</template>

<style scoped>
header {
  display: flex;
  gap: 24px;
  align-items: start;
  overflow-wrap: anywhere;
}
h1 {
  font-size: clamp(18px, 1.64vw, 22px);
  font-weight: 620;
  line-height: 1.3;
  letter-spacing: -0.012em;
}
p {
  min-height: 1lh;
  margin-top: 2px;
}
</style>
