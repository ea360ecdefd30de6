# A second compiler gives no warning and the same results.
make ctest PRESET=clang
