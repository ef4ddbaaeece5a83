"""What smdebug's profiler config asks for, as far as it needs no framework."""
