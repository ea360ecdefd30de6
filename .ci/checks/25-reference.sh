# The reference pages are what the field tables give.
python3 scripts/reference.py build/sandtable --check
