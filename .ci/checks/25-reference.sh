# The reference pages are what the field tables give, and the bindings declare what the headers do.
python3 scripts/reference.py build/sandtable --check
python3 -B scripts/bindings/generate.py --check
python3 scripts/c_reference.py --check

# The site builds, with every page in its menu.
make site
