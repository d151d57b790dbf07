"""Debian's kernel, made to boot on QEMU's Pi 3B: its device tree and its first program."""

import lzma
import shutil
from pathlib import Path

from tests.deploy.emulated_pi.debian import output_of, unpack

MODULES = (
    "crc32c_generic ext4 phy-generic dwc2 sd_mod usb-storage evdev usbhid hid-generic "
    "bcm2835-rng spi-bcm2835 spidev i2c-bcm2835 i2c-dev usblp dummy_hcd usb_f_printer"
)
COMMAND_LINE = (
    "console=ttyS1 loglevel=4 systemd.journald.forward_to_console=1 "
    "mitigations=off nokaslr "
    "initcall_blacklist=bcm2835_pm_driver_init"  # QEMU lacks the registers that it reads
)
TREE_CHANGES = """
/ {
    system { linux,revision = <0xa02082>; };
    aliases { spi0 = "/soc/spi@7e204000"; i2c1 = "/soc/i2c@7e804000"; };
    soc {
        usb@7e980000 { /delete-property/ power-domains; /delete-node/ usb1@1; };
        serial@7e201000 { /delete-node/ bluetooth; };
        spi@7e204000 {
            status = "okay";
            /delete-property/ dmas;
            /delete-property/ dma-names;
            spidev@0 { compatible = "rohm,dh2228fv"; reg = <0>; };
            spidev@1 { compatible = "rohm,dh2228fv"; reg = <1>; };
        };
    };
};
"""


def build_kernel(cache: Path, work: Path):
    """Returns QEMU's arguments for it."""
    debian = unpack(cache / "kernel", "trixie", "arm64", "linux-image-arm64 busybox-static")
    [kernel] = debian.glob("boot/vmlinuz-*")
    [tree] = debian.rglob("bcm2837-rpi-3-b.dtb")
    source = output_of("dtc", "-q", "-I", "dtb", "-O", "dts", tree) + TREE_CHANGES
    output_of("dtc", "-q", "-O", "dtb", "-o", work / "pi.dtb", input=source)
    _build_initrd(work, debian / "usr", kernel.name.removeprefix("vmlinuz-"))
    files = "-kernel", kernel, "-dtb", work / "pi.dtb", "-initrd", work / "initrd.cpio"
    return [*files, "-append", COMMAND_LINE]


def _build_initrd(work, usr, version):
    folder = work / "initrd"
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "modules").mkdir(parents=True)
    shutil.copy(usr / "bin/busybox", folder)
    shutil.copy(Path(__file__).with_name("init"), folder)
    (folder / "init").chmod(0o755)
    if not (usr / "lib/modules" / version / "modules.dep").exists():
        output_of("depmod", "--basedir", usr, version)
    steps = output_of(
        "modprobe", "--all", "--show-depends", "-d", usr, "-S", version, *MODULES.split()
    )
    needed = [line.split()[1] for line in steps.splitlines() if line.startswith("insmod")]
    for number, module in enumerate(map(Path, dict.fromkeys(needed))):
        unpacked = lzma.decompress(module.read_bytes())
        (folder / f"modules/{number:02}-{module.stem}").write_bytes(unpacked)
    names = "\n".join(str(path.relative_to(folder)) for path in sorted(folder.rglob("*")))
    output_of("cpio", "--quiet", "-oH", "newc", "-O", work / "initrd.cpio", input=names, cwd=folder)
