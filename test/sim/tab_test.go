package sim

import (
	"context"
	"encoding/json"
	"strconv"
	"time"

	"github.com/aws/aws-lambda-go/events"

	"lastword/shared/game"
	"lastword/shared/platform"
	"lastword/shared/protocol"
)

type obj = map[string]any

// message is something that a client sends, and what the judge knows of it.
type message struct {
	Type    string        `json:"type"`
	Token   string        `json:"token,omitempty"`
	Game    string        `json:"game,omitempty"`
	Version int64         `json:"version,omitempty"`
	Step    int           `json:"step"`
	Action  obj           `json:"action,omitempty"`
	Data    obj           `json:"data,omitempty"`
	Kind    string        `json:"kind,omitempty"`
	Options obj           `json:"options,omitempty"`
	Code    string        `json:"code,omitempty"`
	Player  string        `json:"player,omitempty"`
	Rank    game.Rank     `json:"rank,omitempty"`
	Mode    protocol.Mode `json:"mode,omitempty"`
	Cancel  bool          `json:"cancel,omitempty"`

	Tournament string `json:"tournament,omitempty"`
	Changes    bool   `json:"changes,omitempty"`
	Background bool   `json:"background,omitempty"`

	from     *tab
	received game.Time
	applied  bool
}

// frame is any message from the server.
type frame struct {
	Type     string                 `json:"type"`
	ID       string                 `json:"id"`
	Kind     string                 `json:"kind"`
	Code     string                 `json:"code"`
	Game     string                 `json:"game"`
	Status   string                 `json:"status"`
	Version  int64                  `json:"version"`
	Slow     bool                   `json:"slow"`
	Invited  string                 `json:"invited"`
	Step     int                    `json:"step"`
	You      *int                   `json:"you"`
	ToMove   *int                   `json:"toMove"`
	Deadline game.Time              `json:"deadline"`
	State    json.RawMessage        `json:"state"`
	Result   *protocol.Result       `json:"result"`
	Rematch  *protocol.RematchOffer `json:"rematch"`
	Players  []protocol.Seat        `json:"players"`
	Party    *protocol.Party        `json:"party"`
}

// tab is one socket, with the gateway's part in it.
type tab struct {
	*person
	conn     platform.ConnID
	closed   bool
	welcomed bool
}

func (p *person) openTab() *tab {
	t := &tab{person: p, conn: platform.ConnID(strconv.Itoa(len(p.tabs)))}
	p.tabs = append(p.tabs, t)
	t.event("CONNECT", "", t.now())
	return t
}

func (r *run) tab(conn platform.ConnID) *tab {
	i, _ := strconv.Atoi(string(conn))
	return r.tabs[i]
}

// send has the gateway receive a message now. Its handler starts a little
// later, and sometimes twice.
func (t *tab) send(m *message) {
	if t.closed {
		return
	}
	m.from, m.received = t, t.now()
	body, _ := json.Marshal(m)
	handle := func() {
		t.spawn(m, func(task *task) {
			t.tracef("%s on %s says %s", t.id, t.conn, body)
			finished := t.judge.handling(task)
			t.event("MESSAGE", string(body), m.received)
			finished()
		})
	}
	t.after(t.lag(), handle)
	if t.chance(t.faults.twice) {
		t.note("fault: message twice")
		t.after(t.lag(), handle)
	}
}

func (t *tab) lag() time.Duration {
	if t.chance(t.faults.slow) {
		return t.upTo(3 * time.Second)
	}
	return t.upTo(20 * time.Millisecond)
}

func (t *tab) event(eventType, body string, received game.Time) {
	e := events.APIGatewayWebsocketProxyRequest{Body: body}
	e.RequestContext.EventType, e.RequestContext.ConnectionID = eventType, string(t.conn)
	e.RequestContext.RequestTimeEpoch, e.RequestContext.Identity.SourceIP = int64(received), t.judge.account(t.id).address
	_, err := t.handler.Socket(context.Background(), e)
	t.require(err == nil, 0, "the socket handler failed: %v", err)
}

// cut ends the socket without a word to the server.
func (t *tab) cut() { t.closed = true }

// close ends the socket. The server hears of it late, or never.
func (t *tab) close() {
	if t.closed {
		return
	}
	t.cut()
	if t.chance(t.faults.lose * 3) {
		t.note("fault: disconnect lost")
		return
	}
	t.after(t.lag(), func() {
		t.spawn(nil, func(*task) {
			t.tracef("%s disconnects", t.conn)
			t.event("DISCONNECT", "", t.now())
		})
	})
}
