"""A server that counts what it sends, and can share out a fixed bandwidth."""

import threading
import time

from tests.browser.lab import UnderSubPath


class Line:
    """Throttled here, because the browser's own throttling does not reach workers."""

    def __init__(self):
        self.bytes_sent = 0
        self.bits_per_second = None
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, size):
        with self._lock:
            self.bytes_sent += size
            if not self.bits_per_second:
                return
            # A few milliseconds of slack, so that oversleeping does not lower the rate.
            self._free_at = arrival = max(self._free_at, time.perf_counter() - 0.005) + 8 * size / self.bits_per_second
        time.sleep(max(0, arrival - time.perf_counter()))

    def handler(self):
        line = self

        class Handler(UnderSubPath):
            def copyfile(self, source, output):
                while chunk := source.read(2**15):
                    line.carry(len(chunk))
                    output.write(chunk)

        return Handler
