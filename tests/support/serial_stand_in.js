// Stands in for navigator.serial, with one socket. `cable` is `Cable.carry` in teacher_kit.py.

const serial = new EventTarget();
const lost = () => new DOMException("The device has been lost.", "NetworkError");
let isAllowed = false;
let port;

class Port {
  getInfo = () => ({ usbVendorId: 0x2e8a, usbProductId: 0x0005 });

  async open() {
    if ((await window.cable("open")) === null) throw lost();
    const pull = async (stream) => {
      let hex = "";
      while (hex === "" && this.readable) hex = await window.cable("read");
      if (hex === null) throw lost();
      stream.enqueue(Uint8Array.from(hex.match(/../g), (pair) => Number.parseInt(pair, 16)));
    };
    const write = async (bytes) => {
      const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
      if ((await window.cable("write", hex)) === null) throw lost();
    };
    this.readable = new ReadableStream({ pull }, { highWaterMark: 0 });
    this.writable = new WritableStream({ write });
  }

  async close() {
    this.readable = this.writable = null;
    await window.cable("close");
  }
}

serial.getPorts = async () => (isAllowed && port ? [port] : []);
serial.requestPort = async () => {
  if (window.serialIsBlocked) throw new DOMException("Blocked.", "SecurityError");
  if (!port) throw new DOMException("No port selected by the user.", "NotFoundError");
  isAllowed = true;
  return port;
};

window.unplug = () => {
  port = undefined;
};
window.plugIn = () => {
  port = new Port();
  const event = Object.defineProperty(new Event("connect"), "target", { value: port });
  if (isAllowed) serial.dispatchEvent(event);
};
Object.defineProperty(Navigator.prototype, "serial", { value: serial, configurable: true });
