"""Holds the SD image to the boards that it is for, with no emulator. See scripts/check-boards."""
