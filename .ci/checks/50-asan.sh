# Every test, built with clang, under AddressSanitizer and UndefinedBehaviorSanitizer.
make ctest PRESET=asan
