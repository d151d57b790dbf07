#!/bin/sh
# Takes Raspberry Pi OS Lite to a box that boots into the game. See --help.
# With DESTDIR set, every path is taken to lie under that folder; the tests use this.
set -eu
umask 022

PACKAGES="python3-venv python3-pil python3-serial python3-lgpio python3-spidev python3-smbus2
python3-cbor2 python3-evdev espeak-ng alsa-utils"
DEVICE_GROUPS="gpio i2c spi dialout lp input audio video" # video may ask about the supply's voltage
LOCK_ATTEMPTS=120 # five seconds apart
UNITS="automabox.service automabox-power-off.path automabox-power-off.service"

deploy=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
source=$(dirname -- "$deploy")
root=${DESTDIR-}
releases=$root/opt/automabox
config=$root/etc/automabox/config.toml
saves=$root/var/lib/automabox
command=$root/usr/local/bin/automabox
unit_folder=$root/etc/systemd/system
wifi_config=$root/etc/NetworkManager/conf.d/automabox.conf
boot=$root/boot/firmware
[ -f "$boot/config.txt" ] || boot=$root/boot
reboot_due=$root/run/automabox-reboot-due

board='' printer='' profile='' start=yes dry_run=no action=install_box

usage() {
    cat <<'END'
usage: sudo sh deploy/install.sh --board NAME [--printer PORT] [--printer-profile NAME]
       sudo sh deploy/install.sh --uninstall

  --board NAME       waveshare-oled-hat, adafruit-oled-bonnet, waveshare-epaper-2in7,
                     ssd1309, ssd1322, ssd1327 or waveshare-epaper-2in13
  --printer PORT     serial (the header's pins), usb, or the path of a device
  --printer-profile  generic-58, generic-80, epson-512, adafruit, csn-a2, csn-a2-old
                     or csn-a2-2.16
  --no-start         leave the reboot, or the restart of the box, for later
  --dry-run          say what would be done, and do nothing
  --uninstall        remove the program; saves, config and packs stay

Run it again to upgrade. It then needs no flags, and changes only the settings that flags name.
END
}

fail() {
    echo "install.sh: $1" >&2
    exit 1
}

step() {
    echo "== $1"
}

run() {
    if [ $dry_run = yes ]; then
        echo "would run: $*"
    else
        "$@" </dev/null || fail "'$*' failed. Mend that and run this again: nothing is lost."
    fi
}

# Just after a boot, the system's own updates often hold the locks of dpkg and apt.
when_unlocked() {
    attempt=1
    until said=$(LC_ALL=C "$@" 2>&1); do
        case $said in
        *"locked by another process"* | *"Could not get lock"*) ;;
        *) attempt=$LOCK_ATTEMPTS ;;
        esac
        if [ $attempt = $LOCK_ATTEMPTS ]; then
            printf '%s\n' "$said" >&2
            return 1
        fi
        [ $attempt != 1 ] || echo "Waiting up to ten minutes for the system's own updates to end."
        attempt=$((attempt + 1))
        sleep 5
    done
}

# put FILE [MODE] <TEXT: a power cut leaves the old file or the new, never a part of either.
put() {
    if [ $dry_run = yes ]; then
        cat >/dev/null
        echo "would write: $1"
        return
    fi
    mkdir -p "$(dirname -- "$1")"
    cat >"$1.new"
    [ -z "${2-}" ] || chmod "$2" "$1.new"
    sync "$1.new"
    mv -f "$1.new" "$1"
    sync "$(dirname -- "$1")"
}

read_arguments() {
    while [ $# -gt 0 ]; do
        case $1 in
        --board=?*) board=${1#*=} ;;
        --printer=?*) printer=${1#*=} ;;
        --printer-profile=?*) profile=${1#*=} ;;
        --board | --printer | --printer-profile)
            case ${2-} in "" | -*) fail "$1 needs a value (see --help)" ;; esac
            case $1 in
            --board) board=$2 ;;
            --printer) printer=$2 ;;
            *) profile=$2 ;;
            esac
            shift
            ;;
        --no-start) start=no ;;
        --dry-run) dry_run=yes ;;
        --uninstall) action=uninstall_box ;;
        -h | --help) usage && exit ;;
        *) fail "unknown argument '$1' (see --help)" ;;
        esac
        shift
    done
}

# configure PYTHON interfaces|text
configure() {
    PYTHONPATH=$source "$1" -B "$deploy/configure.py" "$2" "$config" "$boot/automabox" \
        "$board" "$printer" "$profile"
}

plan_config() {
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
        fail "Python 3.11 or later is needed: use Raspberry Pi OS Bookworm or Trixie"
    interfaces=$(configure python3 interfaces)
}

check_machine() {
    if [ $dry_run = yes ]; then
        return
    fi
    if [ ! -f "$boot/config.txt" ] || ! command -v raspi-config >/dev/null; then
        fail "this is not Raspberry Pi OS. On a computer, ./run opens the simulator."
    fi
    if grep -qs '^[^ ]* / overlay ' "$root/proc/mounts"; then
        fail "the overlay file system would forget the install, and every save. Switch it off
in 'sudo raspi-config' (Performance Options), reboot, and run this again."
    fi
    mkdir -p "$releases"
    exec 9>"$releases/lock"
    flock -n 9 || fail "another install is running"
}

