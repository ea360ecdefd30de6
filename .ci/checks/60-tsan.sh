# The batch runner under ThreadSanitizer, which needs address randomisation off on recent kernels.
make configure PRESET=tsan
cmake --build --preset tsan --target sandtable example_lab example_lab_shared \
    $(find tests/lab -name '*_test.c' -o -name '*_tool.c' | sed -E 's|tests/lab/(.*)\.c|lab_\1|')
fixed_addresses=(setarch "$(uname -m)" --addr-no-randomize)
"${fixed_addresses[@]}" true 2>/dev/null || fixed_addresses=()
"${fixed_addresses[@]}" ctest --preset tsan --tests-regex '^lab/' --exclude-regex sanitized_search # it has one thread
