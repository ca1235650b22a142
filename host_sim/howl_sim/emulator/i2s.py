"""The samples that MicroPython's I2S driver sends, taken a DMA transfer at a time.

The state machine that would shift them out is not run. It only sets their pace.
"""

from array import array
from typing import Any

from howl_sim.emulator.chip import Chip, Registers

_PIO0, _CLKDIV = 0x50200, 0xC8  # and its first state machine's divisor, in 65,536ths
_TX_REQUEST = 0
_CYCLES = 32  # for a sample of 16 bits


class I2s(Registers):
    def __init__(self, chip: Chip) -> None:
        super().__init__(chip.mcu)
        self.samples = array("h")  # left and right by turns
        chip.mcu.pio = [chip.mcu.peripherals[_PIO0]]  # its pins ask it for their level
        chip.mcu.peripherals[_PIO0] = self
        for channel in chip.mcu.dma.channels:
            self._serve(channel)

    @property
    def rate(self) -> float:
        return 125e6 * 65536 / self.words[_CLKDIV] / (2 * _CYCLES)

    def _serve(self, channel: Any) -> None:
        otherwise = channel.schedule_transfer

        def start() -> None:
            if channel.treq != _TX_REQUEST:
                return otherwise()
            count = channel._trans_count
            for at in range(channel._read_addr, channel._read_addr + 2 * count, 2):
                self.samples.frombytes(self.rp2040.read_uint16(at).to_bytes(2, "little"))
            # rp2040py sends the last, and so raises the interrupt and starts the next channel.
            channel._read_addr += 2 * (count - 1)
            channel._trans_count = 1
            channel.transfer_alarm.schedule(count * 1e9 / (2 * self.rate))

        channel.schedule_transfer = start
