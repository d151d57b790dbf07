"""The settings that suit each family of printers."""

from hal.printer import PrinterSettings

# The figures of Adafruit's own library. Five rows of a picture fill the 256-byte buffer.
_CSN_A2 = PrinterSettings(
    baud=19200,
    line_ms=733,
    row_ms=30,
    band_rows=5,
    wait_in_full=True,
    heat=120,
    paper_query="esc-v",
    picture_command="dc2",
)

DEFAULT_PROFILE = "generic-58"
PROFILES = {
    DEFAULT_PROFILE: PrinterSettings(),
    "generic-80": PrinterSettings(paper_mm=80, cut=True),
    "epson-512": PrinterSettings(paper_mm=80, dots=512, cut=True),  # TM-T88 and TM-T70
    "adafruit": _CSN_A2,
    "csn-a2": _CSN_A2,
    "csn-a2-old": _CSN_A2._replace(paper_query="gs-r"),  # firmware before 2.64
    "csn-a2-2.16": _CSN_A2._replace(heat=0, picture_command="gs-v"),  # it prints ESC 7 as text
}
