<template><div class="step" /></template>
