//! The WebSocket to the broker. Dropping it closes it, and nothing more is heard from it.

use baseball_room::protocol::SocketEvent;
use gloo::events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, MessageEvent, WebSocket};
use yew::Callback;

pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    pub fn open(url: &str, report: Callback<SocketEvent>) -> Option<Self> {
        // It throws for a plain `ws:` address on a secure page.
        let Ok(socket) = WebSocket::new_with_str(url, "mqtt") else {
            report.emit(SocketEvent::Closed);
            return None;
        };
        socket.set_binary_type(BinaryType::Arraybuffer);
        let on = |name, read: fn(&web_sys::Event) -> SocketEvent| {
            let report = report.clone();
            EventListener::new(&socket, name, move |event| report.emit(read(event)))
        };
        let listeners = [
            on("open", |_| SocketEvent::Opened),
            on("close", |_| SocketEvent::Closed),
            on("message", received),
        ];
        Some(Self { socket, _listeners: listeners })
    }

    /// What is lost here is sent again at the next heartbeat.
    pub fn send(&self, bytes: &[u8]) {
        if self.socket.ready_state() == WebSocket::OPEN {
            let _ = self.socket.send_with_u8_array(bytes);
        }
    }
}

fn received(event: &web_sys::Event) -> SocketEvent {
    let data = event.unchecked_ref::<MessageEvent>().data();
    // A text frame is not MQTT.
    if data.is_string() {
        SocketEvent::Closed
    } else {
        SocketEvent::Received(Uint8Array::new(&data).to_vec())
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}