install_packages() {
    step "Installing the compiled parts"
    export DEBIAN_FRONTEND=noninteractive
    run when_unlocked dpkg --configure -a # finishes what a power cut interrupted
    missing=''
    for package in $PACKAGES; do
        status=$(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null || :)
        [ "$status" = installed ] || missing="$missing $package"
    done
    if [ -n "$missing" ]; then
        run when_unlocked apt-get update
        # shellcheck disable=SC2086 # a list of names
        run apt-get install --yes --no-install-recommends -o DPkg::Lock::Timeout=300 $missing
    fi
}

# A virtual environment cannot be moved, so there are two places for one, used in turn.
build_release() {
    if [ "$(readlink "$releases/current" || :)" = a ]; then slot=b; else slot=a; fi
    step "Building the program in $releases/$slot, which takes some minutes"
    python=$releases/$slot/bin/python
    run rm -rf "${releases:?}/$slot"
    run python3 -m venv --system-site-packages "$releases/$slot"
    run "$python" -I -m pip install --quiet --disable-pip-version-check --no-cache-dir \
        --only-binary :all: --compile "$source"
    run "$python" -I -c \
        'import firmware.device.build, firmware.phone.web.server, hal.epaper, hal.oled, hal.pi'
    new_config=$board$printer$profile # enough for a dry run to say that it would write the file
    [ $dry_run = yes ] || new_config=$(configure "$python" text)
}

create_user() {
    step "Creating the box's user and folders"
    id automabox >/dev/null 2>&1 || run useradd --system --user-group --no-create-home \
        --home-dir /var/lib/automabox --shell /usr/sbin/nologin automabox
    for group in $DEVICE_GROUPS; do
        run groupadd --system --force "$group"
        run usermod --append --groups "$group" automabox
    done
    run mkdir -p "$saves" "$boot/automabox"
    run chown -R automabox: "$saves"
    [ -e "$boot/automabox/config.toml" ] ||
        put "$boot/automabox/config.toml" <"$deploy/card-config.toml"
}

switch_on_interfaces() {
    step "Switching on: $interfaces"
    for interface in $interfaces; do
        case $interface in
        spi) run raspi-config nonint do_spi 0 ;; # to raspi-config, 0 is on
        i2c)
            run raspi-config nonint do_i2c 0
            if ! grep -Eqs '^dtparam=.*i2c(_arm|1)?_baudrate' "$boot/config.txt"; then
                settings=$(cat "$boot/config.txt" 2>/dev/null) || [ $dry_run = yes ]
                printf '%s\n\n[all]\ndtparam=i2c_baudrate=400000\n' "$settings" |
                    put "$boot/config.txt"
            fi
            ;;
        uart)
            run raspi-config nonint do_serial_hw 0
            run raspi-config nonint do_serial_cons 1
            ;;
        esac
        run sync
    done
}

# A dozing radio makes the phone page slow, and misses the queries for NAME.local.
keep_wifi_awake() {
    printf '[connection]\nwifi.powersave=2\n' | put "$wifi_config" # 2 is off
    # That counts from the next boot, since restarting NetworkManager would cut off ssh.
    [ $dry_run = yes ] || iw dev wlan0 set power_save off 2>/dev/null || :
}

boot_settings() {
    cat "$boot/config.txt" "$boot/cmdline.txt" 2>/dev/null || :
}

swap_in_release() {
    step "Swapping it in"
    run sync
    run ln -sfn "$slot" "$releases/next"
    run mv -fT "$releases/next" "$releases/current"
    [ -z "$new_config" ] || printf '%s\n' "$new_config" | put "$config"
    put "$command" 755 <"$deploy/automabox"
    for unit in $UNITS; do
        put "$unit_folder/$unit" <"$deploy/$unit"
    done
    run systemctl daemon-reload
    run systemctl enable --quiet automabox.service automabox-power-off.path
    run sync
}

install_box() {
    plan_config
    check_machine
    install_packages
    build_release
    create_user
    keep_wifi_awake
    before=$(boot_settings)
    switch_on_interfaces
    [ "$before" = "$(boot_settings)" ] || put "$reboot_due" </dev/null
    swap_in_release
    run systemctl start automabox-power-off.path
    [ $start = no ] || start_box
}

start_box() {
    if [ $dry_run = yes ]; then
        run systemctl restart automabox.service
    elif [ -e "$reboot_due" ]; then
        run systemctl try-restart --no-block automabox.service
        echo "Installed. Now run 'sudo reboot', and the box starts by itself."
    elif systemctl restart automabox.service; then
        echo "Installed, and the box is running."
    else
        fail "installed, but the box did not start. Run 'sudo automabox doctor'."
    fi
}

uninstall_box() {
    step "Removing the program"
    for unit in $UNITS; do
        if [ -e "$unit_folder/$unit" ]; then
            run systemctl disable --quiet --now "$unit"
            run rm -f "$unit_folder/$unit"
        fi
    done
    run systemctl daemon-reload
    run rm -rf "$releases" "$command" "$wifi_config"
    echo "These stay, with the user 'automabox': $saves, $config, $boot/automabox"
}

read_arguments "$@"
[ $dry_run = yes ] || [ "$(id -u)" = 0 ] || fail "this needs root: sudo $0 $*"
$action
