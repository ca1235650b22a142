"""A flash chip in memory, under MicroPython's own littlefs."""

import vfs

BLOCK = 4096


class Flash:
    """It counts its work. While `cuts` is a list, it adds what each power cut would leave."""

    def __init__(self, data):
        self.data, self.cuts = data, None
        self.erases = self.written = 0

    def mount(self, where):
        vfs.mount(vfs.VfsLfs2(self, progsize=256), where)  # as the RP2 port does
        return where + "/data"

    def readblocks(self, block, buffer, offset=0):
        start = block * BLOCK + offset
        buffer[:] = memoryview(self.data)[start : start + len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        self.written += len(buffer)
        self._change(block * BLOCK + offset, bytes(buffer))

    def ioctl(self, request, block):
        if request == 6:
            self.erases += 1
            self._change(block * BLOCK, b"\xff" * BLOCK)
        return {4: len(self.data) // BLOCK, 5: BLOCK}.get(request, 0)

    def _change(self, start, new):
        for done in (0, 9, len(new) // 2) if self.cuts is not None else ():
            torn = bytearray(self.data)
            torn[start : start + done] = new[:done]
            self.cuts.append(torn)
        self.data[start : start + len(new)] = new
