// Marks the functions that cross between C and TypeScript. scripts/bindings.ts gives each a type,
// with the comment above it, and web/core/binding.ts converts what is passed:
//
// - bool is boolean.
// - const char * is a string, lent by the side that has it. As a result it may be null.
// - char *, as a result, is a string or null. The side that gets it releases it.
// - const uint8_t *bytes, size_t count are one Uint8Array, lent for the call.
// - Any other pointer, number or enum is a number, or a bigint if it has 64 bits.
#pragma once

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name))) name
#else
#define EXPORT(name) name
#define IMPORT(name) name
#endif

// An export has no caller in C, and so no prototype.
#pragma GCC diagnostic ignored "-Wmissing-prototypes"
