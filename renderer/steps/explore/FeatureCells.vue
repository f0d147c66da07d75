<script setup lang="ts">
import type { Correlation } from '@shared/correlation'
import SignedBar from '../../components/SignedBar.vue'
import { figureOf, isClear } from './strength'

/** A feature's name, bar and figure: three cells of a list's row. */
defineProps<{ feature: Correlation }>()
</script>

<template>
  <span class="clipped" :class="{ muted: !isClear(feature) }" :title="feature.name">{{ feature.name }}</span>
  <SignedBar :share="feature.pearson ?? feature.strength" :faint="!isClear(feature)" />
  <span class="number" :class="{ muted: !isClear(feature) }">{{ figureOf(feature) }}</span>
</template>
