"""A V2 micro:bit: the firmware in our .hex, on a CPU that Unicorn emulates.

MicroPython, its `microbit` module and its file system are the real ones. Under them, the drivers
of the clock, display, buttons, accelerometer, serial port and flash memory are the methods below.
"""

import random
import struct

import pytest

# Addresses in MicroPython 2.0.0-beta.5.
RESET, DATA_COPIED = 0x2DE90, 0x2DEA2
SET_UP_FONT, FONT_SET_UP = 0x2A2C8, 0x2A2D4
MP_MAIN, ON_TIMER, ON_CTRL_C = 0x3554C, 0x353F8, 0x35410
DRIVERS = {
    0x1ED1C: "_idle",
    0x1EEC0: "_button",
    0x1EF40: "_clear",
    0x1EF90: "_accelerometer",
    0x1F05C: "_random_word",
    0x1F588: "_send",
    0x1F598: "_receive",
    0x1F5E4: "_ticks_us",
    0x1F5EC: "_ticks_ms",
    0x2A51C: "_set_pixel",
    0x2A548: "_get_pixel",
    0x3707A: "_write_flash",
}
# Background work, pins, gestures, sound, and the choice of interrupt key.
UNUSED_DRIVERS = (0x1ED04, 0x1ED48, 0x1EDE0, 0x1EFB8, 0x1F1C8, 0x1F208, 0x1F4F4)

FLASH_SIZE, PAGE_SIZE, RAM, RAM_SIZE = 0x80000, 4096, 0x20000000, 0x20000
CHIP_INFORMATION, FLASH_CONTROLLER = 0x10000000, 0x4001E000
READY = 1
THUMB = 1  # added to an address that is jumped to
RETURN = b"\x70\x47"  # bx lr
LEVELS = (0, 1, 2, 4, 8, 16, 32, 64, 128, 255)  # the display's, for each brightness from 0 to 9
TIMER_PERIOD = 6  # ms
LONGEST_RUN = 60  # real seconds, after which a program that never sleeps is stopped


def second_board_only(universal):
    """Yield the address and bytes of each of V2's records."""
    board = base = 0
    for line in universal.decode().split():
        record = bytes.fromhex(line[1:])
        address, kind, data = int.from_bytes(record[1:3]), record[3], record[4:-1]
        if kind == 0x0A:
            board += 1
        elif kind in (0x02, 0x04):
            base = int.from_bytes(data) << (4 if kind == 0x02 else 16)
        elif kind in (0x00, 0x0D) and board == 2:
            yield base + address, data


class V2Board:
    """It runs only inside `wait` and `read`, and its time passes only while it sleeps."""

    def __init__(self, universal_hex):
        unicorn = pytest.importorskip("unicorn", reason="needs an emulator: pip install unicorn")
        self.tilt = (0, 0, -1024)  # in milli-g
        self.presses = [0, 0]  # of buttons A and B, which the program has yet to notice
        self._clear()
        self._now = self._stop_at = 0  # ms
        self._typed, self._printed = bytearray(), bytearray()
        self._chance = random.Random(1)

        self._arm = arm = unicorn.arm_const
        self._cpu = cpu = unicorn.Uc(
            unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS
        )
        cpu.ctl_set_cpu_model(arm.UC_CPU_ARM_CORTEX_M4)
        for start, size in ((0, FLASH_SIZE), (RAM, RAM_SIZE), (CHIP_INFORMATION, 2 * PAGE_SIZE)):
            cpu.mem_map(start, size)
        cpu.mmio_map(FLASH_CONTROLLER, PAGE_SIZE, lambda *_: READY, None, lambda *_: None, None)
        cpu.mem_write(CHIP_INFORMATION + 16, struct.pack("<II", PAGE_SIZE, FLASH_SIZE // PAGE_SIZE))
        cpu.mem_write(0, b"\xff" * FLASH_SIZE)
        for address, data in second_board_only(universal_hex):
            cpu.mem_write(address, data)
        for address in (*DRIVERS, *UNUSED_DRIVERS):
            cpu.mem_write(address, RETURN)
        for address, name in DRIVERS.items():
            cpu.hook_add(unicorn.UC_HOOK_CODE, self._call, getattr(self, name), address, address)

        cpu.reg_write(arm.UC_ARM_REG_SP, RAM + RAM_SIZE)
        cpu.emu_start(RESET + THUMB, DATA_COPIED)
        cpu.emu_start(SET_UP_FONT + THUMB, FONT_SET_UP)
        self._jump(MP_MAIN)

    def wait(self, seconds):
        """Run for this long by the board's clock, or until it waits for a key."""
        self._stop_at = self._now + round(1000 * seconds)
        start = self._cpu.reg_read(self._arm.UC_ARM_REG_PC) | THUMB
        self._cpu.emu_start(start, 0, timeout=LONGEST_RUN * 10**6)

    def pixels(self):
        """Return the brightness of each light, by its place."""
        return {(x, y): LEVELS.index(self._levels[y][x]) for y in range(5) for x in range(5)}

    def write(self, data):
        self._typed += data

    def read(self):
        self.wait(1)
        printed, self._printed = bytes(self._printed), bytearray()
        return printed

    def _call(self, cpu, _address, _size, driver):
        """Give a driver its C arguments, which are in the first registers, and take its result."""
        first = self._arm.UC_ARM_REG_R0
        count = driver.__code__.co_argcount - 1
        result = driver(*(cpu.reg_read(first + n) for n in range(count)))
        if result is not None:
            cpu.reg_write(first, result)

    def _jump(self, address):
        self._cpu.reg_write(self._arm.UC_ARM_REG_PC, address + THUMB)

    def _idle(self):
        """Sleep until the next interrupt, and go to its handler, which returns to our caller."""
        if self._typed.startswith(b"\x03"):
            del self._typed[0]
            self._jump(ON_CTRL_C)
        elif self._now >= self._stop_at:
            self._cpu.emu_stop()
        else:
            self._now += 1
            if self._now % TIMER_PERIOD == 0:
                self._jump(ON_TIMER)

    def _button(self, button, was_pressed, press_count):
        for address in filter(None, (was_pressed, press_count)):
            self._cpu.mem_write(address, struct.pack("<i", self.presses[button]))
            self.presses[button] = 0
        return 0  # it is not held down

    def _accelerometer(self, address):
        self._cpu.mem_write(address, struct.pack("<3i", *self.tilt))

    def _random_word(self):
        return self._chance.getrandbits(32)

    def _send(self, address, size):
        self._printed += self._cpu.mem_read(address, size)

    def _receive(self):
        return self._typed.pop(0) if self._typed else self._cpu.emu_stop()

    def _ticks_us(self):
        return 1000 * self._now

    def _ticks_ms(self):
        return self._now

    def _clear(self):
        self._levels = [[0] * 5 for _ in range(5)]

    def _set_pixel(self, _image, x, y, level):
        self._levels[y][x] = level

    def _get_pixel(self, _image, x, y):
        return self._levels[y][x]

    def _write_flash(self, address, word):
        """Writing can only clear bits."""
        (before,) = struct.unpack("<I", self._cpu.mem_read(address, 4))
        self._cpu.mem_write(address, struct.pack("<I", before & word))
