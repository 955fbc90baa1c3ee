package fake

import (
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// Socket is a WebSocket that several goroutines may write to.
type Socket struct {
	*websocket.Conn
	mu sync.Mutex
}

// Upgrade accepts a WebSocket from any origin, and closes it when the test ends
// or the returned function is called.
func (s *Server) Upgrade(w http.ResponseWriter, r *http.Request) (socket *Socket, hangUp func()) {
	conn, err := (&websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}).Upgrade(w, r, nil)
	if err != nil {
		panic(http.ErrAbortHandler)
	}
	ended := make(chan struct{})
	go func() {
		select {
		case <-s.done:
		case <-ended:
		}
		_ = conn.Close()
	}()
	return &Socket{Conn: conn}, func() { close(ended) }
}

// Send writes a frame, and reports whether it left.
func (s *Socket) Send(frame any) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.WriteJSON(frame) == nil
}

// CloseWith sends a close code.
func (s *Socket) CloseWith(code int) {
	_ = s.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(Patience))
}

// Cut ends the connection as a network failure does, without a close frame.
// What was sent before still arrives.
func (s *Socket) Cut() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if tcp, ok := s.NetConn().(*net.TCPConn); ok {
		_ = tcp.CloseWrite()
	}
}
