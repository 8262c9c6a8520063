# CMake before 3.31 does not know this platform, and needs a file for it.
