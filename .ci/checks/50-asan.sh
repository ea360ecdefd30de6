# Every test under AddressSanitizer and UndefinedBehaviorSanitizer.
make ctest PRESET=asan
