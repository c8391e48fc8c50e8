#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include "table.h"

#include <string.h>
#include <sys/mman.h>

static size_t size_of(const table *table) { return table->length * sizeof(bucket); }

/* The kernel supplies each page, zeroed, when it is first touched. */
bool table_open(table *table, size_t bytes) {
    size_t length = (bytes < MIN_TABLE_BYTES ? MIN_TABLE_BYTES : bytes) / sizeof(bucket);
    table->length = length < UINT32_MAX ? (uint32_t)length : UINT32_MAX;
    void *memory =
        mmap(NULL, size_of(table), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) return false;
#ifdef MADV_HUGEPAGE
    madvise(memory, size_of(table), MADV_HUGEPAGE);
#endif
    table->buckets = memory;
    return true;
}

void table_close(table *table) {
    if (table->buckets) munmap(table->buckets, size_of(table));
}

void table_clear(table *table) { memset(table->buckets, 0, size_of(table)); }
