# The library exports only sand_ names, keeps no mutable global, and imports no file, thread, clock or exit function.
make
python3 scripts/check_house.py build/libsandtable.a
