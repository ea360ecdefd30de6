# The JSON, YAML and XML readers under libFuzzer, from a fixed seed.
mkdir -p build/fuzz
corpus=$(mktemp -d)
trap 'rm -rf "$corpus"' EXIT
clang -std=c11 -D_GNU_SOURCE -O1 -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -Iinclude -Isrc \
    tests/fuzz/text_readers.c src/base/{memory,sort,wide,num_text,text,json,json_read,json_write,problems,words,hash}.c \
    src/author/{sources,files,diagnostics,yaml_read,yaml_scalar,tmx,tree}.c -lyaml -lexpat -o build/fuzz/text_readers
printf '%s' '{"a": [1.5e3, null, true, "\ud83d\ude00\n"], "b": {}}' >"$corpus/json"
printf 'a: &a {x: !!int 0x1f, y: [.5, ~]}\nb:\n  <<: [*a]\n  c: |\n    text\n' >"$corpus/yaml"
printf '%s' '<map><group><layer><data><chunk><tile gid="1"/></chunk></data></layer></group></map>' >"$corpus/xml"
build/fuzz/text_readers -seed=1 -runs=150000 -max_len=400 -timeout=10 -verbosity=0 -artifact_prefix=build/fuzz/ "$corpus"
