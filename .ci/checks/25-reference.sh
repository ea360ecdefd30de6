# The reference pages are what the field tables give, and the bindings declare what the headers do.
python3 scripts/reference.py build/sandtable --check
python3 -B scripts/bindings/generate.py --check
