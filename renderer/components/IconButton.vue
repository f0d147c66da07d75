<script setup lang="ts">
import type { Component } from 'vue'
import AppButton from './AppButton.vue'

defineProps<{ icon: Component; label: string }>()
</script>

<template>
  <AppButton kind="quiet" small :aria-label="label" :title="label"><component :is="icon" /></AppButton>
</template>
