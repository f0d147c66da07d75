<script setup lang="ts">
import { onScopeDispose } from 'vue'
import { STEP_EDITORS } from '.'
import { edited } from './editing'

onScopeDispose(() => (edited.value = undefined))
</script>

<template>
  <component :is="STEP_EDITORS[edited.step.kind]" v-if="edited" v-bind="edited" />
</template>
