<script setup lang="ts">
import { ArrowRight } from 'lucide-vue-next'
import AppButton from './AppButton.vue'

/** A longer headline is set smaller, to leave the step its room. */
const LONG_HEADLINE = 70

/** `next` labels the main button. The slot holds other buttons, before it. */
defineProps<{ headline: string; detail?: string; next?: string; nextDisabled?: boolean }>()
defineEmits<{ next: [] }>()
</script>

<template>
  <header>
    <div class="answer" aria-live="polite">
      <h1 :class="{ long: headline.length > LONG_HEADLINE }">{{ headline }}</h1>
      <p class="muted">{{ detail }}</p>
    </div>
    <div class="row buttons">
      <slot />
      <AppButton v-if="next" kind="main" :disabled="nextDisabled" @click="$emit('next')">
        {{ next }}<ArrowRight />
      </AppButton>
    </div>
  </header>
</template>

<style scoped>
header {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  column-gap: 24px;
  align-items: start;
  overflow-wrap: anywhere;
}
/* The detail runs on under the buttons, so that a long one leaves the step its room. */
.answer {
  display: grid;
  grid-area: 1 / 1 / 3 / 3;
  grid-template: subgrid / subgrid;
}
.buttons {
  grid-area: 1 / 2;
}
h1 {
  align-self: center;
  font-size: clamp(18px, 1.64vw, 22px);
  font-weight: 620;
  line-height: 1.3;
  letter-spacing: -0.012em;
  text-wrap: balance;
}
h1.long {
  font-size: clamp(16px, 1.4vw, 22px);
}
p {
  grid-column: 1 / -1;
  min-height: 1lh;
  margin-top: 2px;
}
</style>
