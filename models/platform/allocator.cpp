#include "models/platform/allocator.h"

#include <cstdlib>
#include <malloc.h>

namespace stepwatch {

void tuneAllocator() {
#ifdef __GLIBC__
    // By default the heap grows and shrinks a few pages at a time, each by a system call. A thread's heap
    // takes the padding only once, when it is made, so this is the whole size of one. Setting this also ends
    // the adaptation of the size from which a block is mapped by itself.
    mallopt(M_TOP_PAD, 64 << 20);
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
#endif
}

void releaseFreeMemory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace stepwatch
