// Marks a function as one that the page may call. web/core/wasm.ts declares the same list.
#pragma once

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) name
#else
#define EXPORT(name) name
#endif

// An export has no caller in C, and so no prototype.
#pragma GCC diagnostic ignored "-Wmissing-prototypes"
