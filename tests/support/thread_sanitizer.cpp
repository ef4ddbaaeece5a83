#include <sched.h>

extern "C" int __interceptor_clone(int (*run)(void*), void* stack, int flags, void* argument, int* parent,
                                   void* tls, int* child);

/// Qt starts a process in its parent's memory. The sanitizer takes that for a fork, and so destroys its own
/// state.
extern "C" int cloneWithOwnMemory(int (*run)(void*), void* stack, int flags, void* argument, int* parent,
                                  void* tls, int* child) asm("clone");

int cloneWithOwnMemory(int (*run)(void*), void* stack, int flags, void* argument, int* parent, void* tls,
                       int* child) {
    return __interceptor_clone(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, parent, tls, child);
}
