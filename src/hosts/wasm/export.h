// Marks the functions that cross between C and TypeScript. scripts/bindings.ts gives each a type,
// with the comment above it, and web/core/binding.ts converts what is passed:
//
//   C                                      TypeScript
//   bool                                   boolean
//   const char *                           string or null, lent by the side that has it
//   char *, as a result                    string or null, which the side that gets it releases
//   const uint8_t *bytes, size_t count     one Uint8Array, lent for the call
//   any other pointer, number or enum      number, or bigint for 64 bits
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
